hint-no-bound-line = Antes de enfileirar trabalho: se this.waiting.length >= this.options.capacity, chame this.shed(job) em vez disso.
hint-no-time-to-serve-line = Teste waited + this.options.serviceMs <= timeoutMs.
hint-checks-wait-line = Em offer(), ponha os health checks em this.checks. Comece next() com: if (this.checks.length > 0) return this.checks.shift();
hint-no-retry-after-line = Defina o cabeçalho "Retry-After" como String(Math.ceil(this.options.retryAfterMs / 1000)).
hint-other-line = Imprima job.id sempre que um job entrar ou sair de uma lista. Cada um deve terminar em um return ou um refuse().
