challenge-unknown = Não existe desafio chamado “{ $name }”. Escolha entre: { $known }.

fault-no-file = Esse arquivo não existe.
fault-unreadable = Não foi possível ler o arquivo: { $detail }
fault-empty = O arquivo está vazio.
fault-not-text = Este não é um arquivo de texto UTF-8. Salve o código como UTF-8.
fault-too-large = O arquivo passa do limite de { $limit } bytes.
fault-syntax = Erro de sintaxe: { $detail }
fault-import = Não é permitido usar import: uma solução é um único arquivo, sem dependências.
fault-namespace = O namespace { $detail } contém valores, que se perdem quando os tipos são removidos. Mova-os para o nível superior.
fault-exception = Seu código lançou uma exceção: { $detail }
fault-steps = Seu código passou do limite de { $limit } passos. Procure um loop infinito ou uma varredura de todas as chaves a cada chamada. O relógio fica parado durante uma chamada.
fault-memory = Seu código ficou sem memória: o limite é { $limit } MiB. Procure algo que cresce sem parar.
fault-stack = Seu código estourou a pilha: o limite é { $limit } KiB. Procure uma recursão infinita.
fault-timeout = Seu código ainda rodava depois de { $limit } segundos e foi interrompido. Procure um loop infinito.
fault-crash = Seu código derrubou o motor JavaScript que o executava.
