title = O thundering herd

question = { $clients } clientes chamam ao mesmo tempo. O servidor aceita { $workers } por vez, por { $service } cada, e recusa o resto. Eles tentam de novo após { $base }, dobrando até { $cap }. Sem jitter, quando o último é atendido?
guess-amount = { $value } s

control-bin = Largura da barra
control-bin-value = { $ms }
control-workers = Cabem por vez
control-workers-value = { $value }
control-base = Espera inicial
control-base-value = { $ms }
control-cap = Espera máxima
control-cap-value = { $ms }

jitter-none = Sem jitter
jitter-full = Full jitter
jitter-equal = Equal jitter
jitter-decorrelated = Decorrelated

picture = Os mesmos clientes com quatro tipos de backoff
head-backoff = Backoff
head-peak = Pico
head-calls = Envios
head-finish = Fim em
left = { $count ->
        [1] falta { $count }
       *[other] faltam { $count }
    }
chart-clients = Clientes
chart-server = Atendidos
chart-retries = Retries a cada { $bin }, até { $charted } s
backing-off = em backoff
admitted = entrou

explain-room = O servidor comporta os { $clients } de uma vez. Ninguém tenta de novo, então o jitter não muda nada.
explain-waves = Sem jitter, quem é recusado junto volta junto: são { $calls } chamadas e { $finish }.
explain-helps = O full jitter preenche os vazios e precisa de { $calls } chamadas e { $finish }.
explain-mixed = Aqui o full jitter não poupa chamadas e tempo de uma só vez: precisa de { $calls } chamadas e { $finish }.
explain-peak = No pior intervalo de { $bin }, há { $full ->
        [1] { $full } retry
       *[other] { $full } retries
    } com full jitter e { $none } sem jitter.
explain-hidden = Barras de { $bin } escondem o pico menor: aparece { $full } contra { $none }, mas em barras de 10 ms é { $fine_full } contra { $fine_none }.

column-backoff = Backoff
column-peak = Máximo de retries em 10 ms
column-bar = Máximo de retries em uma barra
column-calls = Chamadas
column-finish = Último cliente atendido após
