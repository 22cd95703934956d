hint-no-bound-line = Logo antes de this.waiting.push, acrescente: if (this.waiting.length >= this.options.capacity) return this.shed(job);
hint-no-time-to-serve-line = Em next(), deixe o teste assim: if (waited + this.options.serviceMs <= timeoutMs) return entry.job;
hint-checks-wait-line =
    Acrescente um campo: private checks: Job[] = [];
    Comece offer() com: if (job.kind === "health") return void this.checks.push(job);
    Comece next() com: if (this.checks.length > 0) return this.checks.shift();
hint-no-retry-after-line = Em shed(), ponha isto entre as chaves de headers: "Retry-After": String(Math.ceil(this.options.retryAfterMs / 1000))
hint-other-line = Imprima job.id sempre que um job entrar ou sair de uma lista. Cada um deve terminar em um return ou um refuse().
