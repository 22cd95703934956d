-rate = refill_per_second
-wait = retry_after_ms
-real-clock = time.time()
-print = print()
-bucket-for = _bucket_for()
-refill = _refill()
-refilled-at = refilled_at

mistake-lost-fractions = Cada reposição é arredondada para baixo, e o resto é jogado fora. int(), math.floor() e // fazem isso.
mistake-whole-seconds = Só segundos inteiros rendem tokens, então uma chave que esperou 900 ms não ganhou nada. // descarta a fração, e / a mantém.
mistake-rounding = O arredondamento muda o número de tokens. round() inventa tempo ou o perde, e leva um meio para o número par. Guarde a fração exata, e cuidado ao somar em floats um intervalo como um terço de segundo.
mistake-wait-rounded-down = A espera pode ser arredondada para baixo, então um cliente que a obedece volta cedo demais. int(), // e round() podem fazer isso. Use math.ceil().
mistake-shared-limiters = Dois limiters dividem os mesmos baldes. Um dict que é atributo de classe, ou argumento padrão, é criado uma só vez para todas as instâncias. Crie-o em __init__.
mistake-idle-overflow = Depois de muito tempo sem uso, o balde não está cheio. Procure um resto de divisão ou um teto sobre o tempo que passou.
mistake-plain-object = Algumas chaves, como constructor e __proto__, recebem respostas diferentes das outras. Um dict aceita qualquer string.

hint-shared-bucket-idea = Cada chave precisa do seu próprio balde, criado cheio na primeira vez que ela aparece. Um dict aceita qualquer string como chave.

fault-contract = { $kind ->
    [no-export] O arquivo não tem uma classe chamada TokenBucketLimiter no nível superior.
    [signature] Os testes chamam TokenBucketLimiter(capacity=…, refill_per_second=…, now=…), então __init__ precisa receber self e esses nomes.
    [no-take] TokenBucketLimiter não tem o método take(self, key).
    [async-answer] Resposta malformada: take() retornou uma corrotina. Ele precisa responder na hora, então não pode ser async.
    [bad-answer] Resposta malformada: take() retornou { $detail }, e não uma tupla com allowed e retry_after_ms.
    [bad-allowed] Resposta malformada: allowed deve ser True ou False, mas era { $detail }.
   *[bad-wait] Resposta malformada: retry_after_ms deve ser um número finito, mas era { $detail }.
}
