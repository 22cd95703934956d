# Rewords grader.ftl for a submission in Python.

fault-exception = Your code raised { $detail }
fault-no-timers = There is no { $detail } here, on purpose: there is one thread, and the clock is fake, so that tests can skip hours. To wait, use the sleep() that you are given. If you are given none, read now() at each call and work out what has happened since the last.
fault-no-system = Your code called the system ({ $detail }), and the sandbox has no files, network or keyboard. For the time use the now() that you are given, for chance random(), and to see a value print().
fault-stack = Your code’s calls went too deep: the limit is { $limit }, or fewer through a built-in function. Look for endless recursion.
fault-crash = Your code crashed the Python interpreter that was running it.
