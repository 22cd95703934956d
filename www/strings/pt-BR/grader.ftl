challenge-unknown = Não existe desafio chamado “{ $name }”. Escolha entre: { $known }.

fault-no-file = Esse arquivo não existe.
fault-unreadable = Não foi possível ler o arquivo: { $detail }
fault-empty = O arquivo está vazio.
fault-not-text = Este não é um arquivo de texto UTF-8. Se for um arquivo compactado, extraia-o. Se for código, salve-o como UTF-8.
fault-too-large = O arquivo passa do limite de { $limit } bytes.
fault-syntax = Erro de sintaxe: { $detail }
fault-import = Não é permitido usar import: uma solução é um único arquivo, sem dependências.
fault-namespace = O namespace { $detail } contém valores, que se perdem quando os tipos são removidos. Mova-os para o nível superior.
fault-exception = Seu código lançou uma exceção: { $detail }
fault-steps = Seu código passou do limite de { $limit } passos. Procure um loop infinito ou uma varredura de tudo o que ele guarda a cada chamada. O relógio é simulado, então um loop que espera por ele nunca termina.
fault-memory = Seu código ficou sem memória: o limite é { $limit } MiB. Procure algo que cresce sem parar.
fault-stack = Seu código estourou a pilha: o limite é { $limit } KiB. Procure uma recursão infinita.
fault-timeout = Seu código ainda rodava depois de { $limit } segundos e foi interrompido. Procure um loop infinito.
fault-crash = Seu código derrubou o motor JavaScript que o executava.
