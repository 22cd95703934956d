title = Buffer, shed or block

question = A server can do { $capacity } requests a second, and usually gets { $usual }. For { $length } it gets { $peak }. Callers wait { $timeout }. Of { $offered } requests, how many does the buffer answer in time?
guess-amount = { $value }

control-order = Buffer’s rule
control-order-fifo = FIFO
control-order-lifo = LIFO
control-order-adaptive = Adaptive
control-order-codel = CoDel
control-age = Buffer’s age limit
control-age-value = { $value ->
        [60000] none
       *[other] { $ms }
    }
control-timeout = Callers wait
control-timeout-value = { $ms }
control-places = Bound, to shed or block
control-places-value = { $value ->
        [one] 1 place
       *[other] { $value } places
    }
control-peak = Spike
control-peak-value = { $value } a second

buffer = Buffer
shed = Shed
block = Block
buffer-long = Buffer: no bound
shed-long = Shed: reject when full
block-long = Block: the sender waits when full
picture = { $name }: { $queued } queued, { $blocked } waiting at the sender, { $served } answered in time, { $wasted } too late, { $rejected } rejected.
ageing = waiting, fills with age
chart-served = Answered in time, total
chart-age = Oldest in the server’s queue
spike = spike
timeout = timeout

buffer-calm = The buffer lost nobody: all { $completed } answers came in time.
buffer-behind = The buffer refused nobody and answered { $completed } in time, but { $unfinished } were still waiting when the run ended.
buffer-late = The buffer refused nobody, but its wait grew to about { $oldest }: { $late } answers came too late, and { $completed } in time.
buffer-newest = Serving the newest first, the buffer answered { $completed } in time and { $late } too late; the oldest waited about { $oldest }.
buffer-no-room = A wait of up to { $oldest } leaves too little of { $timeout } for the work itself: the buffer dropped { $rejected }, yet { $late } answers came too late.
buffer-trimmed = The buffer dropped { $rejected } that had waited too long, and answered { $completed } in time and { $late } too late.
bound-unused = The { $places } places were always enough, so nothing was shed and no sender was blocked.
shed-helps = Shedding rejected { $rejected } at once, and answered { $completed } in time.
shed-costs = Shedding rejected { $rejected } and answered only { $completed }: here, waiting would have served more.
shed-deep = Shedding rejected { $rejected }, yet { $late } answers came too late: { $places } places are too many for this timeout.
block-late = Blocking moved the wait to the senders, up to { $blocked } at once; { $lost } callers ran out of time, and { $completed } were answered.
block-behind = Blocking held up to { $blocked } at the senders. None had run out of time by the end, when { $unfinished } were still waiting.
block-patient = Blocking held up to { $blocked } at the senders, who could afford to wait: none was lost.

column-policy = Policy
column-completed = In time
column-late = Too late
column-rejected = Rejected
column-timed-out = Timed out
column-unfinished = Still waiting
column-queued = Most queued
column-blocked = Most at the sender
column-p99 = p99 of those in time
