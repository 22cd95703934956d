title = Meu serviço
summary = Informe os números do seu dashboard. Veja onde o seu serviço desaba e quais ajustes o segurariam.

service-entries = Seus números
service-private = Digite por cima do exemplo, com unidades se quiser: 1,2 mil, 250 ms, 2 s. Nada do que você informa sai deste navegador.
service-visiting = Estes números vêm de um link. Se você alterar algum, os seus ficam em “Versões anteriores”.
service-example = Voltar ao exemplo
service-undo = Recuperar os meus
service-traffic = Tráfego
service-server = Servidor
service-clients = Clientes

service-usual = Requisições por segundo, no normal
service-usual-hint = Em um dia comum, sem os retries.
service-peak = Requisições por segundo, no pico
service-peak-hint = No minuto mais movimentado.
service-workers = Workers
service-workers-hint = Requisições atendidas ao mesmo tempo, somando as instâncias.
service-p50Ms = Latência, p50
service-p50Ms-hint = Com pouca carga. Sem unidade, vale ms.
service-p99Ms = Latência, p99
service-p99Ms-hint = No mesmo período de pouca carga.
service-queue = Limite da fila
service-queue-hint = Vagas de espera, hoje. Vazio se não há limite.
service-no-bound = sem limite
service-timeoutMs = Timeout
service-timeoutMs-hint = De cada tentativa.
service-attempts = Tentativas
service-attempts-hint = Contando a primeira. Com 1, não há retries.
service-backoffMs = Backoff
service-backoffMs-hint = A primeira espera, que depois dobra. Com 0, o retry é imediato.
service-layers = Camadas que fazem retry
service-layers-hint = 1 é só o cliente. Com um gateway que faz retry, são 2.
service-jitter = O backoff tem jitter

# Words that may follow a field's number.
service-workers-units = workers threads conexões
service-queue-units = vagas
service-attempts-units = tentativas
service-layers-units = camadas

service-unreadable = { $field }: { $fault }
answer-too-long = Isso passa de { $limit } caracteres. Basta um número.
answer-not-a-time = “{ $word }” não cabe aqui. Informe uma contagem.
answer-needs-a-time = Aqui vai um tempo, como 250 ms.
answer-unknown-word = “{ $word }” não é uma unidade que este campo conheça. Basta o número.

service-recording = Adicionar a gravação de um dia ou incidente (opcional)
service-recording-in-use = Uma gravação está em uso
service-recording-hint = Cole ou solte um CSV de horário e requisições, como o Grafana, o CloudWatch ou uma planilha exporta.
service-recording-file = Escolher um arquivo
service-recording-use = Usar esta gravação
service-recording-again = Mudar minhas respostas
service-recording-discard = Descartar
service-recording-remove = Parar de usar
service-file-too-large = Este arquivo passa de { $megabytes } MB. Exporte um período menor, ou menos colunas.
service-file-unreadable = Não foi possível abrir este arquivo.
service-rate = Requisições por segundo
service-series = { $length } em passos de { $step }. A maior taxa é de { $highest } por segundo.
service-gaps = { $gaps ->
        [one] A faixa sombreada é uma lacuna que foi preenchida.
       *[other] As faixas sombreadas são { $gaps } lacunas que foram preenchidas.
    }

service-running = Simulando o seu serviço…
service-done = Pronto. Cada linha é a mediana de várias seeds, e a faixa vai da menor à maior.
service-refused = Nada foi simulado. Veja o aviso junto aos campos.
service-cancelled = Cancelado. Se há resultados abaixo, são da última rodada concluída.
service-crashed = O simulador parou de repente. Os seus números continuam aqui.
service-cancel = Cancelar
service-again = Rodar de novo

service-finding-capacity = Capacidade
service-finding-storm = Recuperação
service-finding-protection = Proteção
service-finding-sensitivity = Sensibilidade
service-chart = Gráfico. Na vertical: { $up }. Na horizontal: { $across }. Os números estão na tabela a seguir.
service-numbers = Em tabela: mediana (menor–maior)
service-lower = Com o valor menor
service-higher = Com o valor maior
service-assumptions = Premissas, e o que fica de fora

service-takeaway = Leve para o seu time
service-takeaway-hint = O registro de decisão traz o argumento em quatro partes, em Markdown. Os cenários rodam no sandbox ou com “goodput simulate”.
service-save-record = Baixar o registro de decisão
service-save-today = Cenário de hoje
service-save-protected = Cenário protegido
service-sandbox = Abrir no sandbox
service-link-hint = O link contém os seus números e a gravação, se houver. Quem o tiver pode lê-los.
service-no-link = A gravação é longa demais para um link. Para reproduzir o resultado, guarde o CSV.
service-link-damaged = Este link está danificado, talvez cortado. Os números abaixo ficaram como estavam.
service-link-too-large = Este link é grande demais para ser lido. Os números abaixo ficaram como estavam.
service-link-newer = Este link vem de uma versão mais nova do curso. Os números abaixo ficaram como estavam.

service-record-title = Registro de decisão: como proteger o nosso serviço da sobrecarga
service-record-entries = O que informamos
service-record-findings = O que a simulação mostrou
service-record-jitter = Jitter: sim
service-record-no-jitter = Jitter: não
service-record-recording = Tráfego gravado: { $length }
service-record-link = Reproduzir estes resultados
