# The course page, and what surrounds a lesson's text.

site-name = Goodput
site-tagline = A hands-on course on keeping a service alive under load
skip-to-content = Skip to the content
footer-privacy = Everything runs in your browser. Your answers stay on this device.
needs-script = Turn on JavaScript to use this part.
dismiss = Dismiss

start-course = Start: { $lesson }
continue-course = Continue: { $lesson }
lessons = Lessons
standalone-labs = On your own
about-course = How it works
lesson-number = Lesson { $number }
minutes = { $minutes } min
minutes-range = { $least }–{ $most } min
lesson-progress = { $done } of { $total } solved
lesson-current = You are here

outcomes = You will be able to
depth = Depth
depth-simple = Simple
depth-medium = Medium
depth-complex = Complex
depth-simple-about = The intuition
depth-medium-about = Adds the arithmetic
depth-complex-about = Adds what bites in production
folded-away = Folded away at this depth

kind-lab = Lab
kind-question = Question
kind-challenge = Challenge
assumption = Assumption
show-explanation = Show the explanation

decision = The decision
decision-options = The options
decision-decides = What decides
decision-gives-up = What we give up
decision-changes-mind = What would change our mind
further-reading = Further reading

lesson-navigation = More of the course
previous-lesson = Previous
next-lesson = Next
all-lessons = All lessons
back-to-course = Back to the course
