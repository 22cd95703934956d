cli-about = Um curso prático sobre rate limits, retries, filas e backpressure.
cli-whole-number = Use um número inteiro de 0 a { $most }.

cli-grade = corrige soluções; sai com 0 se passar, 1 se falhar, 2 em caso de erro
cli-grade-files = arquivos TypeScript, cada um com uma solução completa
cli-grade-challenge = o desafio que eles resolvem
cli-grade-format = como imprimir os relatórios
cli-grade-seed = a seed do tráfego aleatório

cli-verdict-pass = { $file }: passou, os { $total } requisitos foram cumpridos (seed { $seed })
cli-verdict-fail = { $file }: falhou, cumpre { $passed } de { $total } requisitos (seed { $seed })
cli-verdict-error = { $file }: erro, não foi possível corrigir
cli-at-line = Linha { $line }: { $message }
cli-expected = Esperado: { $answer }
cli-actual = Recebido: { $answer }
cli-mistakes = Erros reconhecidos:
cli-logs = Console:
cli-logs-cut = Console (cortado):

cli-simulate = roda um cenário e imprime seus números; sai com 2 em caso de erro
cli-simulate-file = um cenário em JSON, ou - para a entrada padrão
cli-simulate-format = como imprimir os números
cli-simulate-no-file = Esse arquivo não existe.
cli-simulate-unreadable = Não foi possível ler ({ $reason }).
cli-simulate-stdin = entrada padrão
cli-simulate-progress = Simulando: { $percent }% (Ctrl+C interrompe)
cli-in-file = { $file }: { $message }

cli-serve = serve o curso apenas para este computador
cli-serve-port = a porta; 0 escolhe uma livre (padrão: { $port }, ou uma livre se essa estiver ocupada)
cli-serve-no-site = Não há site gerado em { $site }. Rode npm run build primeiro.
cli-serve-failed = Não é possível usar a porta { $port } ({ $reason }). Escolha outra com --port.
cli-serving = O Goodput está em { $url } (Ctrl+C interrompe)
