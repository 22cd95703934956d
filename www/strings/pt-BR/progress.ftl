progress-denied = A página não consegue salvar: este navegador não permite. Tudo funciona, mas seu trabalho só dura até você sair ou recarregar.
progress-full = A página não consegue salvar: o armazenamento deste navegador está cheio ou desativado. Tudo funciona, mas seu trabalho mais recente só dura até você sair ou recarregar.
progress-unreadable = Não foi possível ler parte do seu progresso salvo. Essa parte ficou como estava, e a página não pode salvar por cima dela.
progress-newer = Parte do seu progresso foi salva por uma versão mais nova deste curso. Essa parte ficou como estava, e a página não pode salvar por cima dela.
progress-unknown-depth = Não existe uma profundidade chamada “{ $depth }”.
dismiss = Fechar
