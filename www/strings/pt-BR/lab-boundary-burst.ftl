title = A rajada na virada

question = O limite é de { $limit } por minuto, e um novo minuto começa aos 60 s. Um cliente envia { $size ->
        [1] { $size } requisição
       *[other] { $size } requisições
    } em { $length }, com centro em { $centre } s. Quantas a janela fixa admite?
question-more = O limite é de { $limit } por minuto. Um cliente envia { $size ->
        [1] { $size } requisição
       *[other] { $size } requisições
    } em { $length }, com centro em { $centre } s, e continua enviando: { $sent } ao todo. Quantas a janela fixa admite?
guess-amount = { $value }

control-centre = Rajada em
control-centre-value = { $value } s
control-traffic = Cliente
control-traffic-burst = Uma rajada
control-traffic-greedy = Guloso
control-size = Tamanho
control-size-value = { $value }
control-length = Duração
control-length-value = { $value } s
control-limit = Limite
control-limit-value = { $value } por minuto
send = Enviar { $count }

limiter-fixed = Janela fixa
limiter-log = Log deslizante
limiter-counter = Contador desliz.
limiter-bucket = Token bucket
limiter-gcra = GCRA
limiter-leaky = Leaky bucket
limiter-own = Seu limiter

own-add = Adicionar seu limiter do desafio
own-again = Usar o código atual
own-remove = Remover seu limiter
own-running = Rodando seu código…

picture = Limiters, cada um ajustado para { $limit } por minuto
limit =
    Limite:
    { $limit } por min
handle = ‹ rajada ›
sent =
    1 ponto por envio:
    { $sent } ao todo
head-second =
    Pior
    1 s
head-minute =
    Pior 60 s
    / possível
head-bytes =
    Bytes/
    chave
best-possible = / { $most }
best-reached = / { $most } ✓
best-found = / ≥{ $most }
admitted = admitida
queued = na fila
hint = As linhas somam o que passou. Arraste a rajada ou clique numa linha para enviar mais.

explain-empty = Nada foi enviado. Envie algumas requisições e tente chegar ao máximo possível por minuto de cada limiter.
explain-under = Tudo o que foi enviado ({ $sent }) passou em todos, então os limiters parecem iguais. Envie mais de { $limit } de uma vez para ver a diferença.
explain-edge = A janela fixa deixou passar { $fixed } em um segundo, com limite de { $limit } por minuto: a contagem zerou no meio da rajada. O pior segundo do token bucket teve { $bucket }.
explain-slow-edge = Nenhum segundo teve mais de { $limit }. Mesmo assim, a janela fixa deixou passar { $fixed } em 60 s, porque a contagem zera a cada virada.
explain-inside = Desta vez a janela fixa respeitou o limite de { $limit }: seus piores 60 s tiveram { $fixed }. Ela só falha quando o tráfego cai dos dois lados de uma virada.
explain-minute = Em 60 s, balde e janela quase não diferem: um cliente guloso consegue { $bucket } do balde ({ $limit } guardados, mais a reposição) e { $fixed } da janela.
explain-minute-reached = Em 60 s, o balde admitiu { $bucket }: os { $limit } tokens que tinha guardado, mais a reposição. Seja qual for o tráfego, só o log ({ $log }) e a fila do leaky bucket garantem o limite.

column-limiter = Limiter
column-admitted = Admitidas
column-rejected = Rejeitadas
column-worst-second = Pior 1 s
column-worst-minute = Pior 60 s
column-possible-minute = Possível em 60 s
column-bytes = Bytes por chave
