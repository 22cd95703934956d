title = The thundering herd

question = { $clients } clients call at once. The server takes { $workers } at a time, for { $service } each, and refuses the rest. They retry after { $base }, doubling up to { $cap }. With no jitter, when is the last one served?
guess-amount = { $value } s

control-bin = Width of a bar
control-bin-value = { $ms }
control-workers = Server’s room
control-workers-value = { $value }
control-base = First wait
control-base-value = { $ms }
control-cap = Longest wait
control-cap-value = { $ms }

jitter-none = No jitter
jitter-full = Full jitter
jitter-equal = Equal jitter
jitter-decorrelated = Decorrelated

picture = The same clients under four kinds of backoff
head-backoff = Backoff
head-peak = Peak
head-calls = Calls
head-finish = Done in
left = { $count } left
chart-clients = Clients
chart-server = Served
chart-retries = Retries in each { $bin }, to { $charted } s
backing-off = backing off
admitted = let in

explain-room = The server has room for all { $clients } at once. Nobody retries, so jitter changes nothing.
explain-waves = With no jitter, those refused together return together: it takes { $calls } calls and { $finish }.
explain-helps = Full jitter fills the gaps, and needs { $calls } calls and { $finish }.
explain-mixed = Here full jitter does not save both calls and time: it needs { $calls } calls and { $finish }.
explain-peak = In the worst { $bin } there are { $full } retries with full jitter, and { $none } with none.
explain-hidden = Bars { $bin } wide hide its lower peak: it reads { $full } against { $none }, but in 10 ms bars it is { $fine_full } against { $fine_none }.

column-backoff = Backoff
column-peak = Most retries in 10 ms
column-bar = Most retries in one bar
column-calls = Calls
column-finish = Last client served after
