# The frame around every lab.

lab = Lab
lab-name = Lab: { $title }
lab-reset = Reset
lab-more = More settings
lab-data = Link and data
lab-waiting = What happened, and why, appears here when the run ends.

lab-unknown = There is no lab named “{ $name }”.
lab-unknown-setting = This link names “{ $name }”, which this lab does not have. These are the usual settings.
lab-bad-value = This link is damaged: “{ $name }” cannot be “{ $value }”. These are the usual settings.
lab-link-too-long = This link is longer than { $limit } characters, so it was not read. These are the usual settings.
lab-link-newer = This link comes from a newer version of the course. These are the usual settings.
lab-too-many-inputs = A run holds at most { $limit } clicks. Reset the lab to start again.

transport-play = Play
transport-pause = Pause
transport-replay = Play again
transport-step = Step
transport-time = Time
transport-speed = Speed

guess-title = Predict.
guess-earlier = Earlier run.
guess-again = Guess again
guess-label = Your guess
guess-none = Slide to guess
guess-pending = The result comes at the end of the run.
guess-run = Run it
guess-skip = Skip and run
guess-yours = You: { $amount }
guess-truth = Result: { $amount }
guess-close = Well predicted.
guess-low = More than you guessed.
guess-high = Less than you guessed.

link-label = Link to this exact run
link-copy = Copy link
link-copied = Copied.
link-selected = The link is selected, ready to copy.
data-table = Data: { $lab }
data-csv = Download CSV

fate-rejected = rejected
