hint-no-bound-line = On a line just before self.waiting.append, add: if len(self.waiting) >= self.capacity: return self._shed(job)
hint-no-time-to-serve-line = In next(), make the test: if waited + self.service_ms <= self.timeout_ms:
hint-checks-wait-line =
    End __init__ with: self.checks = deque()
    Start offer() with: if job.kind == "health": return self.checks.append(job)
    Start next() with: if self.checks: return self.checks.popleft()
hint-no-retry-after-line =
    At the top, add: import math
    In _shed(), put this between the braces: "Retry-After": str(math.ceil(self.retry_after_ms / 1000))
hint-other-line = Print job.id wherever a job joins or leaves a deque. Each must end in one return or one refuse().
