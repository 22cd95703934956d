# What a challenge says about a run. It is fetched with the grader.

tutor-left = { $count ->
        [one] 1 known mistake left
       *[other] { $count } known mistakes left
    }
tutor-none-left = No mistakes left
tutor-unknown = No known mistake fits
tutor-unknown-detail = Your answers match none of the mistakes that the tests can name. Start from the first story below.
tutor-name = { $count ->
        [one] Name it
       *[other] Name them
    }
tutor-breaks = { $count ->
        [0] Seen in your answers
        [one] Fails 1 requirement
       *[other] Fails { $count } requirements
    }
tutor-fixed = Just fixed:
tutor-gone = No longer seen.
tutor-cause = { $count ->
        [0] Mistake { $letter } fails this.
       *[other] Mistake { $letter } fails this, and also { $others }.
    }
tutor-no-cause = No known mistake explains this one by itself.

tutor-hint = Hint { $number } of { $total }
tutor-hint-where = Where to look
tutor-hint-idea = The idea
tutor-hint-line = The line

tutor-solution = The model solution
tutor-solution-show = Show the model solution
tutor-solution-compare = Compare with the model solution
tutor-solution-key = Lines marked − are only in your code, and lines marked + only in the model. It is one right answer of many.
tutor-solution-added = Only in the model:
tutor-solution-removed = Only in your code:
tutor-close = Close

tutor-timeline = Timeline
tutor-calls-before = The calls that led to it
tutor-row-expected = Expected
tutor-row-actual = Your code
tutor-difference = first difference
tutor-picture = A timeline of this story. The answers first differ at { $at }. Expected: { $expected }. Your code: { $actual }.

## A timeline's key. A challenge may reword these in its own strings.

tutor-fate-served = accepted
tutor-fate-rejected = refused
tutor-fate-timed-out = timed out
tutor-fate-wasted = wasted
tutor-fate-retried = retried
tutor-fate-waiting = waiting

## After a pass

tutor-notes = In production
tutor-notes-detail = The contract allows these, so they change no mark. In a real service, they would hurt.
tutor-note-passage = Read why
