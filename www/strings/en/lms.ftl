# The page that an LMS opens, and what the course's pages say differently inside it.

lms-course = The course
lms-standing = Your standing
lms-waiting = Loading the course. If it does not appear, turn on JavaScript and open it from your learning platform.
lms-solved = { $solved } of { $exercises } solved
lms-complete = Complete: { $solved } of { $exercises } solved
lms-pass-mark = Pass mark: { $passMark }%
lms-passed = Passed
lms-next = First unsolved
lms-absent = This tab is not connected to your learning platform. What you do here is not reported, and is gone when you close it. For credit, open the course from the platform.
lms-ended = Your learning platform has ended this visit. Your work is kept in this browser, and is reported when you open the course from the platform again.
lms-newer = Your progress was saved by a newer version of this course, and has been left as it is. What you do here is not reported. Tell your instructor.
lms-not-saved = Your learning platform has not taken your latest work. Keep this tab open: it will be sent again.
lms-no-copy = This browser cannot save. Your results reach your learning platform, but long drafts may not, so download your code before you leave.
lms-privacy = Everything runs in your browser. Your results, answers and short drafts go to your learning platform.
lms-progress-lead = Your learning platform keeps your results. Flags and long drafts stay in this browser: to move them, export them to a file.
