# What my-service says of a service. The words of its form are in lab-my-service.ftl.

advice-value = { $value }
advice-percent = { $value }%
advice-rate = { $value } a second
advice-spread = { $middle } ({ $low } to { $high })

advice-input-usual = Usual load
advice-input-peak = Peak load
advice-input-workers = Workers
advice-input-p50 = p50 latency
advice-input-p99 = p99 latency
advice-input-timeout = Timeout
advice-input-attempts = Attempts
advice-input-backoff = Backoff
advice-input-layers = Layers that retry
advice-input-queue = Queue bound

## Objections

advice-unreadable = An entry is missing, or is not a number.
advice-too-large = These entries need a larger simulation than a browser can hold. Try fewer attempts or layers.
advice-range = { $input }: give a number from { $least } to { $most }.
advice-range-ms = { $input }: give a time from { $least } to { $most } ms.
advice-range-whole = { $input }: give a whole number from { $least } to { $most }.
advice-range-recorded = A recording needs 1 to { $rows } rows, from 1 ms to 30 days apart, each from 0 to { $most } requests a second.
advice-p99-under-p50 = The p99, { $p99 }, is under the p50, { $p50 }. Half of all requests take longer than the p50, and only 1 in 100 longer than the p99. Are they swapped, or in different units?
advice-tail-too-long = The p99, { $p99 }, is over { $most } times the p50, { $p50 }. That looks like two kinds of request, or a p99 taken under load. Enter one kind, at a quiet time.
advice-timeout-under-p50 = The timeout, { $timeout }, is under the p50, { $p50 }. Most attempts would time out even with no load at all. Is the timeout in milliseconds?
advice-peak-under-usual = The peak, { $peak } a second, is under the usual load of { $usual }. Are they swapped?
advice-usual-over-capacity = A request takes { $mean } on average, so these workers can serve { $capacity } a second. The usual load of { $usual } leaves nothing spare, and would need at least { $needed } workers. If the service copes today, count the workers of every replica, and take the latencies at a quiet time.

## Charts

advice-axis-goodput = Goodput, requests a second
advice-axis-load = Offered load, requests a second
advice-axis-time = Time, seconds
advice-axis-recording = Your recording's busiest stretch, seconds
advice-capacity = Capacity
advice-today = Today
advice-protected = Protected
advice-usual-to-peak = Usual to peak
advice-double-load = Twice the capacity
advice-outage = Outage
advice-spike = Spike
advice-trigger-of = { $trigger } of { $size }

## Capacity

advice-tips-above-peak = Goodput tips at about { $tipping } requests a second, above your peak of { $peak }.
advice-tips-below-peak = Goodput tips at about { $tipping } requests a second, and your peak of { $peak } reaches that.
advice-capacity-a-second = Capacity, a second
advice-tipping = Tips at, a second
advice-headroom-usual = Capacity spare, usually
advice-headroom-peak = Capacity spare at the peak
advice-arithmetic = With your p50 and p99, a request takes { $mean } on average. Your workers, divided by that, can serve { $capacity } a second.
advice-at-double = Goodput has tipped when a tenth of the requests that an idle service would answer are lost, or the load passes capacity. At twice the capacity, it is { $share } of capacity.

## Storms

advice-storm-outlasts = An overload can outlast its trigger: retries keep it going.
advice-storm-passes = No overload that was tried kept itself going.
advice-storm-unprovoked = The usual load can tip this service with no trigger at all.
advice-storm-seeds = On { $seeds } of 5 seeds, an ordinary run of bad luck started a storm that did not end.
advice-smallest-outage = Shortest outage that does it
advice-smallest-spike = Smallest spike that does it
advice-none-up-to = None up to { $most }
advice-on-some-seeds = { $value }, on { $seeds } of 5 seeds
advice-triggers = Each trigger comes at the usual load. In an outage the workers stall while the queue fills. A spike lasts { $spike }; a longer one need not be so high.
advice-retries-exceed = If every attempt fails, the usual load becomes { $most } attempts a second, over the capacity of { $capacity }. That can feed a storm, once the queue is long enough for attempts to time out.
advice-retries-fit = Even if every attempt fails, the usual load makes only { $most } attempts a second, within the capacity of { $capacity }. So a backlog drains in the end.
advice-drains-slowly = That still takes time: each second of outage leaves a backlog that needs at least { $drain } to drain.

## Protection

advice-holds = These settings keep goodput at { $share } of capacity under double load. Today's keep { $today }.
advice-holds-already = Today's settings already hold, with { $today } of capacity under double load. The ones found here keep { $share }.
advice-none-found = No settings were found that safely keep goodput at 85% of capacity under double load.
advice-queue-bound = Queue bound
advice-age-limit = Age limit
advice-budget = Retry budget
advice-first-backoff = First backoff
advice-rejected-at-peak = Rejected at the peak
advice-workers-needed = Workers for the peak
advice-option-keep = Change nothing, and goodput at twice the capacity is { $share } of capacity. At a lasting peak, { $lost } of requests get no answer in time.
advice-set-queue = Bound the queue at { $places }, over all replicas together, and reject whatever has waited { $age }.
advice-set-retries = Keep { $attempts } attempts, within a retry budget of { $budget } of requests. Back off from { $base }, doubling up to { $cap }, with full jitter.
advice-set-one-layer = Retry in one layer only. The others pass a failure on.
advice-option-workers = Run { $needed } workers, so that the peak keeps them at most 80% busy.
advice-option-timeout = Lengthen the timeout, or shorten the slowest requests, and try again.
advice-checked = On five seeds that the search did not use, these settings kept { $share } of capacity, and recovered from the longest outage tried.
advice-cost = The cost: at a lasting peak, { $rejected } of requests end rejected, and { $lost } in all get no answer in time.
advice-cost-wait = A full queue adds about { $wait } to each answer, and has to fit in memory.
advice-best-found = The best candidate kept { $share } in the search. To be recommended, one must keep 87.5% on every seed, which leaves a margin, and recover from an outage.
advice-timeout-too-short = Even with no queue, { $late } of attempts take longer than the timeout. Neither a bound nor more workers can save those.
advice-too-few-workers = Too little work fits into one timeout: a short queue leaves workers idle, and a long one makes answers late. Try more workers, or a longer timeout.
advice-only-capacity = Only more capacity can serve your peak of { $peak } a second. It takes at least { $least } workers, or { $needed } to be no more than 80% busy.
advice-cost-workers = Extra workers to pay for, also when the load is low: { $more }.
advice-cost-unprotected = Until something changes, the service has no tested protection against overload.

## Sensitivity

advice-most-sensitive = { $input }: this input matters most. A small change in it moves the tipping load by up to { $move }.
advice-swings = Each input was made a fifth lower and a fifth higher, and a whole number changed by at least one. The bars show how the tipping load moved, as the median of three seeds. A few percent is noise.
advice-change-load-test = A load test that finds a capacity far from { $capacity } a second. Trust the test.
advice-change-rejections = Rejections that cost nearly as much as answers, or callers who cannot bear one.

## Assumptions

advice-assume-runs = Most runs cover { $length }, from an empty queue. A figure is the median of five seeds, with the lowest and highest in brackets. Over hours, rarer bad luck can tip a service at a lower load.
advice-assume-scaled = { $simulated } of your { $workers } workers were simulated, with the load and queue scaled to match. Figures are at full size. A smaller pool queues worse, so it overstates rejections, above all with a short queue.
advice-assume-batched = Very many requests fit into one timeout, so each simulated request stands for a batch of { $batch }.
advice-assume-files-scaled = The scenario files are scaled down too: multiply their rates and queue by { $scale }.
advice-assume-layers = Layers multiply attempts. They were simulated as one caller that makes up to { $attempts } in a row.
advice-assume-attempts-cut = Only the first { $most } attempts were simulated, so a real storm would be worse.
advice-assume-backoff-cut = Today's first backoff was shortened to { $base }, so that retries fall within a run. Your longer one makes a storm harder to start.
advice-assume-load-cut = Load over { $most } times the capacity was not simulated, and counts as turned away.
advice-assume-peak = Your recording reaches { $peak } a second, so that was taken as the peak.
advice-assume-heavy-tail = Your tail is very long. Much of the mean comes from requests slower than the p99, which the model can only guess at. Measure the capacity.
advice-recording-whole = All { $length } of your recording was simulated. Bursts within one row are not in it.
advice-recording-cut = Only the busiest { $length } of your recording was simulated, starting { $from } in. Bursts within one row are not in it.
advice-assume-service = Service times are log-normal, with your p50 and p99, and do not grow with load.
advice-assume-arrivals = Requests arrive at random, and callers do not slow down when the service does.
advice-assume-server = All workers share one first-in, first-out queue. They finish work whose caller has left, and a rejection costs them nothing.
advice-left-out = Left out: shared databases and locks, memory and garbage collection, cold caches, uneven balancing, autoscaling and the network. Most of these make a real overload worse.
