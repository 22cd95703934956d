-timeout = timeout_ms
-service = service_ms
-retry-after = retry_after_ms
-shed = _shed()

mistake-no-age-limit = O trabalho nunca expira. Use o now() que você recebeu: time.time() e afins ficam parados nestes testes.
mistake-not-rounded-up = O Retry-After não é arredondado para cima, em segundos inteiros. // e int() arredondam para baixo, e round() vai para o mais próximo, ou para o par no caso de um meio. Use math.ceil().
mistake-rounds-to-even = round() leva um meio para o número par, então somar meio antes não é arredondar para cima: exatamente 1 s vira 2. Use math.ceil().
mistake-silent-drop = Há trabalho descartado sem rejeição, e o cliente espera à toa. Um deque(maxlen=…) faz isso quando está cheio.

note-queues-share = Uma fila nova entrega jobs que foram oferecidos a outra. Um deque ou uma lista que é atributo de classe é criado uma só vez para todas as instâncias. Crie-o em __init__.

fault-contract = { $kind ->
    [no-export] O arquivo não tem uma classe chamada BoundedQueue no nível superior.
    [signature] Os testes chamam BoundedQueue(capacity=…, timeout_ms=…, service_ms=…, retry_after_ms=…, now=…, refuse=…), então __init__ precisa receber self e esses nomes.
    [no-method] BoundedQueue precisa de offer(self, job) e de next(self).
    [async] Resposta malformada: uma corrotina. offer() e next() não podem ser async.
    [bad-next] Resposta malformada: next() retornou { $detail }, e não um job oferecido ou None.
    [bad-job] Resposta malformada: refuse() recebeu { $detail }, e não um job oferecido.
    [bad-response] Resposta malformada: refuse() recebeu { $detail }, o que não cabe em refuse(job, status, headers). O status é um inteiro, e os cabeçalhos são um dict de textos.
   *[garbled] Não foi possível ler as respostas. O código altera algum módulo padrão?
}
