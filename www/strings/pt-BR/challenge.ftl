challenge-editor = Código de { $file }
challenge-run = Rodar os testes
challenge-shortcut = Ctrl + Enter
challenge-shortcut-mac = ⌘ Enter
challenge-to-lab = Testar no laboratório
challenge-under-load = Ver sob carga
challenge-language = Linguagem de programação
challenge-fetching = Baixando o Python, { $megabytes } MB. Ele fica guardado para a próxima vez.
challenge-open = Abrir arquivo
challenge-download = Baixar
challenge-reset = Reiniciar
challenge-undo = Desfazer
challenge-was-reset = De volta ao código inicial.
challenge-was-replaced = O código foi substituído.

challenge-idle = { $total } requisitos
challenge-idle-detail = Rode os testes para ver quais são cumpridos.
challenge-done = Passou na última execução
challenge-done-detail = Mude o código e rode os testes quantas vezes quiser.
challenge-running = Rodando os testes…
challenge-running-detail = O relógio é simulado, então nada precisa esperar.
challenge-pass = Os { $total } requisitos foram cumpridos
challenge-pass-detail = Seu código passou em todos os casos dirigidos e no tráfego aleatório.
challenge-fail = { $passed } de { $total } requisitos { $passed ->
        [1] cumprido
       *[other] cumpridos
    }
challenge-fail-detail = Um só bug pode quebrar vários. Comece pelo primeiro.
challenge-error = Os testes não chegaram ao fim
challenge-error-at = Parou na linha { $line }
challenge-go-to = Ir para a linha { $line }
challenge-edited = O código mudou desde esta execução.

challenge-requirements = Requisitos
challenge-untested = Não testado
challenge-passed = Passou
challenge-failed = Falhou
challenge-calls = Chamadas feitas
challenge-expected = Esperado
challenge-returned = Retornado
challenge-console = Console
challenge-console-cut = Seu código escreveu mais do que isto. O resto foi omitido.

challenge-file-too-big = { $file } tem mais de { $kilobytes } kB, por isso não foi aberto. Seu código não mudou.
challenge-file-not-text = { $file } não é texto UTF-8. Salve como UTF-8 e abra de novo. Seu código não mudou.
challenge-file-empty = { $file } está vazio, por isso não foi aberto. Seu código não mudou.
challenge-file-foreign = { $file } não está numa linguagem que esta página roda ({ $known }). Seu código não mudou.
challenge-file-unreadable = Não foi possível ler { $file }. Seu código não mudou.
challenge-editor-failed = Não foi possível carregar o editor. Verifique sua conexão e recarregue.
challenge-grader-failed = Não foi possível carregar os testes. Verifique sua conexão e recarregue.


challenge-completions = Sugestões
challenge-control-character = Caractere de controle
challenge-selection-deleted = Seleção apagada
