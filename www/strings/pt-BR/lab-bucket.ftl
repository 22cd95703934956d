title = Por dentro de um token bucket

question = Um balde cheio, de capacidade { $capacity }, tem reposição de { $rate } por segundo. { $burst ->
        [0] Nada chega em 1 s
        [one] Uma requisição chega em 1 s
       *[other] { $burst } requisições chegam juntas em 1 s
    }. A próxima vem { $every } depois. Quanto o limiter manda esperar?
guess-amount = { $value } ms

control-capacity = Capacidade
control-capacity-value = { $value }
control-rate = Reposição
control-rate-value = { $value }/s
control-burst = Rajada inicial
control-burst-value = { $value }
control-every = Depois, uma a cada
control-every-value = { $value } ms
send = Enviar uma

picture = Tokens no balde: { NUMBER($tokens, maximumFractionDigits: 2) }. Requisições permitidas: { $allowed } de { $sent }.
refill = +{ $rate }/s
tokens = tokens
next-in = próx. em
cap = capacidade
allowed = permitida
rejected-wait = rejeitada, e a espera
tally = { $allowed } de { $sent } permitidas

explain-wait = Em { $at }, o balde tinha { $tokens } de um token. Repor o que falta ({ $missing }), a { $rate } por segundo, leva { $wait }.
explain-allowed = Em { $at }, o nível era { $tokens }, o bastante para um token inteiro, então não houve espera.
explain-all = Todas as { $sent } requisições foram permitidas: o cliente nunca foi mais rápido que o balde.
explain-total = Ao todo, o balde permitiu { $allowed } de { $sent }. A capacidade de { $capacity } define a rajada; gasta a capacidade, a reposição de { $rate } por segundo dita o ritmo.
explain-burst = Ao todo, o balde permitiu { $allowed } de { $sent }. A reposição de { $rate } por segundo acompanha o ritmo constante deste cliente, então só falta token para requisições que chegam juntas. A capacidade de { $capacity } decide quantas delas passam.
explain-spill = Ao todo, o balde permitiu { $allowed } de { $sent }. Ele encheu entre as requisições e transbordou, então este cliente perdeu parte do que a reposição rendeu. Uma capacidade maior guardaria essa parte.

column-time = Tempo (s)
column-tokens = Tokens antes
column-decision = Decisão
column-wait = Espera (ms)
