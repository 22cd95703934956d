-timeout = options.timeout
-service = options.service
-retry-after = options.retry_after

mistake-no-age-limit = O trabalho nunca expira. Guarde o now em que cada job foi oferecido, e compare-o em next().
mistake-not-rounded-up = O Retry-After não é arredondado para cima, em segundos inteiros. as_secs() arredonda para baixo.

note-queues-share = Uma fila nova entrega jobs que foram oferecidos a outra. Um static pertence a todas.

queue-settings = capacity { $capacity }, timeout { $timeout } ms, service { $service } ms, retry_after { $retry } ms, num relógio que começa em { $start } ms

fault-contract = { $kind ->
    [bad-next] Resposta malformada: next() retornou um job que nunca foi oferecido.
    [bad-job] Resposta malformada: um job que nunca foi oferecido foi rejeitado.
   *[garbled] Não foi possível ler as respostas.
}
fault-interface =
    Os testes não conseguem chamar seu código. Eles precisam de Job, Kind, Options e Response como no código inicial, e de uma pub struct BoundedQueue com:
    pub fn new(options: Options, refuse: Refuse) -> Self
    pub fn offer(&mut self, job: Job, now: Duration)
    pub fn next(&mut self, now: Duration) -> Option<Job>

    { $detail }
