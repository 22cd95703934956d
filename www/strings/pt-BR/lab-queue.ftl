title = Enfileirar, descartar ou bloquear

question = Um servidor dá conta de { $capacity } requisições por segundo e costuma receber { $usual }. Por { $length }, recebe { $peak }. Os clientes esperam { $timeout }. De { $offered } requisições, quantas o buffer responde a tempo?
guess-amount = { $value }

control-order = Regra do buffer
control-order-fifo = FIFO
control-order-lifo = LIFO
control-order-adaptive = Adaptativo
control-order-codel = CoDel
control-age = Limite de idade (buffer)
control-age-value = { $value ->
        [60000] sem
       *[other] { $ms }
    }
control-timeout = Cliente espera
control-timeout-value = { $ms }
control-places = Fila (descarte e bloqueio)
control-places-value = { $value ->
        [1] 1 vaga
       *[other] { $value } vagas
    }
control-peak = Pico
control-peak-value = { $value }/s

buffer = Buffer
shed = Descarte
block = Bloqueio
buffer-long = Buffer: sem limite
shed-long = Descarte: rejeita se lotar
block-long = Bloqueio: emissor espera se lotar
picture = { $name }. Na fila: { $queued }; esperando no emissor: { $blocked }; respondidas a tempo: { $served }; tarde demais: { $wasted }; rejeitadas: { $rejected }.
ageing = na fila, enche com a idade
chart-served = Respondidas a tempo, total
chart-age = Mais antiga na fila do servidor
spike = pico
timeout = timeout

buffer-calm = O buffer não perdeu ninguém: todas as { $completed } respostas chegaram a tempo.
buffer-behind = O buffer não recusou ninguém e respondeu { $completed } a tempo, mas { $unfinished } ainda esperavam quando a rodada acabou.
buffer-late = O buffer não recusou ninguém, mas a espera chegou a cerca de { $oldest }: { $late ->
        [1] { $late } resposta veio
       *[other] { $late } respostas vieram
    } tarde demais, e { $completed } a tempo.
buffer-newest = Atendendo primeiro as mais novas, o buffer respondeu { $completed } a tempo e { $late } tarde demais; a mais antiga esperou cerca de { $oldest }.
buffer-no-room = Uma espera de até { $oldest } deixa muito pouco do prazo de { $timeout } para o trabalho em si: o buffer descartou { $rejected }, e ainda assim { $late ->
        [1] { $late } resposta veio
       *[other] { $late } respostas vieram
    } tarde demais.
buffer-trimmed = O buffer descartou { $rejected } por excesso de espera e respondeu { $completed } a tempo e { $late } tarde demais.
bound-unused = A fila de { $places ->
        [1] { $places } vaga
       *[other] { $places } vagas
    } sempre bastou, então nada foi descartado e nenhum emissor foi bloqueado.
shed-helps = O descarte rejeitou { $rejected } na hora e respondeu { $completed } a tempo.
shed-costs = O descarte rejeitou { $rejected } e respondeu só { $completed }: aqui, esperar teria atendido mais.
shed-deep = O descarte rejeitou { $rejected }, e ainda assim { $late ->
        [1] { $late } resposta veio
       *[other] { $late } respostas vieram
    } tarde demais: { $places ->
        [1] { $places } vaga é
       *[other] { $places } vagas são
    } demais para este timeout.
block-late = O bloqueio levou a espera para os emissores, até { $blocked } de uma vez; { $lost ->
        [1] { $lost } cliente estourou
       *[other] { $lost } clientes estouraram
    } o tempo, e { $completed ->
        [1] { $completed } teve
       *[other] { $completed } tiveram
    } resposta.
block-behind = O bloqueio segurou até { $blocked } nos emissores. Nenhuma estourou o tempo até o fim, quando { $unfinished } ainda esperavam.
block-patient = O bloqueio segurou até { $blocked } nos emissores, que podiam esperar: nenhuma se perdeu.

column-policy = Política
column-completed = A tempo
column-late = Tarde demais
column-rejected = Rejeitadas
column-timed-out = Timeouts
column-unfinished = Ainda esperando
column-queued = Máximo na fila
column-blocked = Máximo no emissor
column-p99 = p99 das respostas a tempo
