hint-no-bound-line = Numa linha logo antes de self.waiting.append, acrescente: if len(self.waiting) >= self.capacity: return self._shed(job)
hint-no-time-to-serve-line = Em next(), deixe o teste assim: if waited + self.service_ms <= self.timeout_ms:
hint-checks-wait-line =
    Termine __init__ com: self.checks = deque()
    Comece offer() com: if job.kind == "health": return self.checks.append(job)
    Comece next() com: if self.checks: return self.checks.popleft()
hint-no-retry-after-line =
    No topo, acrescente: import math
    Em _shed(), ponha isto entre as chaves: "Retry-After": str(math.ceil(self.retry_after_ms / 1000))
hint-other-line = Imprima job.id sempre que um job entrar ou sair de um deque. Cada um deve terminar em um return ou um refuse().
