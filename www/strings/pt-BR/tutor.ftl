tutor-left = { $count ->
        [1] Resta 1 erro conhecido
       *[other] Restam { $count } erros conhecidos
    }
tutor-none-left = Não resta nenhum erro
tutor-unknown = Nenhum erro conhecido se encaixa
tutor-unknown-detail = Suas respostas não batem com nenhum dos erros que os testes sabem apontar. Comece pela primeira história abaixo.
tutor-name = { $count ->
        [1] Ver qual
       *[other] Ver quais
    }
tutor-breaks = { $count ->
        [0] Visto nas suas respostas
        [1] Quebra 1 requisito
       *[other] Quebra { $count } requisitos
    }
tutor-fixed = Corrigido agora:
tutor-gone = Não aparece mais.
tutor-cause = { $count ->
        [0] O erro { $letter } quebra este requisito.
       *[other] O erro { $letter } quebra este requisito, e também { $others }.
    }
tutor-no-cause = Nenhum erro conhecido explica, sozinho, esta falha.

tutor-hint = Dica { $number } de { $total }
tutor-hint-where = Onde olhar
tutor-hint-idea = A ideia
tutor-hint-line = A linha

tutor-solution = A solução-modelo
tutor-solution-show = Mostrar a solução-modelo
tutor-solution-compare = Comparar com a solução-modelo
tutor-solution-key = As linhas com − estão só no seu código, e as com +, só no modelo. É uma resposta certa entre muitas.
tutor-solution-added = Só no modelo:
tutor-solution-removed = Só no seu código:
tutor-close = Fechar

tutor-timeline = Linha do tempo
tutor-calls-before = As chamadas que levaram a isso
tutor-row-expected = Esperado
tutor-row-actual = Seu código
tutor-difference = primeira diferença
tutor-picture = Linha do tempo desta história. As respostas divergem pela primeira vez em { $at }. Esperado: { $expected }. Seu código: { $actual }.


tutor-fate-served = aceita
tutor-fate-rejected = recusada
tutor-fate-timed-out = timeout
tutor-fate-wasted = desperdiçada
tutor-fate-retried = retry
tutor-fate-waiting = esperando


tutor-notes = Em produção
tutor-notes-detail = O contrato permite isto, então a nota não muda. Num serviço de verdade, faria estrago.
tutor-note-passage = Leia por quê
