title = The boundary burst

question = The limit is { $limit } a minute, and a new minute starts at 60 s. A client sends { $size } requests in { $length }, centred on { $centre } s. How many does the fixed window admit?
question-more = The limit is { $limit } a minute. A client sends { $size } requests in { $length }, centred on { $centre } s, and keeps sending: { $sent } in all. How many does the fixed window admit?
guess-amount = { $value }

control-centre = Burst at
control-centre-value = { $value } s
control-traffic = Client
control-traffic-burst = One burst
control-traffic-greedy = Greedy
control-size = Burst size
control-size-value = { $value }
control-length = Burst length
control-length-value = { $value } s
control-limit = Limit
control-limit-value = { $value } a minute
send = Send { $count }

limiter-fixed = Fixed window
limiter-log = Sliding log
limiter-counter = Sliding counter
limiter-bucket = Token bucket
limiter-gcra = GCRA
limiter-leaky = Leaky queue
limiter-own = Your limiter

own-add = Add your limiter from the challenge
own-again = Use your latest code
own-remove = Remove your limiter
own-running = Running your code…

picture = Limiters, each set to { $limit } a minute
limit =
    Limit:
    { $limit } a minute
handle = ‹ burst ›
sent =
    One dot a request:
    { $sent } sent
head-second =
    Worst
    1 s
head-minute =
    Worst 60 s
    / possible
head-bytes =
    Bytes
    a key
best-possible = / { $most }
best-reached = / { $most } ✓
best-found = / ≥{ $most }
admitted = admitted
queued = queued
hint = Lines show the total let through. Drag the burst, or click a line to send more.

explain-empty = Nothing was sent. Send some requests, and try to reach each limiter’s best possible minute.
explain-under = All { $sent } requests were admitted everywhere, so the limiters look alike. Send more than { $limit } at once to tell them apart.
explain-edge = The fixed window let { $fixed } through in one second, on a limit of { $limit } a minute: its count went back to zero in mid-burst. The token bucket’s worst second was { $bucket }.
explain-slow-edge = No second held more than { $limit }. Yet the fixed window let { $fixed } through within 60 s, because its count goes back to zero at each edge.
explain-inside = This time the fixed window kept to its limit of { $limit }: its worst 60 s held { $fixed }. It fails only when traffic falls on both sides of an edge.
explain-minute = Over 60 s bucket and window barely differ: a greedy client can get { $bucket } from the bucket ({ $limit } saved, plus the refill) and { $fixed } from the window.
explain-minute-reached = Over 60 s the bucket admitted { $bucket }: the { $limit } it had saved, plus the refill. Whatever is sent, only the log ({ $log }) and the queue are sure to stay within the limit.

column-limiter = Limiter
column-admitted = Admitted
column-rejected = Rejected
column-worst-second = Worst 1 s
column-worst-minute = Worst 60 s
column-possible-minute = Possible in 60 s
column-bytes = Bytes a key
