requirement-burst = Uma rajada completa
requirement-burst-detail = Uma chave nova, seja qual for o nome, recebe exatamente sua capacidade em um instante. A chamada seguinte é negada.
requirement-per-key = Um balde por chave
requirement-per-key-detail = O tráfego de uma chave não muda as respostas de outra. Dois limiters não compartilham nada.
requirement-cap = Nunca mais que cheio
requirement-cap-detail = Por mais tempo que uma chave fique ociosa, ela recebe sua capacidade em um instante, e nada mais. Um balde cheio não guarda fração.
requirement-fractions = As frações se acumulam
requirement-fractions-detail = A fração de um token é guardada, então qualquer padrão de chamadas recebe o que a taxa rendeu.
requirement-retry-after = Uma espera honesta
requirement-retry-after-detail = Uma chamada negada informa os milissegundos até o próximo token inteiro. Uma permitida informa 0.
requirement-no-spend = Negar não custa nada
requirement-no-spend-detail = Depois de uma chamada negada, as respostas seguem como se ela nunca tivesse sido feita.

mistake-shared-bucket = Todas as chaves usam o mesmo balde.
mistake-no-cap = A reposição passa da capacidade do balde.
mistake-lost-fractions = Cada reposição é arredondada para baixo, e o resto é jogado fora.
mistake-wrong-wait = A espera é o tempo até o balde encher, e não até o próximo token.

challenge-unknown = Não existe desafio chamado “{ $name }”. Escolha entre: { $known }.

limiter-settings = capacity { $capacity }, refillPerSecond { $rate }, criado quando now() era { $start }
limiter-pair = Limiter 1: { $first }. Limiter 2: { $second }
limiter-answer = { $decision ->
    [allowed] permitida
   *[denied] negada
}, retryAfterMs { NUMBER($wait, maximumFractionDigits: 6) }

key-whole = "{ $key }"
key-shortened = "{ $start }…{ $end }" ({ $length } caracteres)
call-code = { $limiter ->
    [0] take({ $key })
   *[other] take({ $key }) no limiter { $limiter }
}
call-decision = { $decision ->
    [allowed] permitida
   *[denied] negada
}
calls-at-once = { $count ->
    [1] Em { $at } ms, { $call }: { call-decision }
   *[other] Em { $at } ms, { $call } { $count } vezes: { call-decision }
}
calls-spaced = A cada { $gap } ms, de { $at } a { $until } ms, { $call }: { call-decision } { $count } vezes
calls-omitted = … mais { $count ->
        [1] { $count } chamada
       *[other] { $count } chamadas
    } …
call-wrong = Em { $at } ms, { $call }: { call-decision } ← a resposta errada

tokens-held = { $tokens ->
    [0] 0 tokens
    [one] { NUMBER($tokens, maximumFractionDigits: 6) } token
   *[other] { NUMBER($tokens, maximumFractionDigits: 6) } tokens
}
wrong-new-key-over = Uma chave nova recebeu mais que sua capacidade em um instante.
wrong-new-key-under = Uma chave nova começa cheia, mas esta foi negada quando ainda tinha direito a { tokens-held }.
wrong-full-over = Depois de um tempo ociosa, a chave recebeu mais que sua capacidade em um instante.
wrong-full-under = O balde teve tempo de encher, mas a chave foi negada quando ainda tinha direito a { tokens-held }.
wrong-allowed = A chamada foi permitida, mas o balde deveria ter { tokens-held } e uma chamada custa 1.
wrong-denied = A chamada foi negada, mas o balde já deveria ter { tokens-held }.
wrong-allowed-wait = A chamada foi permitida corretamente, então a espera deveria ser 0.
wrong-denied-wait = A espera está errada. O balde deveria ter { tokens-held }, então o próximo token inteiro vem em { $wait } ms.
because-other-keys = { $fact } Sem as chamadas das outras chaves, a resposta é diferente.
because-other-limiter = { $fact } Sem o outro limiter, a resposta é diferente.
because-denials = { $fact } Sem as chamadas negadas antes, a resposta é diferente.
because-overflow = { $fact } O que a reposição rende com o balde cheio se perde, até a fração de um token.

fault-with-key = { $cause } (A chave era { $key }.)
fault-no-file = Esse arquivo não existe.
fault-unreadable = Não foi possível ler o arquivo: { $detail }
fault-empty = O arquivo está vazio.
fault-not-text = Este não é um arquivo de texto UTF-8. Salve o código TypeScript como UTF-8.
fault-too-large = O arquivo passa do limite de { $limit } bytes.
fault-syntax = Erro de sintaxe: { $detail }
fault-import = Não é permitido usar import: uma solução é um único arquivo, sem dependências.
fault-namespace = O namespace { $detail } contém valores, que se perdem quando os tipos são removidos. Mova-os para o nível superior.
fault-no-export = O arquivo não exporta uma classe chamada TokenBucketLimiter. Escreva: export class TokenBucketLimiter
fault-no-take = TokenBucketLimiter não tem o método take(key).
fault-exception = Seu código lançou uma exceção: { $detail }
fault-async-answer = Resposta malformada: take() retornou uma promise. Ele precisa responder na hora, então não pode ser async.
fault-bad-answer = Resposta malformada: take() retornou { $detail }, e não um objeto com allowed e retryAfterMs.
fault-bad-allowed = Resposta malformada: allowed deve ser true ou false, mas era { $detail }.
fault-bad-wait = Resposta malformada: retryAfterMs deve ser um número finito, mas era { $detail }.
fault-steps = Seu código passou do limite de { $limit } passos. Procure um loop infinito ou uma varredura de todas as chaves a cada chamada. O relógio fica parado durante uma chamada.
fault-memory = Seu código ficou sem memória: o limite é { $limit } MiB. Procure algo que cresce sem parar.
fault-stack = Seu código estourou a pilha: o limite é { $limit } KiB. Procure uma recursão infinita.
fault-timeout = Seu código ainda rodava depois de { $limit } segundos e foi interrompido. Procure um loop infinito.
fault-crash = Seu código derrubou o motor JavaScript que o executava.
