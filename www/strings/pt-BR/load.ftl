load-title = Seu código sob carga
load-running = Rodando seu código…
load-starter = Código inicial
load-own = Seu código
load-model = Solução-modelo
load-fault = Seu código não conseguiu terminar, então não tem faixa. { $fault }
load-fault-at = Seu código parou na linha { $line }, então não tem faixa. { $fault }
load-herd = Os mesmos clientes, rodando cada loop
