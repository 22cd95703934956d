# The page that an LMS opens, and what the course's pages say differently inside it.

lms-course = O curso
lms-standing = Sua situação
lms-waiting = Carregando o curso. Se ele não aparecer, ative o JavaScript e abra-o pela sua plataforma de ensino.
lms-solved = { $solved } de { $exercises } resolvidos
lms-complete = Concluído: { $solved } de { $exercises } resolvidos
lms-pass-mark = Nota mínima: { $passMark }%
lms-passed = Nota atingida
lms-next = Primeiro pendente
lms-absent = Esta aba não está conectada à sua plataforma de ensino. O que você fizer aqui não é registrado e some quando você a fechar. Para valer nota, abra o curso pela plataforma.
lms-ended = Sua plataforma de ensino encerrou esta visita. Seu trabalho fica guardado neste navegador e é registrado quando você abrir o curso de novo pela plataforma.
lms-newer = Seu progresso foi salvo por uma versão mais nova deste curso e ficou como estava. O que você fizer aqui não é registrado. Avise quem dá o curso.
lms-not-saved = Sua plataforma de ensino não recebeu seu trabalho mais recente. Mantenha esta aba aberta: ele será enviado de novo.
lms-no-copy = Este navegador não consegue salvar. Seus resultados chegam à plataforma de ensino, mas rascunhos longos talvez não. Baixe seu código antes de sair.
lms-privacy = Tudo roda no seu navegador. Seus resultados, respostas e rascunhos curtos vão para a sua plataforma de ensino.
lms-progress-lead = Sua plataforma de ensino guarda seus resultados. Sinalizações e rascunhos longos ficam neste navegador: para levá-los, exporte-os para um arquivo.
