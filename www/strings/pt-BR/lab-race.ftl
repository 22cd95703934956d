title = Quem fica com o último token?

question = Um balde tem { $tokens ->
        [1] um token
       *[other] { $tokens } tokens
    }. Quatro servidores recebem uma requisição cada, { $spread ->
        [0] no mesmo instante
       *[other] num intervalo de { $spread } ms
    }. { $way ->
        [split] Cada um lê o balde, decide e o grava de volta cerca de { $trip } ms depois.
        [atomic] Cada um pede ao store que verifique e retire em um só passo.
       *[local] Cada um tem sua própria cópia do balde.
    } Se a latência ditar a ordem, quantas são permitidas?
guess-amount = { $value }

control-way = Retirada do token
control-way-split = Ler e gravar
control-way-atomic = Atômica
control-way-local = Baldes locais
control-spread = Chegadas em até
control-spread-value = { $value } ms
control-tokens = Tokens no balde
control-tokens-value = { $value }
control-trip = Ida e volta ao store
control-trip-value = { $value } ms

server = { $index ->
        [0] A
        [1] B
        [2] C
       *[3] D
    }
store = Store
action = { $action ->
        [read] ler
        [write] gravar
       *[take] retirar
    }
arrow = { $action ->
        [read] lê { $level }
        [write] grava { $level }
        [stale] sobrepõe { $level }
       *[take] retira
    }
next = { $server } { $action ->
        [read] lê
        [write] grava
        [take] retira
       *[done] acabou
    }
by-hand = Ordene os passos à mão
or-by-hand = Ou avance à mão
start-again = Limpar
served = permitida
rejected = 429
tally = { $allowed ->
        [1] { $allowed } permitida
       *[other] { $allowed } permitidas
    }, com { $tokens ->
        [1] 1 token
       *[other] { $tokens } tokens
    }
picture = Quatro servidores, cada um com uma requisição.
step = { $server } { $action ->
        [read] lê { $level }
        [write] grava { $level }
       *[take] tenta retirar um token
    } { $fate ->
        [served] e permite sua requisição
        [rejected] e responde 429
       *[waiting] e guarda essa cópia
    }.
means = Média permitida em { $races } corridas

explain-unfinished = Continue: aperte o botão de cada servidor até os quatro acabarem.
explain-overspent = { $allowed } requisições foram permitidas, e o balde só tinha { $tokens }. Os servidores decidiram com cópias desatualizadas e depois gravaram uns por cima dos outros. O store diz { $left }, então nada ali parece errado.
explain-lost-write = Desta vez o limite valeu, mas uma gravação sobrescreveu outra. O store diz { $left } depois de gastos { $allowed } de { $tokens }.
explain-lucky = O limite valeu, por sorte: cada gravação chegou antes da leitura seguinte.
explain-odds = Com estes tempos, { $count } de { $races } corridas { $count ->
        [1] permite
       *[other] permitem
    } requisições demais.
explain-atomic = O store verifica e retira em um só passo, então nenhuma ordem gasta um token duas vezes. { $seconds ->
        [0] Havia token para todos.
       *[other] O resto recebe 429, com Retry-After: { $seconds }.
    }
explain-local = Ninguém espera pelo store, e não há corrida. Mas quatro baldes de { $tokens } são um limite de { $total }, e todas as { $allowed } requisições foram permitidas.

column-time = Tempo (ms)
column-server = Servidor
column-step = Passo
column-level = Tokens depois
column-allowed = Permitidas até aqui
