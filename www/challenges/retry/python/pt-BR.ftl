-attempts = max_attempts
-base = base_ms
-cap = cap_ms
-worth-retrying = is_worth_retrying
-real-random = random.random()
-real-clock = time.time()

mistake-overflow = Depois de muitas tentativas, a conta estoura. Um int não tem limite, mas a partir de 2 ** 1024 ele não cabe num float. Aplique o teto antes que algo o converta.

fault-contract = { $kind ->
    [no-export] O arquivo não tem uma função chamada retry no nível superior.
    [signature] Os testes chamam retry(call, max_attempts=…, base_ms=…, cap_ms=…, deadline=…, now=…, sleep=…, random=…), então sua função precisa receber esses nomes.
    [async] retry() retornou uma corrotina. Aqui call() e sleep() são funções comuns, então escreva def, e não async def.
    [no-call] retry() terminou sem fazer nenhuma chamada. A primeira chamada sempre é feita.
    [bad-answer] Resposta malformada: retry() devolveu { $detail }, e não uma resposta com status. Ao desistir, devolva a última resposta.
    [endless] retry() continua dormindo e nunca termina. Procure um loop sem saída.
   *[unreadable] Não foi possível ler o que retry() fez. Não altere os módulos padrão.
}
