# O que o my-service diz de um serviço. As palavras do formulário estão em lab-my-service.ftl.

advice-value = { $value }
advice-percent = { $value }%
advice-rate = { $value } por segundo
advice-spread = { $middle } ({ $low } a { $high })

advice-input-usual = Carga habitual
advice-input-peak = Carga de pico
advice-input-workers = Workers
advice-input-p50 = Latência p50
advice-input-p99 = Latência p99
advice-input-timeout = Timeout
advice-input-attempts = Tentativas
advice-input-backoff = Backoff
advice-input-layers = Camadas com retry
advice-input-queue = Limite da fila

## Objeções

advice-unreadable = Falta um campo, ou ele não é um número.
advice-too-large = Esses valores pedem uma simulação maior do que cabe no navegador. Use menos tentativas ou camadas.
advice-range = { $input }: informe um número de { $least } a { $most }.
advice-range-ms = { $input }: informe um tempo de { $least } a { $most } ms.
advice-range-whole = { $input }: informe um número inteiro de { $least } a { $most }.
advice-range-recorded = Uma gravação precisa ter de 1 a { $rows } linhas, a intervalos de 1 ms a 30 dias, cada uma com 0 a { $most } requisições por segundo.
advice-p99-under-p50 = O p99, { $p99 }, está abaixo do p50, { $p50 }. Metade das requisições demora mais que o p50, e só 1 em 100 mais que o p99. Estão trocados, ou em unidades diferentes?
advice-tail-too-long = O p99, { $p99 }, passa de { $most } vezes o p50, { $p50 }. Parecem dois tipos de requisição, ou um p99 medido sob carga. Informe um tipo só, em horário calmo.
advice-timeout-under-p50 = O timeout, { $timeout }, está abaixo do p50, { $p50 }. A maioria das tentativas estouraria o timeout mesmo sem carga. Ele está em milissegundos?
advice-peak-under-usual = O pico, { $peak } por segundo, está abaixo da carga habitual de { $usual }. Estão trocados?
advice-usual-over-capacity = Uma requisição leva { $mean } em média, então esses workers atendem { $capacity } por segundo. A carga habitual de { $usual } não deixa folga, e pediria pelo menos { $needed } workers. Se o serviço dá conta hoje, some os workers de todas as réplicas e meça as latências em horário calmo.

## Gráficos

advice-axis-goodput = Goodput, requisições por segundo
advice-axis-load = Carga oferecida, requisições por segundo
advice-axis-time = Tempo, segundos
advice-axis-recording = Trecho mais movimentado da sua gravação, segundos
advice-capacity = Capacidade
advice-today = Hoje
advice-protected = Protegido
advice-usual-to-peak = Do habitual ao pico
advice-double-load = O dobro da capacidade
advice-outage = Indisponibilidade
advice-spike = Pico
advice-trigger-of = { $trigger } de { $size }

## Capacidade

advice-tips-above-peak = O goodput cede perto de { $tipping } requisições por segundo, acima do seu pico de { $peak }.
advice-tips-below-peak = O goodput cede perto de { $tipping } requisições por segundo, e o seu pico de { $peak } chega lá.
advice-capacity-a-second = Capacidade, por segundo
advice-tipping = Cede em, por segundo
advice-headroom-usual = Folga habitual
advice-headroom-peak = Folga no pico
advice-arithmetic = Com o seu p50 e o seu p99, uma requisição leva { $mean } em média. Os seus workers, divididos por esse tempo, atendem { $capacity } por segundo.
advice-at-double = O goodput cede quando se perde um décimo das requisições que o serviço ocioso responderia, ou quando a carga passa da capacidade. Com o dobro da capacidade, ele fica em { $share } dela.

## Tempestades

advice-storm-outlasts = Uma sobrecarga pode durar mais que o gatilho: os retries a sustentam.
advice-storm-passes = Nenhuma das sobrecargas testadas se sustentou sozinha.
advice-storm-unprovoked = A carga habitual pode derrubar este serviço sem gatilho nenhum.
advice-storm-seeds = Em { $seeds } de 5 seeds, um azar comum começou uma tempestade que não acabou.
advice-smallest-outage = Menor indisponibilidade que basta
advice-smallest-spike = Menor pico que basta
advice-none-up-to = Nada até { $most }
advice-on-some-seeds = { $value }, em { $seeds } de 5 seeds
advice-triggers = Cada gatilho vem com a carga habitual. Na indisponibilidade, os workers param enquanto a fila enche. Um pico dura { $spike }; um mais longo não precisa ser tão alto.
advice-retries-exceed = Se toda tentativa falha, a carga habitual vira { $most } tentativas por segundo, acima da capacidade de { $capacity }. Isso pode alimentar uma tempestade, quando a fila é longa o bastante para estourar o timeout.
advice-retries-fit = Mesmo que toda tentativa falhe, a carga habitual gera só { $most } tentativas por segundo, dentro da capacidade de { $capacity }. Então o backlog acaba escoando.
advice-drains-slowly = Mas isso demora: cada segundo de indisponibilidade deixa um backlog que leva pelo menos { $drain } para escoar.

## Proteção

advice-holds = Esta configuração mantém o goodput em { $share } da capacidade com carga dobrada. A de hoje mantém { $today }.
advice-holds-already = A configuração de hoje já aguenta, com { $today } da capacidade sob carga dobrada. A encontrada aqui mantém { $share }.
advice-none-found = Não foi encontrada uma configuração que mantenha com segurança o goodput em 85% da capacidade sob carga dobrada.
advice-queue-bound = Limite da fila
advice-age-limit = Limite de idade
advice-budget = Orçamento de retries
advice-first-backoff = Primeiro backoff
advice-rejected-at-peak = Rejeitadas no pico
advice-workers-needed = Workers para o pico
advice-option-keep = Sem mudar nada, o goodput com o dobro da capacidade fica em { $share } dela. Num pico prolongado, { $lost } das requisições ficam sem resposta a tempo.
advice-set-queue = Limite a fila a { $places }, somando todas as réplicas, e rejeite o que já esperou { $age }.
advice-set-retries = Mantenha { $attempts } tentativas, com um orçamento de retries de { $budget } das requisições. Comece o backoff em { $base }, dobrando até { $cap }, com full jitter.
advice-set-one-layer = Faça retry em uma camada só. As outras repassam a falha.
advice-option-workers = Use { $needed } workers, para que o pico os ocupe no máximo 80%.
advice-option-timeout = Aumente o timeout, ou encurte as requisições mais lentas, e tente de novo.
advice-checked = Em cinco seeds que a busca não usou, esta configuração manteve { $share } da capacidade e se recuperou da indisponibilidade mais longa testada.
advice-cost = O custo: num pico prolongado, { $rejected } das requisições terminam rejeitadas, e { $lost } ao todo ficam sem resposta a tempo.
advice-cost-wait = Uma fila cheia soma cerca de { $wait } a cada resposta, e precisa caber na memória.
advice-best-found = A melhor candidata manteve { $share } na busca. Para ser recomendada, precisa manter 87,5% em todas as seeds, o que deixa uma margem, e se recuperar de uma indisponibilidade.
advice-timeout-too-short = Mesmo sem fila, { $late } das tentativas demoram mais que o timeout. Nem um limite nem mais workers salvam essas.
advice-too-few-workers = Cabe pouco trabalho em um timeout: uma fila curta deixa workers ociosos, e uma longa atrasa as respostas. Tente mais workers, ou um timeout maior.
advice-only-capacity = Só mais capacidade atende o seu pico de { $peak } por segundo. São pelo menos { $least } workers, ou { $needed } para não passar de 80% de utilização.
advice-cost-workers = Workers a mais para pagar, mesmo com carga baixa: { $more }.
advice-cost-unprotected = Enquanto nada mudar, o serviço fica sem proteção testada contra sobrecarga.

## Sensibilidade

advice-most-sensitive = { $input }: é o dado que mais pesa. Uma pequena mudança nele move em até { $move } a carga em que o goodput cede.
advice-swings = Cada dado foi reduzido e aumentado em um quinto, e um número inteiro mudou pelo menos uma unidade. As barras mostram quanto mudou a carga em que o goodput cede, pela mediana de três seeds. Poucos pontos percentuais são ruído.
advice-change-load-test = Um teste de carga que ache uma capacidade longe de { $capacity } por segundo. Confie no teste.
advice-change-rejections = Rejeições que custem quase o mesmo que respostas, ou clientes que não tolerem uma.

## Premissas

advice-assume-runs = A maioria das rodadas cobre { $length }, a partir da fila vazia. Cada número é a mediana de cinco seeds, com o menor e o maior entre parênteses. Ao longo de horas, um azar mais raro pode derrubar o serviço com carga menor.
advice-assume-scaled = Foram simulados { $simulated } dos seus { $workers } workers, com carga e fila na mesma escala. Os números estão em tamanho real. Com menos workers a fila se comporta pior, o que exagera as rejeições, sobretudo com fila curta.
advice-assume-batched = Cabem muitas requisições em um timeout, então cada requisição simulada representa um lote de { $batch }.
advice-assume-files-scaled = Os arquivos de cenário também estão em escala reduzida: multiplique as taxas e a fila por { $scale }.
advice-assume-layers = Camadas multiplicam tentativas. Elas foram simuladas como um só cliente que faz até { $attempts } seguidas.
advice-assume-attempts-cut = Só as primeiras { $most } tentativas foram simuladas, então uma tempestade real seria pior.
advice-assume-backoff-cut = O primeiro backoff de hoje foi encurtado para { $base }, para que os retries caibam na rodada. O seu, mais longo, dificulta o início de uma tempestade.
advice-assume-load-cut = A carga acima de { $most } vezes a capacidade não foi simulada, e conta como recusada.
advice-assume-peak = A sua gravação chega a { $peak } por segundo, e esse valor foi usado como pico.
advice-assume-heavy-tail = A sua cauda é muito longa. Boa parte da média vem de requisições mais lentas que o p99, que o modelo só pode estimar. Meça a capacidade.
advice-recording-whole = A sua gravação foi simulada inteira: { $length }. Rajadas dentro de uma linha não aparecem nela.
advice-recording-cut = Só o trecho mais movimentado da sua gravação foi simulado: { $length }, a { $from } do início. Rajadas dentro de uma linha não aparecem nela.
advice-assume-service = Os tempos de serviço são log-normais, com o seu p50 e o seu p99, e não crescem com a carga.
advice-assume-arrivals = As requisições chegam ao acaso, e os clientes não desaceleram junto com o serviço.
advice-assume-server = Todos os workers dividem uma fila FIFO. Eles terminam o trabalho de quem já desistiu, e rejeitar não lhes custa nada.
advice-left-out = Ficam de fora: bancos e locks compartilhados, memória e coleta de lixo, caches frios, balanceamento desigual, autoscaling e a rede. Quase tudo isso piora uma sobrecarga real.
