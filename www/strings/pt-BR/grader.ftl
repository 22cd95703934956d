challenge-unknown = Não existe desafio chamado “{ $name }”. Escolha entre: { $known }.

fault-no-file = Esse arquivo não existe.
fault-unreadable = Não foi possível ler o arquivo: { $detail }
fault-empty = O arquivo está vazio.
fault-not-text = Este não é um arquivo de texto UTF-8. Se for um arquivo compactado, extraia-o. Se for código, salve-o como UTF-8.
fault-too-large = O arquivo passa do limite de { $limit } bytes.
fault-syntax = Erro de sintaxe: { $detail }
fault-import = Não é permitido usar import: uma solução é um único arquivo, sem dependências. Só tipos podem ser importados.
fault-namespace = O namespace { $detail } contém valores, que se perdem quando os tipos são removidos. Mova-os para o nível superior.
fault-no-python = Esta cópia do curso foi feita sem Python, então não consegue rodar este arquivo.
fault-no-module = Aqui não existe o módulo { $detail }. Uma solução é um único arquivo, que pode importar estes: { $kind }.
fault-deadlock = Seu código espera por um lock que ele mesmo já tem, ou por uma fila ou um evento. Há uma só thread, então a espera nunca acabaria.
fault-exception = Seu código lançou uma exceção: { $detail }
fault-no-timers = Aqui não existe { $detail }, de propósito: o relógio é simulado, para que os testes possam pular horas. Para esperar, use o sleep() que você recebe. Se não recebe nenhum, leia now() a cada chamada e calcule o que aconteceu desde a anterior.
fault-no-system = Aqui não existe { $detail }, de propósito: o sandbox não tem arquivos, rede nem sistema. Para a hora use o now() que você recebe, para sorteios random(), e para imprimir console.log.
fault-steps = Seu código passou do limite de { $limit } passos em uma só chamada. Procure um loop infinito. O relógio é simulado, então um loop que espera por ele nunca termina.
fault-slow = Seu código passou do limite de { $limit } passos para todos os testes juntos, mesmo com os longos encurtados. Procure um loop que roda milhares de vezes a cada chamada.
fault-memory = Seu código ficou sem memória: o limite é { $limit } MiB. Procure algo que cresce sem parar.
fault-stack = Seu código estourou a pilha: o limite é { $limit } KiB. Procure uma recursão infinita.
fault-timeout = Seu código ainda rodava depois de { $limit } segundos e foi interrompido. Procure um loop infinito.
fault-crash = Seu código derrubou o motor JavaScript que o executava.

tests-cut-short = { $count ->
        [one] 1 teste longo foi encurtado e julgado
       *[other] { $count } testes longos foram encurtados e julgados
    } até aquele ponto, pois o código dá muitos passos. Velocidade não é requisito.
