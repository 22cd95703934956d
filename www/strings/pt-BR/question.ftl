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
answer-unknown-word = “{ $word }” não é uma unidade que esta pergunta conheça. Basta o número.

## Words that may go with a number, between spaces. Symbols such as ms, h, k and M work in every language.

answer-words-ms = mseg msegs milissegundo milissegundos milisegundo milisegundos msec msecs milli millis millisecond milliseconds
answer-words-s = seg segs segundo segundos sec secs second seconds
answer-words-min = minuto minutos mins minute minutes
answer-words-h = hs hora horas hr hrs hour hours
answer-words-d = dia dias day days
answer-words-thousand = mil milhar milhares thousand
answer-words-million = mi milhão milhao milhões milhoes million millions mn
answer-words-billion = bi bilhão bilhao bilhões bilhoes billion billions bn
answer-words-noun = requisição requisicao requisiçao requisicão requisições requisicoes requisiçoes requisicões pedido pedidos chamada chamadas tentativa tentativas mensagem mensagens msg msgs vaga vagas leitura leituras carregamento carregamentos vez vezes cento porcento request requests req reqs call calls token tokens message messages times percent cent
answer-words-per = por per
answer-words-filler = cerca de aproximadamente aprox uns umas quase perto torno em exatamente e é são sao o os as no ao todo todos todas delas deles permitida permitidas permitido permitidos aceita aceitas aceito aceitos admitida admitidas admitido admitidos passa passam passaram imprime about around roughly approx approximately exactly all and in of them the total allowed accepted admitted pass passed get go through are is it prints
