title = A load test, far past breaking

question = A server can finish { $capacity } requests a second, and queues the rest. Callers wait { $timeout }{ $attempts ->
        [1] {""}
       *[other] , and make { $attempts } attempts
    }. As the load climbs to { $load } a second, how many are answered in time?
guess-amount = { $value } a second
shape-rises = Keeps rising
shape-levels = Levels off
shape-sags = Sags slowly
shape-collapses = Falls to zero

control-limit = Shed above
control-limit-value = { $value } in hand
control-cost = A rejection costs
control-cost-value = { $value } ms
control-attempts = Attempts
control-attempts-value = { $value }
control-timeout = Callers wait
control-timeout-value = { $ms }

plain = No shedding
shed = Shedding
shed-busy = Shedding: { $percent }% on saying no
throughput = throughput, no shedding
capacity = capacity
axis-goodput = Goodput: answers in time, a second
axis-load = Offered load: new requests a second
method = Lines: the mean of { $tests } tests. Dots: one of them.
picture = At { $load } requests a second, goodput is { $plain } without shedding and { $shed } with it.

explain-collapse = Without shedding, goodput peaked at { $peak } a second and fell to { $goodput }. The server still finished { $throughput } a second, for callers who had left.
explain-plateau = With shedding it held at { $goodput }: the queue stayed short, so what got in was answered in time.
explain-sag = With shedding it was still { $goodput } at the end. The plateau sags because saying no took { $percent }% of the workers’ time.
explain-swamped = With shedding it sank to { $goodput }, because saying no took { $percent }% of the workers’ time. Rejecting has to be cheap.
explain-eager = Shedding this eagerly gave { $goodput }. The workers stood idle { $percent }% of the time, and { $mistakes } rejections a second came while one was free: false positives.
explain-no-queue = With no room to wait, shedding gave { $goodput }. The workers stood idle { $percent }% of the time, between requests.
explain-lax = Shedding this late gave { $goodput }. Requests that got in still waited too long, and { $percent }% of the workers’ time went on late answers.
explain-retries = Retries turned { $offered } requests a second into { $load } attempts on the shedding server.

column-load = Offered (/s)
column-plain = Goodput, no shedding (/s)
column-throughput = Throughput, no shedding (/s)
column-shed = Goodput, shedding (/s)
column-rejected = Rejected (/s)
column-false = False positives (/s)
