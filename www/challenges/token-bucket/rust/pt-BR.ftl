-rate = refill_per_second
-print = println!
-bucket-for = bucket_for()
-refill = take()
-refilled-at = refilled_at

requirement-retry-after-detail = Uma negação é um Err com o tempo até o próximo token inteiro.

mistake-wait-in-seconds = A espera é 1.000 vezes curta demais. Há segundos sendo passados a Duration::from_millis?
mistake-idle-overflow = Depois de muito tempo sem uso a reposição estoura, e o balde não fica cheio. Uma conversão como “as u32” só guarda 32 bits.
mistake-shared-limiters = Dois limiters dividem os mesmos baldes. Um static pertence a todos.

limiter-settings = capacity { $capacity }, refill_per_second { $rate }, num relógio que começa em { $start } ms
limiter-answer = { $decision ->
    [allowed] permitida, Ok(())
   *[denied] negada, Err({ NUMBER($wait, maximumSignificantDigits: 12) } ms)
}

fault-interface =
    Os testes não conseguem chamar seu código. Eles precisam de uma pub struct TokenBucketLimiter com:
    pub fn new(capacity: u32, refill_per_second: f64) -> Self
    pub fn take(&mut self, key: &str, now: Duration) -> Result<(), Duration>

    { $detail }
