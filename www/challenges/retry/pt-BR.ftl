untested-never-retries = Não testado, pois seu código nunca fez uma segunda chamada.
untested-never-sleeps = Não testado, pois seu código nunca esperou por conta própria antes de um retry.
untested-never-backs-off = Não testado, pois suas esperas quase não crescem nem variam.
untested-never-grows = Não testado, pois suas esperas nunca cresceram, ou ficaram minúsculas.
untested-never-obeys = Não testado, pois seu código nunca esperou um Retry-After para chamar de novo.
untested-never-stops = Não testado, pois seu código nunca desistiu de uma espera que passaria do deadline.

mistake-retries-final = Todo erro gera retry, até um 400 ou 404, que vai ser igual na próxima vez.
mistake-no-jitter = As esperas não têm jitter, então os clientes que falham juntos voltam juntos.
mistake-no-cap = O teto continua dobrando depois de { -cap }.
mistake-ignores-retry-after = O Retry-After não muda a espera.
mistake-no-deadline = As chamadas continuam depois que o deadline passou.
mistake-gives-up-on-429 = O 429 é tratado como definitivo. Aqui, ele é o único 4xx que pede para você voltar mais tarde.
mistake-extra-attempt = Há uma chamada a mais: { -attempts } conta a primeira também.
mistake-missing-attempt = Há uma chamada a menos.
mistake-sleeps-after-last = O código dorme depois da última tentativa, quando não há mais o que esperar.
mistake-equal-jitter = Isto é equal jitter: nenhuma espera fica abaixo de metade do teto. O full jitter começa em 0.
mistake-partial-jitter = O jitter é parcial: nenhuma espera é curta, então os clientes ainda voltam amontoados. O full jitter vai de 0 até o teto.
mistake-first-retry-at-once = O primeiro retry não espera nada. O teto dele é { -base } × 2⁰, ou seja, { -base }.
mistake-jitter-after-cap = O jitter é somado à espera já limitada, então o total passa de { -cap }. Sorteie uma espera abaixo do teto.
mistake-no-jitter-at-cap = O { -cap } é aplicado depois do jitter, então numa indisponibilidade longa as esperas caem exatamente nele. Limite primeiro.
mistake-exponent-high = Todo teto abaixo de { -cap } é o dobro do que deveria. O primeiro é { -base } × 2⁰.
mistake-exponent-low = Todo teto abaixo de { -cap } é metade do que deveria. O primeiro é { -base } × 2⁰.
mistake-own-random = O jitter não vem do random() que você recebeu. Com { -real-random }, nenhum teste consegue repetir uma execução.
mistake-sleep-not-awaited = O código chama sleep() e segue adiante sem esperar. Escreva: await options.sleep(wait)
mistake-overflow = Depois de muitas tentativas, a conta estoura. Um shift como 1 << attempt só tem 32 bits, e 2 ** 1024 é Infinity.
mistake-retry-after-in-ms = O Retry-After é lido em milissegundos. Ele conta segundos.
mistake-retry-after-capped = O Retry-After é cortado em { -cap }. Esse limite vale para o seu backoff, não para o que o servidor pede.
mistake-sleeps-to-deadline = O código começa uma espera que não termina antes do deadline. Some a espera a now() e confira antes de dormir.
mistake-real-clock = O código olha para o deadline, mas nunca chama o now() que recebeu, então não sabe quanto tempo resta. { -real-clock } e afins nada dizem sobre o relógio dos testes.
mistake-sleeps-in-seconds = Toda espera é 1.000 vezes mais curta do que deveria. Este sleep() recebe milissegundos, e não segundos.

note-header-herd = Clientes que recebem o mesmo Retry-After voltam todos no mesmo instante. Some o jitter a ele.
note-header-zero-spins = Retry-After: 0 toma o lugar do backoff, então o loop chama de novo na hora, tão rápido quanto o servidor consegue recusar.

hint-retries-final-where = Olhe { -worth-retrying }. Para quais status ela diz sim?
hint-retries-final-idea = Um 4xx diz que a requisição está errada, e ela vai continuar errada na próxima vez. A exceção é o 429, que diz “agora não”.
hint-no-jitter-where = Olhe o que backoff devolve. O que mudaria de um cliente para outro?
hint-no-jitter-idea = O teto é o máximo que uma espera pode durar. Deixe cada cliente sortear a sua fração dele.
hint-no-cap-where = Olhe o teto em backoff. Quanto ele vale depois de vinte falhas?
hint-no-cap-idea = O teto é o menor entre a base dobrada e { -cap }. Calcule isso antes de qualquer jitter.
hint-ignores-retry-after-where = Olhe como o loop calcula a espera. Qual campo da resposta nunca é lido?
hint-ignores-retry-after-idea = O Retry-After é o mínimo que você pode esperar. Ele vem em segundos e pode faltar. Some o seu backoff a ele, para que os clientes que ouviram o mesmo valor não voltem juntos.
hint-no-deadline-where = Olhe logo antes do sleep. Alguém ainda vai querer a resposta quando ele terminar?
hint-no-deadline-idea = Você conhece a espera antes de começá-la. Se ela for terminar no deadline ou depois, desista agora.
hint-other-where = Pegue o primeiro requisito que falha e siga a história dele pelo seu loop, à mão.
hint-other-idea = Depois de cada resposta, pergunte nesta ordem: pode melhorar, sobra tentativa, de quanto é a espera, e ela cabe antes do deadline?

fault-contract = { $kind ->
    [no-export] O arquivo não exporta uma função chamada retry. Escreva: export async function retry
    [no-call] retry() terminou sem fazer nenhuma chamada. A primeira chamada sempre é feita.
    [bad-answer] Resposta malformada: retry() devolveu { $detail }, e não uma resposta com status numérico. Ao desistir, devolva a última resposta.
    [never-settles] A promise de retry() nunca terminou. Ela espera por algo que não é call() nem sleep().
    [endless] retry() continua dormindo e nunca termina. Procure um loop sem saída.
   *[unreadable] Não foi possível ler o que retry() fez. Não altere os objetos nativos.
}

load-setting = { $clients } clientes chamam ao mesmo tempo, e cada um roda o loop com { -attempts } { $attempts }, { -base } { $base }, { -cap } { $cap } e sem deadline. O servidor aceita { $workers } por vez, por { $service } cada, e responde aos outros com um simples 503.
load-summary = { $lost ->
        [0] Todos os { $served } foram atendidos, em { $finish }.
       *[other] Foram atendidos { $served }, e { $lost } desistiram.
    } Isso custou { $calls } chamadas, com até { $peak } retries em 10 ms.

retry-settings = { -attempts } { $attempts }, { -base } { $base }, { -cap } { $cap }, { $deadline }, { $chance }
deadline-none = { $start ->
    [0] sem deadline
   *[other] sem deadline, início em now() = { $start }
}
deadline-after = { $start ->
    [0] deadline em { $ms } ms
   *[other] deadline { $ms } ms depois de um início em now() = { $start }
}
chance-steady = random() sempre { NUMBER($draw, maximumFractionDigits: 6) }
chance-varied = random() diferente a cada vez
chance-crowd = { $count } clientes ao mesmo tempo, cada um com seu relógio e seus sorteios

reply = { $status }
reply-header = { $reply } com Retry-After: { $seconds }
reply-slow = { $reply } após { $ms } ms
replies-same = { $reply }, { $count } vezes
replies-more = { $before }, e assim por diante
replies-then = { $before }, depois { $next }
story-setting = Com { $settings }: o servidor responde { $replies }.
story-shared = Este é um desses clientes. Procure uma variável que as chamadas de retry() compartilham.
story-verdict = { $actual } { $expected }

call-made = Em { $at } ms, chamada { $call }: { $reply }
call-wrong = Em { $at } ms, chamada { $call } ← o passo errado
call-returned = Em { $at } ms, retry() retornou ← o passo errado
call-one-of-many = Em { $at } ms, chamada { $call } ← depois de uma dessas esperas
call-asleep = Em { $at } ms, retry() ainda dormia ← o passo errado
call-overflowed = Em { $at } ms, um número estourou ← o passo errado
call-opening = retry() começa
call-draws = random() dá { $draws }
call-draws-formula = random() dá (x − 1) ÷ { $modulus }, em que x começa em { $seed } e vira x × { $multiplier } mod { $modulus } antes de cada sorteio

waits-same = exatamente { NUMBER($from, maximumFractionDigits: 1) } ms
waits-tiny = no máximo { NUMBER($to, maximumSignificantDigits: 2) } ms
waits-range = de { NUMBER($from, maximumFractionDigits: 0) } a { NUMBER($to, maximumFractionDigits: 0) } ms, com a metade central de { NUMBER($lower, maximumFractionDigits: 0) } a { NUMBER($upper, maximumFractionDigits: 0) } ms

flaw = { $kind ->
    [delayed] O código dormiu antes da primeira chamada.
    [impatient] O código não esperou por uma resposta.
    [same-draw] Um sorteio foi usado em duas esperas.
    [few-draws] Houve menos sorteios que esperas.
    [ever-under-ceiling] As esperas ficam abaixo do teto.
    [after-success] Uma chamada que tinha dado certo foi repetida.
    [final] Uma requisição que não pode dar certo foi enviada de novo.
    [too-many] Houve mais chamadas que { -attempts }.
    [gave-up] O código desistiu com tentativas de sobra.
    [gave-up-with-time] O código desistiu com tentativas e tempo de sobra.
    [lingered] O código dormiu e depois não fez nenhuma chamada.
    [wrong-reply] O que foi devolvido não era a última resposta.
    [late] Uma chamada começou com o tempo esgotado.
    [bad-sleep] sleep() recebeu algo que não é uma duração.
    [overflow] Uma queda longa derruba o loop.
    [over-ceiling] Uma espera passou do teto.
    [too-soon] O código voltou antes do que o servidor pediu.
    [long-after-header] O código esperou demais depois de um Retry-After.
    [unrepeatable] Os mesmos sorteios deram esperas diferentes.
    [under-ceiling] As esperas ficam abaixo do teto.
   *[bunched] As esperas não se espalham por igual entre 0 e o teto.
}
flaw-actual = { $kind ->
    [delayed] Você fez a primeira chamada em { $first } ms.
    [impatient] Você seguiu adiante em { $next } ms, com a chamada { $call } em andamento.
    [same-draw] Depois da chamada { $call }, cada cliente esperou a mesma fração do teto que depois da chamada { $before }.
    [few-draws] Você fez { $call } esperas com { $draws } sorteios.
    [ever-under-ceiling] As { $count } esperas até a que segue a chamada { $call } duraram { $waits }.
    [gave-up] Você desistiu depois da chamada { $call }.
    [gave-up-with-time] Você desistiu depois da chamada { $call }, em { $next } ms.
    [lingered] Você dormiu depois da chamada { $call } e retornou em { $next } ms.
    [wrong-reply] Você devolveu um { $returned }.
    [late] Você chamou de novo em { $next } ms.
    [after-success] Você chamou de novo depois do { $status }.
    [final] Você chamou de novo depois do { $status }.
    [too-many] Você chamou de novo depois da chamada { $call }.
    [bad-sleep] Depois da chamada { $call }, você pediu sleep({ $asked }).
    [overflow] { $line ->
        [0] Depois da chamada { $call }, um número estourou.
       *[other] Depois da chamada { $call }, um número estourou na linha { $line }.
    }
    [unrepeatable] Dois clientes com os mesmos sorteios esperaram { $wait } e { $twin } ms.
    [under-ceiling] Depois da chamada { $call }, os clientes esperaram { $waits }.
    [bunched] Depois da chamada { $call }, os clientes esperaram { $waits }.
    [uneven] As { $count } esperas até a que segue a chamada { $call } duraram { $waits }.
   *[wait] Depois da chamada { $call }, você esperou { $wait } ms.
}
flaw-expected = { $kind ->
    [delayed] A primeira chamada é feita na hora.
    [impatient] Espere pela resposta, que chega em { $replied } ms.
    [same-draw] Cada espera precisa de um novo sorteio.
    [few-draws] Cada espera precisa de um novo sorteio.
    [after-success] Um { $status } é sucesso: devolva-o.
    [final] Um { $status } vai ser igual na próxima vez: devolva-o.
    [too-many] Essa era a última tentativa: devolva a resposta dela.
    [gave-up] Um { $status } pode melhorar na próxima vez, e ainda sobra tentativa.
    [gave-up-with-time] Até a espera mais longa, de { $most } ms, terminaria antes do deadline.
    [lingered] Sem outra chamada pela frente, retorne assim que a resposta chega, em { $replied } ms.
    [wrong-reply] Devolva a última resposta, que foi um { $status }.
    [late] Nenhuma chamada pode começar em { $deadline } ms ou depois: devolva a última resposta.
    [too-soon] O servidor pediu pelo menos { $least } ms.
    [over-ceiling] A espera deveria ser no máximo o teto, { $most } ms.
    [unrepeatable] Só os sorteios deveriam decidir a espera.
    [bad-sleep] A espera deveria ser de { $least } a { $most } ms.
    [overflow] O teto para em { -cap }, não importa quantas tentativas tenham falhado.
    [long-after-header] A espera deveria ser de { $least } a { $most } ms.
   *[spread] As esperas deveriam se espalhar por igual de 0 a { $most } ms.
}

sketch-return = retorno
sketch-reply = a resposta chega
sketch-deadline = nenhuma chamada depois disto
sketch-window = retry neste trecho
sketch-call = chamada { $call }
