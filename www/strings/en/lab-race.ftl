title = Who gets the last token?

question = A bucket holds { $tokens ->
        [one] one token
       *[other] { $tokens } tokens
    }. Four servers each get a request { $spread ->
        [0] at the same instant
       *[other] within { $spread } ms
    }. { $way ->
        [split] Each reads the bucket, decides, and writes it back about { $trip } ms later.
        [atomic] Each asks the store to check and take in one step.
       *[local] Each has its own copy of the bucket.
    } Left to latency, how many are allowed?
guess-amount = { $value }

control-way = Taking a token
control-way-split = Read, then write
control-way-atomic = Atomic
control-way-local = Local buckets
control-spread = Requests arrive within
control-spread-value = { $value } ms
control-tokens = Tokens in the bucket
control-tokens-value = { $value }
control-trip = Round trip to the store
control-trip-value = { $value } ms

server = { $index ->
        [0] A
        [1] B
        [2] C
       *[3] D
    }
store = Store
action = { $action ->
        [read] read
        [write] write
       *[take] take
    }
arrow = { $action ->
        [read] read { $level }
        [write] write { $level }
        [stale] overwrite { $level }
       *[take] take
    }
next = { $server } { $action ->
        [read] reads
        [write] writes
        [take] takes
       *[done] is done
    }
by-hand = Order the steps by hand
or-by-hand = Or step by hand
start-again = Clear
served = allowed
rejected = 429
tally = { $allowed } allowed, from { $tokens ->
        [one] 1 token
       *[other] { $tokens } tokens
    }
picture = Four servers each have a request.
step = { $server } { $action ->
        [read] reads { $level }
        [write] writes { $level }
       *[take] tries to take a token
    }{ $fate ->
        [served] , and allows its request
        [rejected] , and answers 429
       *[waiting] , and holds that copy
    }.
means = Mean allowed in { $races } races

explain-unfinished = Go on: press each server’s button until all four are done.
explain-overspent = { $allowed } requests were allowed, and the bucket held only { $tokens }. Servers decided on copies that were out of date, then wrote over each other. The store says { $left }, so nothing there looks wrong.
explain-lost-write = The limit held this time, but one write overwrote another. The store says { $left } after { $allowed } of { $tokens } were spent.
explain-lucky = The limit held, by luck: each write landed before the next read.
explain-odds = At these timings, { $count } of { $races } races allow too many.
explain-atomic = The store checks and takes in one step, so no order can spend a token twice. { $seconds ->
        [0] There was a token for everyone.
       *[other] The rest get 429, with Retry-After: { $seconds }.
    }
explain-local = Nobody waits for the store, and nobody races. But four buckets of { $tokens } are a limit of { $total }, and all { $allowed } requests were allowed.

column-time = Time (ms)
column-server = Server
column-step = Step
column-level = Tokens after
column-allowed = Allowed so far
