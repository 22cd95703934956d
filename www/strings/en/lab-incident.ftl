title = You are on call

question = The trigger lasts { $lasts } s of the { $seconds }. With these settings, what share of requests is answered, in the worst of { $runs } runs?
guess-amount = { $value }%

control-case = Incident
control-case-storm = The freeze
control-case-tenant = The partner
control-case-dependency = The database
control-case-burst = The sale
control-case-stalls = The hiccups
case-won = resolved
earlier-kept = Your earlier settings are kept.
earlier-back = Bring them back

briefing-storm = At { $at } s a deployment freezes the service for { $lasts } s. It can serve { $capacity } a second and is asked for { $rate }, so it ought to catch up. Even on a good day, { $errors }% of attempts end in an error. Callers wait { $timeout } for each attempt.
briefing-tenant = At { $at } s a partner’s script runs wild, and sends { $size } requests a second for { $lasts } s. The service can serve { $capacity }, and is usually asked for { $rate }. Protect the other two clients: the fairness goal leaves the partner out. Callers wait { $timeout } for each attempt.
briefing-dependency = At { $at } s the database slows, and for { $lasts } s every request holds its worker { $size } times as long. The service usually has room for { $capacity } a second, and gets { $rate }. People are typing into a search box: a quick no beats a slow yes. Callers wait { $timeout } for each attempt.
briefing-burst = At { $at } s tickets go on sale, and for { $lasts } s the shop sends { $size } orders a second. The service can serve { $capacity }, and is usually asked for { $rate }. Every order is wanted, and buyers are patient. Callers wait { $timeout } for each attempt.
briefing-stalls = From { $at } s, for { $lasts } s, a failing disk adds { $stall } to { $size }% of attempts, at random. Traffic is light: { $rate } a second, with room for { $capacity }. Requests are safe to repeat. Callers wait { $timeout } for each attempt.

control-budget = Retry budget
control-budget-value = { $value ->
        [9999] none
       *[other] { $value }%
    }
control-attempts = Attempts
control-attempts-value = { $value }
control-backoff = Backoff
control-backoff-value = { $value ->
        [0] none
       *[other] { $ms }
    }
control-hedge = Hedge delay
control-hedge-value = { $value ->
        [9999] never
       *[other] { $ms }
    }
control-limit = Limit per client
control-limit-value = { $value ->
        [9999] none
       *[other] { $value }/s
    }
control-places = Queue bound
control-places-value = { $value ->
        [9999] none
       *[other] { $value }
    }
control-age = Age limit
control-age-value = { $value ->
        [9999] none
       *[other] { $ms }
    }
control-lifo = Newest first
control-fair = Fair share
undo = Undo my changes

side-nothing = Doing nothing
side-yours = Your settings
picture = { $side }: { $served } answered in time, { $rejected } attempts rejected, { $wasted } answered too late, { $queued } waiting.
line-load = attempts
line-goodput = goodput
chart-key = Shaded: the trigger. Dashed: the usual capacity. Charts stop at { $ceiling }/s.
axis-rate = { $value }/s
axis-time = { $value } s
trigger = trigger
extra-attempt = retry or hedge

amount-share = { $value }%
amount-time = { $value }
goals = Goals
goal-goodput = Goodput
goal-latency = Latency
goal-fairness = Fairness
target-goodput = { $target } of requests answered
target-latency = p99 of answers within { $target }
target-fairness = { $target } for the worst-served client
goal-yours = { $yours }
goal-met = Met
goal-missed = Missed
goal-passed = { $passed } of { $runs } runs pass
goal-void = Does not count: under half were answered
goal-summary = Your worst run: { $yours }. The worst of doing nothing: { $nothing }.
goal-key = Each goal is judged by the worst of { $runs } runs. A request still waiting at the end counts as unanswered. Dots are your runs, and rings are doing nothing. The first run is played above.

debrief = Debrief
debrief-won = Debrief: incident resolved
debrief-empty = Change a setting, and this will say whether it helped.
effect-helped = Helped
effect-hurt = Hurt
effect-mixed = Cut both ways
effect-spare = No gain here
effect-idle = Little effect
note-figure = { $goal ->
        [goodput] goodput
        [latency] the p99
       *[fairness] the worst-served client’s share
    }
note-undone = Undo it, and { note-figure } goes from { $with } to { $without }.
note-alone = Alone it takes { note-figure } from { $without } to { $with }, but beside your other changes it decides no goal.
note-idle = With your other settings as they are, it decides no goal.

verdict-won = { $before ->
        [enough] You met all three goals, in all { $runs } runs.
       *[other] You met all three goals, in all { $runs } runs. At worst { $yours }% of requests were answered, against { $nothing }% for doing nothing.
    }
verdict-untouched = Doing nothing meets { $met } of 3 goals. Change a setting: the same traffic is played again.
verdict-lost = You met { $met } of 3 goals. At worst { $yours }% of requests were answered, against { $nothing }% for doing nothing.
explain-outlasts = The trigger ended at { $ended } s, and the overload did not: in the last { $last } s of the run shown, { $offered } requests a second became { $load } attempts, and { $goodput } a second were answered in time.
explain-won = Now try the same settings on another incident.
explain-slow = Enough requests get an answer, but the slowest answers come too late. Time in the queue, stalls, earlier attempts and backoff all count.
explain-unfair = The total hides one client that fares worse than the goal allows.
explain-lucky = The run shown answers enough requests, and another does not. These settings hold only with luck.
explain-unfinished = In the run shown, { $unfinished } of { $offered } requests were still waiting at the end, in the queue or for a retry.
explain-failed = In the run shown, { $failed } of { $offered } requests ended in an error that another attempt might have cured.
explain-timed-out = In the run shown, { $timedOut } of { $offered } requests ended in a timeout.
explain-limited = In the run shown, { $rejected } of { $offered } requests were turned away. Most refusals came from the rate limit, and { $needless } of all { $refusals } came while a worker was free.
explain-shed = In the run shown, { $rejected } of { $offered } requests were turned away. The queue did most of the refusing.

column-side = Settings
column-run = Run
column-goodput = Answered (%)
column-latency = p99 (ms)
column-fairness = Worst-served client (%)
