cli-about = Um curso prático sobre rate limits, retries, filas e backpressure.
cli-whole-number = Use um número inteiro de 0 a { $most }.

cli-grade = corrige soluções; sai com 0 se passar, 1 se falhar, 2 em caso de erro
cli-grade-files = arquivos TypeScript ou Rust (.rs), cada um com uma solução completa
cli-grade-challenge = o desafio que eles resolvem
cli-grade-format = como imprimir os relatórios
cli-grade-seed = a seed do tráfego aleatório
cli-grade-watch = corrige cada arquivo de novo sempre que ele é salvo
cli-watching = Esperando você salvar de novo (Ctrl+C encerra)

cli-verdict-pass = { $file }: passou, os { $total } requisitos foram cumpridos (seed { $seed })
cli-verdict-fail = { $file }: falhou, cumpre { $passed } de { $total } requisitos (seed { $seed })
cli-verdict-error = { $file }: erro, não foi possível corrigir
cli-at-line = Linha { $line }: { $message }
cli-expected = Esperado: { $answer }
cli-actual = Recebido: { $answer }
cli-explained = Explicado por { $id }: { $mistake }
cli-mistakes = Erros reconhecidos:
cli-logs = Console:
cli-logs-cut = Console (cortado):

fault-no-rust = Só o desafio token-bucket pode ser resolvido em Rust. Para este, use TypeScript.
fault-no-rustc = Para corrigir Rust é preciso o rustc, e não há um que funcione no PATH. Instale o Rust em https://rustup.rs e depois rode: rustup target add wasm32-unknown-unknown
fault-no-wasm-target = Seu rustc ainda não compila para Wasm. Rode: rustup target add wasm32-unknown-unknown
fault-compile =
    O código não compila.
    { $detail }
fault-compiler-timeout = O compilador ainda estava rodando depois de { $limit } segundos e foi interrompido.
fault-interface =
    Os testes não conseguem chamar seu código. Eles precisam de uma pub struct TokenBucketLimiter com:
    pub fn new(capacity: u32, refill_per_second: f64) -> Self
    pub fn take(&mut self, key: &str, now: Duration) -> Result<(), Duration>

    { $detail }
fault-wasm-import = Seu código depende de { $detail }, que vem de fora. A solução roda sem nenhum import.
fault-panic = Seu código deu panic: { $detail }
fault-trap = Seu código abortou sem panic ({ $detail }).

cli-export = grava arquivos para você usar em outro lugar
cli-starter = grava o código inicial de um desafio, para você consertar no seu editor
cli-starter-folder = a pasta de destino; nenhum arquivo dela é substituído
cli-starter-lang = a linguagem de programação
cli-starter-challenge = o desafio
cli-starter-exists = { $file } já existe, então nada foi gravado. Escolha outra pasta.
cli-starter-unwritable = Não foi possível gravar o código inicial em { $folder } ({ $reason }).
cli-starter-written = Conserte { $file }. { $readme } explica como testar.
cli-readme-task = `{ $file }` tem bugs. Conserte-o, mantendo um só arquivo e a mesma interface, até que tudo isto valha:
cli-readme-test = Há um teste para cada item. O que falha conta o menor caso que encontrou:
cli-readme-grade = Para receber a correção sempre que você salvar:
cli-readme-command = Se `goodput` não estiver no seu PATH, use no lugar dele `node` e o caminho de `dist/cli/goodput.js` do curso.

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
