hint-no-bound-line = Just before this.waiting.push, add: if (this.waiting.length >= this.options.capacity) return this.shed(job);
hint-no-time-to-serve-line = In next(), make the test: if (waited + this.options.serviceMs <= timeoutMs) return entry.job;
hint-checks-wait-line =
    Add a field: private checks: Job[] = [];
    Start offer() with: if (job.kind === "health") return void this.checks.push(job);
    Start next() with: if (this.checks.length > 0) return this.checks.shift();
hint-no-retry-after-line = In shed(), put this between the braces of headers: "Retry-After": String(Math.ceil(this.options.retryAfterMs / 1000))
hint-other-line = Log job.id wherever a job joins or leaves a list. Each must end in one return or one refuse().
