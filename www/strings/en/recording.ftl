# Recorded traffic: questions about a CSV, how it was read, and why it could not be.

## Questions

recording-ask-column = Which column holds the requests?
recording-column-named = { $name } (such as { $example })
recording-column-unnamed = Column { $number } (such as { $example })
recording-column-sum = All of them, added up
recording-ask-unit = Line { $line } has “{ $found }”. What does that count?
recording-per-second = Requests a second
recording-per-minute = Requests a minute
recording-per-interval = Requests in each interval of { $step }
recording-ask-decimal = Line { $line } has “{ $found }”. Which number is that?
recording-mark-thousands = { $value }: the mark separates thousands
recording-mark-decimal = { $value }: the mark starts the decimals
recording-ask-date-order = Line { $line } has “{ $found }”. Which comes first in that date?
recording-day-first = The day
recording-month-first = The month
recording-ask-repeats = Lines { $other } and { $line } differ, but both are for { $found }. What should be done with such rows?
recording-repeats-sum = Add them up: they are different servers or routes
recording-repeats-mean = Take their mean: they measure the same traffic
recording-repeats-highest = Keep the highest

## How it was read

recording-note-read = Read as { $count } values, one every { $step }, from { $from } to { $to }.
recording-note-start = The data starts on line { $line }. What is above it was taken as a title or a header.
recording-note-reversed = The newest row came first, so the order was reversed.
recording-note-sorted = The rows were not in order of time, and were sorted.
recording-note-midnight = The times have no date, and were taken to pass midnight on line { $line } ({ $found }).
recording-note-uneven = The rows are unevenly spaced, first on line { $line } ({ $found }). Each was moved to the nearest step, and those that share a step were averaged.
recording-note-partial-sum = Some rows lack a value in only some columns, first on line { $line }. Those cells were added as 0.
recording-note-repeats =
    { $count ->
        [one] One row repeats the time of another, and was merged with it.
       *[other] { $count } rows repeat the time of another, and were merged with it.
    }
recording-note-trimmed =
    { $count ->
        [one] One row at the start or the end has no value, and was left out.
       *[other] { $count } rows at the start or the end have no value, and were left out.
    }
recording-note-gaps =
    { $count ->
        [one] One value was missing, and was filled in on a straight line between its neighbours.
       *[other] { $count } values were missing, and were filled in on a straight line between their neighbours.
    } The longest gap is { $longest }.

## The text

recording-empty = The recording is empty.
recording-not-text = This is not UTF-8 text. Export it again as “CSV UTF-8”, or copy the cells and paste them.
recording-no-times = No column of times was found. Each row needs a time, such as 2026-12-25 10:00:00, 10:00 or 1798192800, and a number, with a comma, a semicolon or a tab between them.
recording-no-numbers = There are times, but no column of requests beside them. It should hold numbers such as 1200 or 1.2K req/s.
recording-too-short = A recording needs values at two different times, or more.

## A row

recording-open-quote = Line { $line }: a quote opens and is not closed on that line.
recording-extra-cells = Line { $line } has { $count } cells, where { $expected } were expected. If a number or a date holds a comma, put it in double quotes.
recording-no-time = Line { $line } has no time.
recording-bad-time = Line { $line }: “{ $found }” cannot be read as a time. Write it like 2026-12-25 10:00:00, or remove the line.
recording-bad-date = Line { $line }: the date in “{ $found }” is not in the calendar, or has its day and month the other way round from the other rows.
recording-mixed-times = Line { $line }: “{ $found }” cannot be placed among the rows above. Give every row a date or none, and every row a time zone or none.
recording-needs-date = Line { $line }: “{ $found }” is out of order, and without a date it could belong to another day. Sort the rows, or add dates.
recording-bad-number = Line { $line }: “{ $found }” cannot be read as a number of requests. Correct it, or empty the cell to have it filled in.
recording-negative = Line { $line }: “{ $found }” is negative, and a number of requests cannot be.

## Limits

recording-too-large = The recording is too large. The limit is { $megabytes } MB.
recording-too-many-rows = The recording has more than { $limit } rows. Export a shorter stretch, or a longer interval.
recording-too-wide = Line { $line } has more than { $limit } columns. Export only the time and the requests.
recording-too-long = From line { $first } to line { $last } is more than { $limit } days. Check those two times, or export a shorter stretch.
recording-too-many-steps = At one value every { $step }, with its gaps filled in, the recording has more than { $limit } values. Export a shorter stretch, or a longer interval.
