hint-no-bound-line = Before pushing work: if this.waiting.length >= this.options.capacity, call this.shed(job) instead.
hint-no-time-to-serve-line = Test waited + this.options.serviceMs <= timeoutMs.
hint-checks-wait-line = In offer(), push checks to this.checks. Start next() with: if (this.checks.length > 0) return this.checks.shift();
hint-no-retry-after-line = Set the header "Retry-After" to String(Math.ceil(this.options.retryAfterMs / 1000)).
hint-other-line = Log job.id wherever a job joins or leaves a list. Each must end in one return or one refuse().
