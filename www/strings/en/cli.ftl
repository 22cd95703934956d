# The `goodput` command.

cli-about = A hands-on course on rate limits, retries, queues and back-pressure.
cli-whole-number = Use a whole number from 0 to { $most }.

cli-grade = grade submissions; exits 0 for a pass, 1 for a fail, 2 for an error
cli-grade-files = TypeScript or Rust (.rs) files, each a whole submission
cli-grade-challenge = the challenge that they answer
cli-grade-format = how to print the reports
cli-grade-seed = the seed of the random traffic
cli-grade-watch = grade each file again whenever it is saved
cli-watching = Waiting for the next save (Ctrl+C stops it)

cli-verdict-pass = { $file }: pass, all { $total } requirements hold (seed { $seed })
cli-verdict-fail = { $file }: fail, { $passed } of { $total } requirements hold (seed { $seed })
cli-verdict-error = { $file }: error, it could not be graded
cli-at-line = Line { $line }: { $message }
cli-expected = Expected: { $answer }
cli-actual = Received: { $answer }
cli-explained = Explained by { $id }: { $mistake }
cli-mistakes = Mistakes recognised:
cli-logs = Console:
cli-logs-cut = Console (cut short):

fault-no-rust = Only the token-bucket challenge can be answered in Rust. Use TypeScript for this one.
fault-no-rustc = Grading Rust needs rustc, and none on PATH works. Install Rust from https://rustup.rs, then run: rustup target add wasm32-unknown-unknown
fault-no-wasm-target = Your rustc cannot build Wasm yet. Run: rustup target add wasm32-unknown-unknown
fault-compile =
    It does not compile.
    { $detail }
fault-compiler-timeout = The compiler was still running after { $limit } seconds, and was stopped.
fault-interface =
    The tests cannot call it. They need a pub struct TokenBucketLimiter with:
    pub fn new(capacity: u32, refill_per_second: f64) -> Self
    pub fn take(&mut self, key: &str, now: Duration) -> Result<(), Duration>

    { $detail }
fault-wasm-import = Your code needs { $detail } from outside itself. A submission is run with no imports.
fault-panic = Your code panicked: { $detail }
fault-trap = Your code aborted without a panic ({ $detail }).

cli-export = write files to work on elsewhere
cli-starter = write a challenge’s starter, to repair in your own editor
cli-starter-folder = the folder to write to; no file in it is replaced
cli-starter-lang = the programming language
cli-starter-challenge = the challenge
cli-starter-exists = { $file } is already there, so nothing was written. Choose another folder.
cli-starter-unwritable = The starter cannot be written to { $folder } ({ $reason }).
cli-starter-written = Repair { $file }. { $readme } says how to test it.
cli-readme-task = `{ $file }` has bugs. Repair it, keeping it one file with the same interface, until all of these hold:
cli-readme-test = There is a test for each. One that fails tells the smallest case that it found:
cli-readme-grade = To have it graded each time you save:
cli-readme-command = If `goodput` is not on your PATH, use `node` and the path of the course’s `dist/cli/goodput.js` in its place.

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
