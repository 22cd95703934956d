title = Você está de plantão

question = O gatilho dura { $lasts } s dos { $seconds }. Com estes ajustes, que parcela das requisições é respondida, na pior de { $runs } rodadas?
guess-amount = { $value }%

control-case = Incidente
control-case-storm = A travada
control-case-tenant = O parceiro
control-case-dependency = O banco
control-case-burst = A venda
control-case-stalls = Os soluços
case-won = resolvido
earlier-kept = Seus ajustes anteriores estão guardados.
earlier-back = Recuperar

briefing-storm = Aos { $at } s, um deploy trava o serviço por { $lasts } s. Ele consegue atender { $capacity } por segundo e recebe { $rate }, então deveria se recuperar. Mesmo num dia bom, { $errors }% das tentativas dão erro. Os clientes esperam { $timeout } por tentativa.
briefing-tenant = Aos { $at } s, o script de um parceiro sai do controle e envia { $size } requisições por segundo durante { $lasts } s. O serviço consegue atender { $capacity } e costuma receber { $rate }. Proteja os outros dois clientes: a meta de justiça não conta o parceiro. Os clientes esperam { $timeout } por tentativa.
briefing-dependency = Aos { $at } s, o banco fica lento e, por { $lasts } s, cada requisição ocupa seu worker por { $size } vezes o tempo normal. O serviço costuma comportar { $capacity } por segundo e recebe { $rate }. As pessoas estão digitando numa caixa de busca: um não rápido vale mais que um sim lento. Os clientes esperam { $timeout } por tentativa.
briefing-burst = Aos { $at } s, abre a venda de ingressos e, por { $lasts } s, a loja envia { $size } pedidos por segundo. O serviço consegue atender { $capacity } e costuma receber { $rate }. Todo pedido importa, e os compradores têm paciência. Os clientes esperam { $timeout } por tentativa.
briefing-stalls = A partir dos { $at } s, por { $lasts } s, um disco com defeito soma { $stall } a { $size }% das tentativas, ao acaso. O tráfego é leve: { $rate } por segundo, com espaço para { $capacity }. É seguro repetir as requisições. Os clientes esperam { $timeout } por tentativa.

control-budget = Orçam. de retries
control-budget-value = { $value ->
        [9999] sem
       *[other] { $value }%
    }
control-attempts = Tentativas
control-attempts-value = { $value }
control-backoff = Backoff
control-backoff-value = { $value ->
        [0] sem
       *[other] { $ms }
    }
control-hedge = Hedge após
control-hedge-value = { $value ->
        [9999] nunca
       *[other] { $ms }
    }
control-limit = Limite por cliente
control-limit-value = { $value ->
        [9999] sem
       *[other] { $value }/s
    }
control-places = Limite da fila
control-places-value = { $value ->
        [9999] sem
       *[other] { $value }
    }
control-age = Limite de idade
control-age-value = { $value ->
        [9999] sem
       *[other] { $ms }
    }
control-lifo = Novas antes
control-fair = Cota justa
undo = Desfazer ajustes

side-nothing = Sem fazer nada
side-yours = Seus ajustes
picture = { $side }. Respondidas a tempo: { $served }; tentativas rejeitadas: { $rejected }; respondidas tarde demais: { $wasted }; esperando: { $queued }.
line-load = tentativas
line-goodput = goodput
chart-key = Sombra: o gatilho. Tracejado: a capacidade normal. Os gráficos vão até { $ceiling }/s.
axis-rate = { $value }/s
axis-time = { $value } s
trigger = gatilho
extra-attempt = retry ou hedge

amount-share = { $value }%
amount-time = { $value }
goals = Metas
goal-goodput = Goodput
goal-latency = Latência
goal-fairness = Justiça
target-goodput = { $target } das requisições respondidas
target-latency = p99 das respostas em até { $target }
target-fairness = { $target } para o cliente pior atendido
goal-yours = { $yours }
goal-met = Batida
goal-missed = Falhou
goal-passed = Passa em { $passed } de { $runs } rodadas
goal-void = Não conta: menos da metade teve resposta
goal-summary = Sua pior rodada: { $yours }. A pior sem fazer nada: { $nothing }.
goal-key = Cada meta é julgada pela pior de { $runs } rodadas. Uma requisição que ainda espera no fim conta como não respondida. Os pontos são as suas rodadas; os anéis, as rodadas sem fazer nada. A primeira aparece acima.

debrief = Balanço
debrief-won = Balanço: incidente resolvido
debrief-empty = Mude um ajuste e veja aqui se ele ajudou.
effect-helped = Ajudou
effect-hurt = Piorou
effect-mixed = Efeito misto
effect-spare = Sem ganho aqui
effect-idle = Pouco efeito
note-figure = { $goal ->
        [goodput] o goodput
        [latency] o p99
       *[fairness] a parcela do cliente pior atendido
    }
note-undone = Sem esse ajuste, { note-figure } vai de { $with } para { $without }.
note-alone = Sozinho, esse ajuste leva { note-figure } de { $without } para { $with }, mas junto das suas outras mudanças não decide nenhuma meta.
note-idle = Com os outros ajustes como estão, este não decide nenhuma meta.

verdict-won = { $before ->
        [enough] Você bateu as três metas, em todas as { $runs } rodadas.
       *[other] Você bateu as três metas, em todas as { $runs } rodadas. No pior caso, { $yours }% das requisições foram respondidas, contra { $nothing }% sem fazer nada.
    }
verdict-untouched = Sem fazer nada, você bate { $met } de 3 metas. Mude um ajuste: o mesmo tráfego roda de novo.
verdict-lost = Você bateu { $met } de 3 metas. No pior caso, { $yours }% das requisições foram respondidas, contra { $nothing }% sem fazer nada.
explain-outlasts = O gatilho acabou aos { $ended } s, e a sobrecarga não: nos últimos { $last } s da rodada exibida, { $offered } requisições por segundo viraram { $load } tentativas, e { $goodput } por segundo foram respondidas a tempo.
explain-won = Agora teste os mesmos ajustes em outro incidente.
explain-slow = Há respostas suficientes, mas as mais lentas chegam tarde demais. Tudo conta: tempo na fila, travadas, tentativas anteriores e backoff.
explain-unfair = O total esconde um cliente que se sai pior do que a meta permite.
explain-lucky = A rodada exibida responde a requisições suficientes, mas outra não. Estes ajustes só funcionam com sorte.
explain-unfinished = Na rodada exibida, { $unfinished } de { $offered } requisições ainda esperavam no fim, na fila ou por um retry.
explain-failed = Na rodada exibida, { $failed } de { $offered } requisições { $failed ->
        [1] terminou
       *[other] terminaram
    } em um erro que outra tentativa poderia ter resolvido.
explain-timed-out = Na rodada exibida, { $timedOut } de { $offered } requisições { $timedOut ->
        [1] terminou
       *[other] terminaram
    } em timeout.
explain-limited = Na rodada exibida, { $rejected } de { $offered } requisições { $rejected ->
        [1] foi recusada
       *[other] foram recusadas
    }. A maioria das recusas veio do rate limit, e { $needless } do total de { $refusals } { $needless ->
        [1] ocorreu
       *[other] ocorreram
    } com um worker livre.
explain-shed = Na rodada exibida, { $rejected } de { $offered } requisições { $rejected ->
        [1] foi recusada
       *[other] foram recusadas
    }. A maioria das recusas veio da fila.

column-side = Ajustes
column-run = Rodada
column-goodput = Respondidas (%)
column-latency = p99 (ms)
column-fairness = Cliente pior atendido (%)
