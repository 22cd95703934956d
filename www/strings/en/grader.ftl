# What the grader says, in a page and on the command line.

challenge-unknown = There is no challenge called “{ $name }”. Choose from: { $known }.

fault-no-file = There is no such file.
fault-unreadable = The file could not be read: { $detail }
fault-empty = The file is empty.
fault-not-text = This is not a UTF-8 text file. If it is an archive, unpack it. If it is source, save it as UTF-8.
fault-too-large = The file is larger than the limit of { $limit } bytes.
fault-syntax = Syntax error: { $detail }
fault-import = An import is not allowed: a submission is one file that stands alone. Only types may be imported.
fault-namespace = The namespace { $detail } holds values, which are lost when types are stripped. Move them to the top level.
fault-no-python = This copy of the course was made without Python, so it cannot run this file.
fault-no-module = There is no module { $detail } here. A submission is one file, which may import these: { $kind }.
fault-deadlock = Your code waits for a lock that it already holds, or for a queue or an event. There is only one thread, so it would wait for ever.
fault-exception = Your code threw an exception: { $detail }
fault-no-timers = There is no { $detail } here, on purpose: the clock is fake, so that tests can skip hours. To wait, use the sleep() that you are given. If you are given none, read now() at each call and work out what has happened since the last.
fault-no-system = There is no { $detail } here, on purpose: the sandbox has no files, network or system. For the time use the now() that you are given, for chance random(), and to print console.log.
fault-steps = Your code passed the limit of { $limit } steps in one call. Look for an endless loop. The clock is fake, so a loop that waits for it never ends.
fault-slow = Your code passed the limit of { $limit } steps for all the tests together, even with the long ones cut short. Look for a loop that runs thousands of times on every call.
fault-memory = Your code ran out of memory: the limit is { $limit } MiB. Look for something that grows without end.
fault-stack = Your code overflowed the stack: the limit is { $limit } KiB. Look for endless recursion.
fault-timeout = Your code was still running after { $limit } seconds, and was stopped. Look for an endless loop.
fault-crash = Your code crashed the JavaScript engine that was running it.

tests-cut-short = { $count ->
        [one] 1 long test was
       *[other] { $count } long tests were
    } cut short, since the code takes many steps, and judged up to that point. Speed is no requirement.
