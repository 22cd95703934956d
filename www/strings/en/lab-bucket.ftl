title = Inside a token bucket

question = A full bucket of { $capacity } refills at { $rate } a second. { $burst ->
        [0] Nothing arrives at 1 s
        [one] One request arrives at 1 s
       *[other] { $burst } requests arrive together at 1 s
    }. The next one comes { $every } later. How long is it told to wait?
guess-amount = { $value } ms

control-capacity = Capacity
control-capacity-value = { $value }
control-rate = Refill
control-rate-value = { $value } a second
control-burst = Opening burst
control-burst-value = { $value }
control-every = Then one every
control-every-value = { $value } ms
send = Send one

picture = The bucket holds { NUMBER($tokens, maximumFractionDigits: 2) } tokens. It has allowed { $allowed } of { $sent } requests.
refill = +{ $rate }/s
tokens = tokens
next-in = next in
cap = capacity
allowed = allowed
rejected-wait = rejected, and its wait
tally = { $allowed } of { $sent } allowed

explain-wait = At { $at } the bucket held { $tokens } of a token. The missing { $missing }, at { $rate } a second, takes { $wait }.
explain-allowed = At { $at } the level was { $tokens }, enough for a whole token, so there was no wait.
explain-all = All { $sent } requests were allowed: the client never outran the bucket.
explain-total = In all, { $allowed } of { $sent } were allowed. The capacity of { $capacity } sets the burst; once that is spent, the refill of { $rate } a second sets the pace.
explain-burst = In all, { $allowed } of { $sent } were allowed. The refill of { $rate } a second keeps up with this client’s steady pace, so only bunched requests run short. The capacity of { $capacity } decides how many of those pass.
explain-spill = In all, { $allowed } of { $sent } were allowed. The bucket filled up between requests and spilled, so this client was refused some of what the refill earned. A larger capacity would keep it.

column-time = Time (s)
column-tokens = Tokens before
column-decision = Decision
column-wait = Wait (ms)
