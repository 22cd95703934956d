title = Um teste de carga, muito além do limite

question = Um servidor conclui { $capacity } requisições por segundo e põe o resto na fila. Os clientes esperam { $timeout }{ $attempts ->
        [1] {""}
       *[other] {" "}e fazem { $attempts } tentativas
    }. Conforme a carga sobe até { $load } por segundo, quantas são respondidas a tempo?
guess-amount = { $value } por segundo
shape-rises = Segue subindo
shape-levels = Estabiliza
shape-sags = Cai devagar
shape-collapses = Cai a zero

control-limit = Descartar após
control-limit-value = { $value } em curso
control-cost = Rejeitar custa
control-cost-value = { $value } ms
control-attempts = Tentativas
control-attempts-value = { $value }
control-timeout = Cliente espera
control-timeout-value = { $ms }

plain = Sem descarte
shed = Com descarte
shed-busy = Descarte: { $percent }% dizendo não
throughput = throughput, sem descarte
capacity = capacidade
axis-goodput = Goodput: respostas a tempo/s
axis-load = Carga oferecida: requisições novas/s
method = Linhas: média de { $tests } testes. Pontos: um deles.
picture = A { $load } requisições por segundo, o goodput é { $plain } sem load shedding e { $shed } com ele.

explain-collapse = Sem load shedding, o goodput chegou a { $peak } por segundo e caiu para { $goodput }. O servidor ainda concluía { $throughput } por segundo, para clientes que já tinham saído.
explain-plateau = Com load shedding, ele se manteve em { $goodput }: a fila ficou curta, então o que entrou foi respondido a tempo.
explain-sag = Com load shedding, ainda era { $goodput } no fim. O platô cede porque dizer não tomou { $percent }% do tempo dos workers.
explain-swamped = Com load shedding, ele afundou para { $goodput }, porque dizer não tomou { $percent }% do tempo dos workers. Rejeitar tem de ser barato.
explain-eager = Descartar tão cedo deu { $goodput }. Os workers ficaram ociosos { $percent }% do tempo, e { $mistakes } rejeições por segundo ocorreram com algum deles livre: falsos positivos.
explain-no-queue = Sem lugar para esperar, o load shedding deu { $goodput }. Os workers ficaram ociosos { $percent }% do tempo, entre uma requisição e outra.
explain-lax = Descartar tão tarde deu { $goodput }. As requisições que entraram ainda esperaram demais, e { $percent }% do tempo dos workers foi gasto em respostas atrasadas.
explain-retries = Os retries transformaram { $offered } requisições por segundo em { $load } tentativas no servidor com load shedding.

column-load = Oferecidas (/s)
column-plain = Goodput, sem descarte (/s)
column-throughput = Throughput, sem descarte (/s)
column-shed = Goodput, com descarte (/s)
column-rejected = Rejeitadas (/s)
column-false = Falsos positivos (/s)
