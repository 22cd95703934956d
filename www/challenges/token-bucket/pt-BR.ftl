untested-never-allows = Não testado, pois seu limitador negou todas as chamadas.
untested-never-denies = Não testado, pois seu limitador permitiu todas as chamadas.
untested-no-burst = Não testado, pois nenhuma chave nova recebeu sua capacidade e depois foi negada.
untested-one-answer-for-all = Não testado, pois nenhuma chave foi permitida enquanto outra era negada.
untested-no-refill = Não testado, pois nenhum balde foi visto enchendo aos poucos.
untested-no-waiting = Não testado, pois nenhum cliente esperou por um token, entrou e foi negado de novo.

mistake-shared-bucket = Todas as chaves usam o mesmo balde.
mistake-no-cap = A reposição passa da capacidade do balde.
mistake-lost-fractions = Cada reposição é arredondada para baixo, e o resto é jogado fora.
mistake-wrong-wait = A espera é o tempo até o balde encher, e não até o próximo token.
mistake-shared-refill-time = Cada chave tem seus tokens, mas todas dividem o mesmo instante de reposição. A chamada de uma chave gasta o tempo que as outras tinham acumulado.
mistake-plain-object = Os baldes ficam em um objeto comum, que já tem propriedades como constructor e __proto__. Use um Map.
mistake-starts-empty = Uma chave nova começa com o balde vazio, e não cheio.
mistake-half-kept-fraction = O instante de reposição pula para agora sempre que um token inteiro é ganho, então a fração além desse token ainda se perde.
mistake-real-clock = O código nunca chama o now() que recebeu, então o tempo não passa. { -real-clock } e afins ficam parados nestes testes.
mistake-rate-per-millisecond = A reposição é 1.000 vezes rápida demais: a taxa é por segundo, e o relógio está em milissegundos.
mistake-denial-spends = Uma chamada negada ainda tira do balde, então um cliente que insiste nunca ganha um token.
mistake-whole-token-wait = A espera é sempre a de um token inteiro. A parte que o balde já tem não é contada.
mistake-wait-in-seconds = A espera está em segundos, e { -wait } é em milissegundos.
mistake-wait-rounded-down = A espera pode ser arredondada para baixo, então um cliente que a obedece volta cedo demais. Arredonde para cima.
mistake-allowed-call-waits = Uma chamada permitida informa uma espera. Deveria informar 0.
mistake-rounding = O arredondamento muda o número de tokens. Guarde a fração exata, e cuidado ao somar em ponto flutuante um intervalo como um terço de segundo.
mistake-fixed-window = Isto é uma janela fixa: toda a cota volta de uma vez. Um balde a recupera aos poucos.
mistake-sliding-log = Isto é um log deslizante: cada chamada volta uma janela depois de feita. Um balde ganha tokens em ritmo constante, seja como for que foram gastos.
mistake-evicted-too-soon = Quando chegam muitas chaves, uma antiga é descartada antes de o balde encher, e volta com um balde cheio. Só é seguro esquecer um balde cheio.
mistake-expired-too-soon = Uma chave ociosa expira antes de o balde encher, e volta com um balde cheio. Encher leva capacidade ÷ taxa segundos.
mistake-idle-overflow = Depois de muito tempo ociosa, a reposição estoura, e o balde não fica cheio. Operadores de bits, como | 0, guardam só 32 bits.
mistake-shared-limiters = Dois limiters dividem os mesmos baldes. Um campo estático, ou uma variável fora da classe, pertence a todos.
mistake-whole-seconds = Só segundos inteiros rendem tokens, então uma chave que esperou 900 ms não ganhou nada.

note-clock-back-mints = Se o relógio volta e depois é acertado, o mesmo tempo é pago duas vezes, e um balde vazio ganha tokens de graça.
note-clock-back-locks-out = Se o relógio volta uma hora, um cliente com tokens de sobra é negado.
note-clock-back-crashes = Se o relógio volta, take() falha em vez de responder.
note-never-forgets = Milhares de clientes vieram uma vez e foram embora, e a memória só cresceu. Um balde cheio pode ser esquecido.
note-scans-keys = Cada chamada percorre todas as chaves, então o limitador fica lento justo quando tem mais clientes.

limiter-settings = capacity { $capacity }, { -rate } { $rate }, criado quando now() era { $start }
limiter-pair = Limiter 1: { $first }. Limiter 2: { $second }
limiter-answer = { $decision ->
    [allowed] permitida
   *[denied] negada
}, { -wait } { NUMBER($wait, maximumSignificantDigits: 12) }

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
calls-by-clients = { $gap ->
    [0] Em { $at } ms
   *[other] A cada { $gap } ms, de { $at } a { $until } ms
}, { $call } e cada cliente até { $last }, uma vez cada: { call-decision }
call-wrong = Em { $at } ms, { $call }: { call-decision } ← a resposta errada
call-stopped = Em { $at } ms, { $call } ← parou aqui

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
wrong-no-wait = A espera de uma negação deve ser maior que 0, ou o cliente volta na mesma hora.
wrong-denied-wait = A espera está errada. O balde deveria ter { tokens-held }, então o próximo token inteiro vem em { NUMBER($wait, maximumFractionDigits: 6) } ms.

because-other-keys = { $fact } Sem as chamadas das outras chaves, a resposta é diferente.
because-other-limiter = { $fact } Sem o outro limiter, a resposta é diferente.
because-denials = { $fact } Sem as chamadas negadas antes, a resposta é diferente.
because-overflow = { $fact } O que a reposição rende com o balde cheio se perde, até a fração de um token.

fault-with-key = { $cause } (A chave era { $key }.)
fault-contract = { $kind ->
    [no-export] O arquivo não exporta uma classe chamada TokenBucketLimiter. Escreva: export class TokenBucketLimiter
    [no-take] TokenBucketLimiter não tem o método take(key).
    [async-answer] Resposta malformada: take() retornou uma promise. Ele precisa responder na hora, então não pode ser async.
    [bad-answer] Resposta malformada: take() retornou { $detail }, e não um objeto com allowed e { -wait }.
    [bad-allowed] Resposta malformada: allowed deve ser true ou false, mas era { $detail }.
   *[bad-wait] Resposta malformada: { -wait } deve ser um número finito, mas era { $detail }.
}

story-setting = Capacidade { $capacity }, { $rate ->
        [1] 1 token
       *[other] { $rate } tokens
    } por segundo: { $calls }.
story-count = { $count ->
        [1] uma chamada
        [2] duas chamadas
        [3] três chamadas
       *[other] { $count } chamadas
    }
story-calls = { story-count } em { $at } s
story-calls-by = { story-count } de { $key } em { $at } s
story-calls-on = { story-count } de { $key } no limiter { $limiter } em { $at } s
story-then = { $before }, { $next }
story-many = { $count } chamadas, a última em { $at } s
story-wait = Você mandou esperar { NUMBER($said, maximumSignificantDigits: 12) } ms; o próximo token chega em { NUMBER($wait, maximumFractionDigits: 6) } ms.
story-no-wait = Você negou a última, mas mandou esperar { NUMBER($said, maximumSignificantDigits: 12) } ms.
story-allowed-to-wait = Você permitiu a última, mas mandou esperar { NUMBER($said, maximumSignificantDigits: 12) } ms; uma chamada permitida espera 0.
story-allowed = Você permitiu a última; o balde dela tem { tokens-held }.
story-denied = Você negou a última; o balde dela tem { tokens-held }.

sketch-tokens = Tokens
sketch-wait = espera { $wait } ms

hint-shared-bucket-where = Siga a chave de take() até { -bucket-for }. Onde ela é usada?
hint-shared-bucket-idea = Cada chave precisa do seu próprio balde, criado cheio na primeira vez que ela aparece. Um Map aceita qualquer string como chave; um objeto comum, não.
hint-no-cap-where = Veja o que { -refill } faz depois de muito tempo sem chamadas.
hint-no-cap-idea = O balde tem um tamanho. O que é ganho enquanto ele está cheio transborda.
hint-lost-fractions-where = Em { -refill }, calcule o que é ganho em 300 ms, a 1 token por segundo. Depois veja o que acontece com { -refilled-at }.
hint-lost-fractions-idea = O 0,3 de token some no arredondamento, e o tempo que o rendeu é esquecido. Os tokens não precisam ser inteiros.
hint-wrong-wait-where = Veja o que uma negação conta como faltando.
hint-wrong-wait-idea = O cliente precisa de um token para entrar, não de um balde cheio.
hint-other-where = Pegue a primeira história abaixo e siga as chamadas pelo seu código, à mão. Com { -print } você vê os tokens a cada chamada.
hint-other-idea = Toda chamada faz três coisas, nesta ordem: soma o que foi ganho desde a última, limita à capacidade e tira um token, se houver. Uma negação não muda mais nada.

load-setting = Cinco clientes enviam { $usual } requisições por segundo cada a { $workers } workers, que atendem { $capacity } por segundo no total. Então um deles envia { $peak } por segundo durante { $length }. O limiter recebe capacidade { $burst } e reposição de { $rate } por segundo. Quem chama espera até { $timeout }.
load-summary = Falharam { $failed } das { $polite } requisições dos clientes educados. De todas as { $offered }: { $served } a tempo, { $late } tarde demais, { $refused } negadas, { $left } ainda em curso.
load-telling = Falhas dos clientes educados, total
load-rush = enxurrada
