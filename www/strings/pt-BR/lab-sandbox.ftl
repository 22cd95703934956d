title = Sandbox
summary = Monte qualquer sistema, rode duas versões dele com o mesmo tráfego e veja o que uma mudança faz.

sandbox-a = A
sandbox-b = B
sandbox-run = Rodada { $run }
sandbox-run-of = { $run } · { $example }
sandbox-share = { $percent }% concluídas
sandbox-completed = { $run } concluiu { $completed } de { $offered ->
        [1] { $offered } requisição
       *[other] { $offered } requisições
    }. Entre as concluídas, a latência p99 foi de { $p99 }.
sandbox-none-completed = { $offered ->
        [0] { $run } não recebeu requisições.
        [one] { $run } não concluiu a única requisição.
       *[other] { $run } não concluiu nenhuma das { $offered } requisições.
    }
sandbox-stopped = { $run } não terminou. { $why }
sandbox-seeds = As duas rodaram com a seed de A, { $a }, embora o texto de B indique { $b }.
sandbox-unlike = A e B tiveram chegadas diferentes.
sandbox-sampled = Os pontos são uma amostra. Os números contam todas as requisições.
sandbox-first-layer = Os pontos mostram a primeira camada.
sandbox-dots-end = Os pontos acabam antes do fim da rodada.
sandbox-picture = { $run }, em { $time }. Tentativas respondidas a tempo: { $served }; tarde demais: { $wasted }; rejeitadas: { $rejected }; esperando: { $queued }.

chart-goodput = Goodput, por segundo
chart-load = Carga, tentativas/s
chart-p99 = Latência das concluídas, p99
chart-described = { $chart }, de A e B ao longo do tempo. Os totais estão em “Todos os números”.

sandbox-figures = Todos os números
sandbox-link = Link para estas rodadas
sandbox-running = Rodando
sandbox-cancel = Cancelar
sandbox-cancelled = Cancelado. Estes ajustes não foram rodados.
sandbox-again = Rodar
sandbox-crashed = O simulador não carregou ou ficou sem memória. Seus cenários não mudaram.
sandbox-stale = Estes resultados são de ajustes anteriores.
sandbox-fault = { $run }: { $fault }

sandbox-scenarios = Cenários
sandbox-editing = Cenário a editar
sandbox-examples = Partir de um exemplo
sandbox-open = Abrir arquivo
sandbox-download = Baixar
sandbox-copy = Copiar A para B
sandbox-undo = Desfazer
sandbox-visiting = Estes cenários vêm de um link. Se você alterar algum, os seus ficam em “Versões anteriores”.
sandbox-mine = Recuperar os meus
sandbox-text = { $run } em JSON
sandbox-text-hint = Edite aqui ou no formulário, ou solte um arquivo. A linha de comando roda o mesmo arquivo.
sandbox-no-form = O formulário volta quando o texto for um único objeto JSON.
sandbox-file-fault = { $file }: { $fault }
sandbox-file-unreadable = Não foi possível ler o arquivo.

sandbox-link-damaged = Este link está corrompido, talvez cortado. Estes são os ajustes padrão.
sandbox-link-too-large = Descompactado, este link passa de { $megabytes } MB, por isso não foi lido. Estes são os ajustes padrão.
sandbox-no-link = Estes cenários são grandes demais para um link. Baixe os arquivos.

form-add = Adicionar a { $group }:
form-add-item = Adicionar
form-add-item-to = Adicionar: { $group }
form-remove = Remover: { $name }
form-item = Nº { $number }
form-only-here = não está em { $run }
form-other = { $run } tem { $value }
form-differs = difere em { $run }
form-more-items = Há mais { $count } no JSON.
form-unit-ms = ms
form-unit-seconds = s
form-unit-per_second = /s

example-bounded-queue = Fila limitada
example-hedged-fan-out = Fan-out com hedge
example-noisy-neighbour = Vizinho ruidoso
example-replica-outage = Queda de réplica
example-retry-budget = Orçamento de retries
example-retry-storm = Tempestade de retries
example-shed-by-priority = Descarte por prioridade

# Each label starts with a word of ours, so that a spreadsheet never takes a name for a formula.
figure = Medida
figure-offered = Requisições oferecidas
figure-completed = Concluídas
figure-rejected = Rejeitadas
figure-timed-out = Timeouts
figure-failed = Falhas
figure-in-flight = Ainda em andamento
figure-load = Carga, tentativas por segundo
figure-throughput = Throughput, por segundo
figure-goodput = Goodput, por segundo
figure-mean = Latência das concluídas, média (ms)
figure-p50 = Latência das concluídas, p50 (ms)
figure-p95 = Latência das concluídas, p95 (ms)
figure-p99 = Latência das concluídas, p99 (ms)
figure-p999 = Latência das concluídas, p99,9 (ms)
figure-max = Latência das concluídas, máxima (ms)
figure-useful = Trabalho útil (s)
figure-wasted = Trabalho desperdiçado (s)
figure-rejections = Tentativas rejeitadas: { $reason ->
        [rate_limited] { summary-reason-rate_limited }
        [shed] { summary-reason-shed }
        [queue_full] { summary-reason-queue_full }
        [displaced] { summary-reason-displaced }
        [too_old] { summary-reason-too_old }
        [standing_queue] { summary-reason-standing_queue }
        [past_deadline] { summary-reason-past_deadline }
        [spillover] { summary-reason-spillover }
        [no_healthy_server] { summary-reason-no_healthy_server }
        [breaker_open] { summary-reason-breaker_open }
       *[outage] { summary-reason-outage }
    }
figure-attempts = Camada { $layer }: tentativas
figure-retries = Camada { $layer }: retries
figure-hedges = Camada { $layer }: hedges
figure-late = Camada { $layer }: respondidas tarde demais
figure-busy = Camada { $layer }: ocupação dos workers (0 a 1)
figure-peak-queue = Camada { $layer }: maior fila
figure-mean-wait = Camada { $layer }: espera média (ms)
figure-flow-offered = Cliente { $name }: oferecidas
figure-flow-completed = Cliente { $name }: concluídas
figure-flow-mean = Cliente { $name }: latência média das concluídas (ms)
