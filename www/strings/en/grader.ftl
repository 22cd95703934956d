# What the grader says, in a page and on the command line.

challenge-unknown = There is no challenge called “{ $name }”. Choose from: { $known }.

fault-no-file = There is no such file.
fault-unreadable = The file could not be read: { $detail }
fault-empty = The file is empty.
fault-not-text = This is not a UTF-8 text file. If it is an archive, unpack it. If it is source, save it as UTF-8.
fault-too-large = The file is larger than the limit of { $limit } bytes.
fault-syntax = Syntax error: { $detail }
fault-import = An import is not allowed: a submission is one file that stands alone.
fault-namespace = The namespace { $detail } holds values, which are lost when types are stripped. Move them to the top level.
fault-exception = Your code threw an exception: { $detail }
fault-steps = Your code passed the limit of { $limit } steps. Look for an endless loop, or for a scan of all that it holds on every call. The clock is fake, so a loop that waits for it never ends.
fault-memory = Your code ran out of memory: the limit is { $limit } MiB. Look for something that grows without end.
fault-stack = Your code overflowed the stack: the limit is { $limit } KiB. Look for endless recursion.
fault-timeout = Your code was still running after { $limit } seconds, and was stopped. Look for an endless loop.
fault-crash = Your code crashed the JavaScript engine that was running it.
