untested-never-serves = Não testado, pois sua fila nunca entregou nenhum trabalho.
untested-never-refuses = Não testado, pois sua fila nunca recusou nada.
untested-never-queues = Não testado, pois sua fila nunca guardou vários trabalhos para depois entregá-los.
untested-never-waits = Não testado, pois sua fila nunca entregou um trabalho que tivesse esperado.
untested-no-check-first = Não testado, pois sua fila nunca pôs um health check à frente de trabalho em espera.

mistake-no-bound = A fila aceita qualquer quantidade de trabalho.
mistake-one-too-many = A fila guarda uma requisição a mais que a capacidade.
mistake-one-too-few = A fila guarda uma requisição a menos que a capacidade.
mistake-no-time-to-serve = O limite de idade é o timeout inteiro, e não sobra tempo para fazer o trabalho.
mistake-no-age-limit = O trabalho nunca expira. Use o now() que você recebeu.
mistake-stops-at-expired = Depois de rejeitar trabalho expirado, next() desiste sem olhar o que vem atrás.
mistake-checks-wait = Os health checks esperam atrás do trabalho.
mistake-checks-refused = A fila cheia rejeita health checks.
mistake-checks-take-places = Os health checks contam para a capacidade.
mistake-no-retry-after = Uma rejeição sai sem o cabeçalho Retry-After.
mistake-not-seconds = O Retry-After está em milissegundos, não em segundos.
mistake-not-rounded-up = O Retry-After não é arredondado para cima, em segundos inteiros.
mistake-wrong-status = O status de uma rejeição não é 503.
mistake-silent-drop = Há trabalho descartado sem rejeição, e o cliente espera à toa.
mistake-rounds-to-even = Somar meio e arredondar para o par mais próximo não é arredondar para cima: exatamente 1 s vira 2.
mistake-second-too-many = Uma espera de um número inteiro de segundos ganha um a mais. Só arredonde para cima quando houver fração.
mistake-newest-first = O trabalho mais novo sai primeiro. Esta fila atende o mais antigo que ainda pode ser feito a tempo.

note-queues-share = Uma fila nova entrega jobs que foram oferecidos a outra. Um campo estático, ou uma variável fora da classe, pertence a todas.

hint-no-bound-where = Olhe para offer(). Quando ele diz não?
hint-no-bound-idea = Um cliente rejeitado na hora ainda tem tempo de tentar em outro lugar. Conte o trabalho em espera antes de aceitar mais.
hint-no-time-to-serve-where = Olhe o teste de idade em next().
hint-no-time-to-serve-idea = O cliente espera pela fila e depois pelo trabalho. Os dois têm de caber no timeout.
hint-checks-wait-where = Siga um job cujo kind é "health". Quem lê esse kind?
hint-checks-wait-idea = Um servidor ocupado não pode parecer morto. Dê aos health checks uma lista própria.
hint-no-retry-after-where = Olhe a resposta em { -shed }.
hint-no-retry-after-idea = Sem aviso, o cliente pode tentar de novo na hora. O cabeçalho é em segundos inteiros, e arredondar para baixo o chama cedo demais.
hint-other-where = Siga o primeiro caso que falha por offer() e next().
hint-other-idea = Só rejeite trabalho por dois motivos: a fila está cheia quando ele chega, ou o tempo dele acabou.

fault-contract = { $kind ->
    [no-export] O arquivo não exporta uma classe chamada BoundedQueue.
    [no-method] BoundedQueue precisa de offer(job) e de next().
    [async] Resposta malformada: uma promise. offer() e next() não podem ser async.
    [bad-next] Resposta malformada: next() retornou { $detail }, e não um job oferecido ou undefined.
    [bad-job] Resposta malformada: refuse() recebeu { $detail }, e não um job oferecido.
    [bad-response] Resposta malformada: refuse() recebeu { $detail }, e não um status numérico com cabeçalhos de texto.
   *[garbled] Não foi possível ler as respostas. O código altera algum objeto nativo?
}

load-setting = { $workers } workers atendem { $capacity } requisições por segundo. Eles recebem { $usual } por segundo, e { $peak } durante { $length }. Quem chama espera até { $timeout }. A fila recebe capacidade { $places } e { -service } { $slow }. Não há health checks nem retries, então só os dois limites aparecem.
load-summary = De { $offered } requisições: { $served } a tempo, { $late } tarde demais, { $refused } rejeitadas, { $left } sem resposta.
load-telling = Mais antiga na fila, segundos
load-rush = pico

queue-settings = capacity { $capacity }, { -timeout } { $timeout }, { -service } { $service }, { -retry-after } { $retry }, criada quando now() era { $start }
queue-story = Capacidade { $capacity }, timeout de { $timeout } ms, trabalho de { $service } ms: { $calls }.
queue-then = { $before }, { $next }
queue-omitted = …
queue-calls = { $call ->
    [work] requisição { $first }
    [pair] requisições { $first } e { $last }
    [works] requisições { $first } a { $last }
    [check] health check { $first }
    [checks] health checks { $first } a { $last }
    [next] next()
   *[nexts] next() { $count } vezes
} em { $at } ms
queue-wrong = { $kind ->
    [too-many] Você guardou { $job }, embora a fila estivesse cheia.
    [too-late] Você entregou { $job } após { $age } ms de espera. O cliente teria de esperar { $end } ms.
    [check-waits] Você entregou trabalho enquanto { $job } esperava.
    [check-refused] Você rejeitou { $job }.
    [check-took-place] Você rejeitou { $job }, mas a fila só parecia cheia por causa dos health checks.
    [response] Você rejeitou { $job } com { $actual }. Com { -retry-after } de { $retry } ms, envie { $expected }.
    [lost] Você nunca entregou nem rejeitou { $job }.
    [twice] Você deu duas respostas para { $job }.
    [with-room] Você rejeitou { $job }, embora houvesse vaga.
    [early] Você rejeitou { $job } após { $age } ms de espera. O trabalho poderia terminar em { $end } ms.
    [overtaken] Você entregou trabalho mais novo enquanto { $job } esperava.
   *[idle] Você não deu nada ao worker enquanto { $job } esperava.
}
queue-harm = { $requirement ->
    [length] Em um pico, esta fila passa do limite.
    [age] O worker gasta tempo com uma resposta que ninguém lê.
    [health] Os health checks e o trabalho atrapalham um ao outro.
    [retry-after] O cliente não recebe o aviso certo para voltar.
    [once] Um cliente precisa de uma resposta, nem mais nem menos.
   *[serve] Um trabalho que podia ser atendido perde a vez.
}
queue-a-request = a requisição { $id }
queue-a-check = o health check { $id }
queue-fate = { $fate ->
    [served] entregar { $job }
    [rejected] rejeitar { $job }
    [timed-out] entregar { $job } tarde demais
    [wasted] responder de novo para { $job }
    [kept] não rejeitar { $job }
   *[waiting] deixar { $job } em espera
}
queue-response = { $status }, Retry-After: { $header }
queue-bare-response = { $status } e sem Retry-After
queue-check = check
queue-level = Trabalho em espera
tutor-fate-served = entregue
tutor-fate-timed-out = entregue tarde demais
tutor-fate-wasted = respondida de novo
