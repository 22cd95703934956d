question-choice = Choose one
question-blank =
    { $count ->
        [one] Fill in the blank
       *[other] Fill in the blanks
    }
question-predict = Predict
question-estimate = Estimate
question-blank-label =
    { $count ->
        [one] Blank
       *[other] Blank { $number } of { $count }
    }
question-answer-label = Your answer
question-tolerance = Within { $percent }% counts as right.
question-check = Check
question-reveal = Show the answer
question-again = Again, with new numbers
question-renewed = The question has new numbers.
question-not-renewed = The new numbers could not be fetched. Check your connection and try again.
question-outdated = This question has changed since you answered it. Your result is kept.
question-right = Right
question-wrong = Not yet
question-try-again = Have another go.
question-blank-right = This one is right.
question-revealed = The answer
question-quantity = { $value } { $unit }
question-damaged = This question is damaged, so it cannot be marked. Reloading may help.

## Wrong answers that have no explanation of their own

answer-too-low = { NUMBER($value, maximumSignificantDigits: 9) } { $unit } is too low.
answer-too-high = { NUMBER($value, maximumSignificantDigits: 9) } { $unit } is too high.
answer-wrong-case = Only the letter case is wrong. Code is case-sensitive.
answer-does-not-fit = “{ $answer }” is not what goes here.

## Answers that cannot be read

answer-not-counted = That did not count as a try.
answer-no-choice = Choose an option first.
answer-empty-blank = Fill in the blank first.
answer-empty-blanks = Fill in every blank first.
answer-too-long = That is over { $limit } characters. The answer is much shorter.
answer-no-number = Type a number, in digits.
answer-several-numbers = Give one number, not a range or a calculation.
answer-separators = The separators in “{ $number }” do not make one number. Write it like { $example }.
answer-ambiguous-m = “{ $word }” could mean minutes, milliseconds or millions. Write min or ms, or give all the digits.
answer-missing-unit = The last number needs its unit, as in 1 h 30 min.
answer-not-a-time = “{ $word }” is a unit of time, and this question does not ask for a time.
answer-needs-a-time = This question asks for a time, not a count or a rate.
answer-needs-a-rate = This needs a rate, not a length of time. For a rate, put / or “per” before “{ $word }”.
answer-not-a-rate = “{ $word }” makes this a rate, and no rate is asked for here.
answer-other-per = What is asked for is not a number for each “{ $word }”.
answer-per-what = Nothing follows “{ $word }”. Say per what, or give the number alone.
answer-repeats-code = Part of that is already in the code. Type only what goes in the blank.
answer-unknown-word = “{ $word }” is not a unit that this question knows. The number alone will do.

## Words that may go with a number, between spaces. Case, accents and the s of a plural do not count.
## Symbols such as ms, h, k and M work in every language.

answer-words-microsecond = microsecond usec microssegundo
answer-words-ms = msec milli millisecond mseg milissegundo milisegundo
answer-words-s = sec second seg segundo
answer-words-min = minute minuto
answer-words-h = hr hrs hs hour hora
answer-words-d = day dia
answer-words-week = week semana
answer-words-per-s = rps qps tps mps cps ps
answer-words-per-min = qpm tpm
answer-words-per-h = hourly
answer-words-per-d = daily diário diária diariamente
answer-words-thousand = thousand mil milhar milhares
answer-words-million = million mn mi milhão milhões
answer-words-billion = billion bn bi bilhão bilhões
answer-words-percent = percent cent pct porcento cento
answer-words-noun = request req r call attempt query queries q token message msg time p
answer-words-per = per each every por cada
answer-words-article = a an one ao
answer-words-of = of in
answer-words-filler = about around roughly approx approximately circa ca nearly almost ish some exactly just only still all and them the total allowed accepted admitted pass passed get go through are is it it's that's be will would prints answer i think maybe at to on for out average
