-attempts = max_attempts
-base = options.base
-cap = options.cap
-worth-retrying = is_worth_retrying
-real-clock = Instant::now()

mistake-own-random = O jitter não vem do random() do runtime, então nenhum teste consegue escolher os sorteios.
mistake-overflow = Depois de muitas tentativas, a conta estoura. 2_u32.pow(32) não cabe, nem uma Duration que dobra sem parar. Use os métodos saturating_.
mistake-sleeps-in-seconds = Toda espera é 1.000 vezes mais curta do que deveria. Procure uma Duration lida em uma unidade e criada em outra.

retry-settings = max_attempts { $attempts }, base { $base } ms, cap { $cap } ms, { $deadline }, { $chance }

fault-interface =
    Os testes não conseguem chamar seu código. Eles precisam de Reply, Options e Runtime como no código inicial, e de:
    pub fn retry(call: impl FnMut() -> Reply, options: &Options, runtime: &mut impl Runtime) -> Reply

    { $detail }
