# The challenge element. What the grader itself says is in grader.ftl, and the tutor in tutor.ftl.

challenge-editor = Code of { $file }
challenge-run = Run the tests
challenge-shortcut = Ctrl + Enter
challenge-shortcut-mac = ⌘ Enter
challenge-to-lab = Try it in the lab
challenge-under-load = Watch it under load
challenge-language = Programming language
challenge-fetching = Fetching Python, { $megabytes } MB. It is kept for next time.
challenge-open = Open a file
challenge-download = Download
challenge-reset = Reset
challenge-undo = Undo
challenge-was-reset = Back to the starter.
challenge-was-replaced = The code was replaced.

challenge-idle = { $total } requirements
challenge-idle-detail = Run the tests to see which of them hold.
challenge-done = Passed on your last run
challenge-done-detail = Change the code and run the tests as often as you like.
challenge-running = Running the tests…
challenge-running-detail = The clock is fake, so nothing has to wait.
challenge-pass = All { $total } requirements hold
challenge-pass-detail = Your code passed every directed case and the random traffic.
challenge-fail =
    { $passed ->
        [one] { $passed } of { $total } requirements holds
       *[other] { $passed } of { $total } requirements hold
    }
challenge-fail-detail = One bug can break several. Start with the first.
challenge-error = The tests could not finish
challenge-error-at = Stopped at line { $line }
challenge-go-to = Go to line { $line }
challenge-edited = The code has changed since this run.

challenge-requirements = Requirements
challenge-untested = Not tested
challenge-passed = Passed
challenge-failed = Failed
challenge-calls = Calls made
challenge-expected = Expected
challenge-returned = Returned
challenge-console = Console
challenge-console-cut = Your code wrote more than this. The rest is left out.

challenge-file-too-big = { $file } is larger than { $kilobytes } kB, so it was not opened. Your code is unchanged.
challenge-file-not-text = { $file } is not UTF-8 text. Save it as UTF-8 and open it again. Your code is unchanged.
challenge-file-empty = { $file } is empty, so it was not opened. Your code is unchanged.
challenge-file-foreign = { $file } is not in a language that this page runs ({ $known }). Your code is unchanged.
challenge-file-unreadable = { $file } could not be read. Your code is unchanged.
challenge-editor-failed = The editor could not be loaded. Check your connection, then reload.
challenge-grader-failed = The tests could not be loaded. Check your connection, then reload.

## Read aloud by the editor

challenge-completions = Completions
challenge-control-character = Control character
challenge-selection-deleted = Selection deleted
