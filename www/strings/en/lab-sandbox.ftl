# The sandbox. The words of its form are in scenario-fields.ftl.

title = Sandbox
summary = Build any system, run two versions of it on the same traffic, and see what one change does.

sandbox-a = A
sandbox-b = B
sandbox-run = Run { $run }
sandbox-run-of = { $run } · { $example }
sandbox-share = { $percent }% completed
sandbox-completed = { $run } completed { $completed } of { $offered } requests. Among those, the p99 latency was { $p99 }.
sandbox-none-completed = { $offered ->
        [0] { $run } was sent no requests.
       *[other] { $run } completed none of { $offered } requests.
    }
sandbox-stopped = { $run } did not finish. { $why }
sandbox-seeds = Both ran on A's seed, { $a }, though B's text gives { $b }.
sandbox-unlike = A and B met different arrivals.
sandbox-sampled = The dots are a sample. The figures count every request.
sandbox-first-layer = The dots show the first layer.
sandbox-dots-end = The dots run out before the run ends.
sandbox-picture = { $run }, at { $time }: { $served } attempts answered in time, { $wasted } too late, { $rejected } rejected and { $queued } waiting.

chart-goodput = Goodput, a second
chart-load = Load, attempts a second
chart-p99 = Latency of the completed, p99
chart-described = { $chart }, of A and B over time. The totals are under “All the figures”.

sandbox-figures = All the figures
sandbox-link = Link to these runs
sandbox-running = Running
sandbox-cancel = Cancel
sandbox-cancelled = Cancelled. These settings have not been run.
sandbox-again = Run them
sandbox-crashed = The simulator could not be loaded, or ran out of memory. Your scenarios are unchanged.
sandbox-stale = These results are of earlier settings.
sandbox-fault = { $run }: { $fault }

sandbox-scenarios = Scenarios
sandbox-editing = Scenario to edit
sandbox-examples = Start from an example
sandbox-open = Open a file
sandbox-download = Download
sandbox-copy = Copy A to B
sandbox-undo = Undo
sandbox-visiting = These scenarios come from a link. If you change one, yours are kept under “Earlier versions”.
sandbox-mine = Bring mine back
sandbox-text = { $run } as JSON
sandbox-text-hint = Edit here or in the form, or drop a file. The command line runs the same file.
sandbox-no-form = The form returns once the text is one JSON object.
sandbox-file-fault = { $file }: { $fault }
sandbox-file-unreadable = The file cannot be read.

sandbox-link-damaged = This link is damaged, perhaps cut short. These are the usual settings.
sandbox-link-too-large = This link unpacks to more than { $megabytes } MB, so it was not read. These are the usual settings.
sandbox-no-link = These scenarios are too large for a link. Download them instead.

form-add = Add to { $group }:
form-add-item = Add another
form-add-item-to = Add another: { $group }
form-remove = Remove: { $name }
form-item = No. { $number }
form-only-here = not in { $run }
form-other = { $run } has { $value }
form-differs = differs in { $run }
form-more-items = The other { $count } are in the JSON.
form-unit-ms = ms
form-unit-seconds = s
form-unit-per_second = /s

example-bounded-queue = Bounded queue
example-hedged-fan-out = Hedged fan-out
example-noisy-neighbour = Noisy neighbour
example-replica-outage = Replica outage
example-retry-budget = Retry budget
example-retry-storm = Retry storm
example-shed-by-priority = Shedding by priority

# Each label starts with a word of ours, so that a spreadsheet never takes a name for a formula.
figure = Figure
figure-offered = Requests offered
figure-completed = Completed
figure-rejected = Rejected
figure-timed-out = Timed out
figure-failed = Failed
figure-in-flight = Still in flight
figure-load = Load, attempts a second
figure-throughput = Throughput, a second
figure-goodput = Goodput, a second
figure-mean = Latency of the completed, mean (ms)
figure-p50 = Latency of the completed, p50 (ms)
figure-p95 = Latency of the completed, p95 (ms)
figure-p99 = Latency of the completed, p99 (ms)
figure-p999 = Latency of the completed, p99.9 (ms)
figure-max = Latency of the completed, longest (ms)
figure-useful = Useful work (s)
figure-wasted = Wasted work (s)
figure-rejections = Attempts rejected: { $reason ->
        [rate_limited] { summary-reason-rate_limited }
        [shed] { summary-reason-shed }
        [queue_full] { summary-reason-queue_full }
        [displaced] { summary-reason-displaced }
        [too_old] { summary-reason-too_old }
        [standing_queue] { summary-reason-standing_queue }
        [past_deadline] { summary-reason-past_deadline }
        [spillover] { summary-reason-spillover }
        [no_healthy_server] { summary-reason-no_healthy_server }
        [breaker_open] { summary-reason-breaker_open }
       *[outage] { summary-reason-outage }
    }
figure-attempts = Layer { $layer }: attempts
figure-retries = Layer { $layer }: retries
figure-hedges = Layer { $layer }: hedges
figure-late = Layer { $layer }: answered too late
figure-busy = Layer { $layer }: workers busy (0 to 1)
figure-peak-queue = Layer { $layer }: longest queue
figure-mean-wait = Layer { $layer }: mean wait (ms)
figure-flow-offered = Client { $name }: offered
figure-flow-completed = Client { $name }: completed
figure-flow-mean = Client { $name }: mean latency of the completed (ms)
