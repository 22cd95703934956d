question-choice = Escolha uma opção
question-blank =
    { $count ->
        [one] Preencha a lacuna
       *[other] Preencha as lacunas
    }
question-predict = Preveja
question-estimate = Estime
question-blank-label =
    { $count ->
        [one] Lacuna
       *[other] Lacuna { $number } de { $count }
    }
question-answer-label = Sua resposta
question-tolerance = Vale errar por até { $percent }%.
question-check = Conferir
question-reveal = Mostrar a resposta
question-again = De novo, com outros números
question-renewed = A pergunta tem novos números.
question-not-renewed = Não foi possível buscar os novos números. Verifique sua conexão e tente de novo.
question-outdated = Esta pergunta mudou desde que você respondeu. Seu resultado foi mantido.
question-right = Certo
question-wrong = Ainda não
question-try-again = Tente de novo.
question-blank-right = Esta está certa.
question-revealed = A resposta
question-quantity = { $value } { $unit }
question-damaged = Esta pergunta está corrompida e não pode ser corrigida. Recarregar a página pode resolver.

## Wrong answers that have no explanation of their own

answer-too-low = { NUMBER($value, maximumSignificantDigits: 9) } { $unit } é pouco.
answer-too-high = { NUMBER($value, maximumSignificantDigits: 9) } { $unit } é muito.
answer-wrong-case = O único erro está nas maiúsculas e minúsculas. Em código, elas fazem diferença.
answer-does-not-fit = “{ $answer }” não é o que vai aqui.

## Answers that cannot be read

answer-not-counted = Isso não contou como tentativa.
answer-no-choice = Escolha uma opção primeiro.
answer-empty-blank = Preencha a lacuna primeiro.
answer-empty-blanks = Preencha todas as lacunas primeiro.
answer-too-long = Isso passa de { $limit } caracteres. A resposta é bem mais curta.
answer-no-number = Digite um número, em algarismos.
answer-several-numbers = Informe um só número, não um intervalo nem uma conta.
answer-separators = Os separadores em “{ $number }” não formam um número. Escreva assim: { $example }.
answer-ambiguous-m = “{ $word }” pode ser minutos, milissegundos ou milhões. Escreva min ou ms, ou digite todos os algarismos.
answer-missing-unit = Falta a unidade do último número, como em 1 h 30 min.
answer-not-a-time = “{ $word }” é uma unidade de tempo, e esta pergunta não pede um tempo.
answer-needs-a-time = Esta pergunta pede um tempo, não uma contagem nem uma taxa.
answer-needs-a-rate = Aqui vai uma taxa, não uma duração. Para uma taxa, ponha / ou “por” antes de “{ $word }”.
answer-not-a-rate = “{ $word }” faz disso uma taxa, e aqui não se pede uma taxa.
answer-other-per = O que se pede não é um número por “{ $word }”.
answer-per-what = Falta algo depois de “{ $word }”. Complete a unidade ou informe só o número.
answer-repeats-code = Parte disso já está no código. Digite só o que vai na lacuna.
answer-unknown-word = “{ $word }” não é uma unidade que esta pergunta conheça. Basta o número.

## Words that may go with a number, between spaces. Case, accents and the s of a plural do not count.
## Symbols such as ms, h, k and M work in every language.

answer-words-microsecond = microsecond usec microssegundo
answer-words-ms = msec milli millisecond mseg milissegundo milisegundo
answer-words-s = sec second seg segundo
answer-words-min = minute minuto
answer-words-h = hr hrs hs hour hora
answer-words-d = day dia
answer-words-week = week semana
answer-words-per-s = rps qps tps mps cps ps
answer-words-per-min = qpm tpm
answer-words-per-h = hourly
answer-words-per-d = daily diário diária diariamente
answer-words-thousand = thousand mil milhar milhares
answer-words-million = million mn mi milhão milhões
answer-words-billion = billion bn bi bilhão bilhões
answer-words-percent = percent cent pct porcento cento
answer-words-noun = requisição requisições pedido chamada tentativa consulta mensagem mensagens vaga leitura carregamento vez vezes request req r call attempt query queries q token message msg time p
answer-words-per = per each every por cada
answer-words-article = à no um uma todo toda a an one ao
answer-words-of = de da das do dos em of in
answer-words-filler = cerca aproximadamente aprox uns quase perto torno volta exatamente apenas só ainda e são será serão seria o os as na para dela dele dessa desse permitida permitido aceita aceito admitida admitido passa passam passaram imprime resposta acho que talvez média about around roughly approx approximately circa ca nearly almost ish some exactly just only still all and them the total allowed accepted admitted pass passed get go through are is it it's that's be will would prints answer i think maybe at to on for out average
