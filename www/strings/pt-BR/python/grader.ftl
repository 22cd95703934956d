fault-exception = Seu código levantou { $detail }
fault-no-timers = Aqui não existe { $detail }, de propósito: há uma só thread, e o relógio é simulado, para que os testes possam pular horas. Para esperar, use o sleep() que você recebe. Se não recebe nenhum, leia now() a cada chamada e calcule o que aconteceu desde a anterior.
fault-no-system = Seu código chamou o sistema ({ $detail }), e o sandbox não tem arquivos, rede nem teclado. Para a hora use o now() que você recebe, para sorteios random(), e para ver um valor print().
fault-stack = As chamadas do seu código foram fundo demais: o limite é { $limit }, ou menos através de uma função nativa. Procure uma recursão infinita.
fault-crash = Seu código derrubou o interpretador Python que o executava.
