# The `goodput` command.

cli-about = A hands-on course on rate limits, retries, queues and back-pressure.
cli-whole-number = Use a whole number from 0 to { $most }.

cli-grade = grade submissions; exits 0 for a pass, 1 for a fail, 2 for an error
cli-grade-files = TypeScript files, each a whole submission
cli-grade-challenge = the challenge that they answer
cli-grade-format = how to print the reports
cli-grade-seed = the seed of the random traffic

cli-verdict-pass = { $file }: pass, all { $total } requirements hold (seed { $seed })
cli-verdict-fail = { $file }: fail, { $passed } of { $total } requirements hold (seed { $seed })
cli-verdict-error = { $file }: error, it could not be graded
cli-at-line = Line { $line }: { $message }
cli-expected = Expected: { $answer }
cli-actual = Received: { $answer }
cli-mistakes = Mistakes recognised:
cli-logs = Console:
cli-logs-cut = Console (cut short):

cli-simulate = run a scenario and print its figures; exits 2 for an error
cli-simulate-file = a scenario in JSON, or - for standard input
cli-simulate-format = how to print the figures
cli-simulate-no-file = There is no such file.
cli-simulate-unreadable = It cannot be read ({ $reason }).
cli-simulate-stdin = standard input
cli-simulate-progress = Simulating: { $percent }% (Ctrl+C stops it)
cli-in-file = { $file }: { $message }

cli-serve = serve the course to this computer only
cli-serve-port = the port; 0 picks a free one (default: { $port }, or a free one if that is taken)
cli-serve-no-site = There is no built site in { $site }. Run npm run build first.
cli-serve-failed = Port { $port } cannot be used ({ $reason }). Choose another with --port.
cli-serving = Goodput is at { $url } (Ctrl+C stops it)
