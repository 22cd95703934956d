# The learner's own lane in the boundary-burst lab. Fetched only when it is asked for.

own-starter = You have not changed the challenge’s starter yet, so this lane has its bugs.
own-given = Your code gets one key, a capacity of { $capacity } and a refill of { $rate } a second: the limit ÷ 60, rounded down to three decimals. Times are rounded down to whole milliseconds, so a right bucket may differ from the lab’s by one request.
own-unknown = Your bytes are not measured, and “≥” marks the best minute found, not a proven limit.
own-fault = Your limiter could not finish, so it has no lane. { $fault }
own-fault-at = Your limiter stopped at line { $line }, so it has no lane. { $fault }
