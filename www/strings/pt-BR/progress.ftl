progress-denied = A página não consegue salvar: este navegador não permite. Tudo funciona, mas seu trabalho só dura até você sair ou recarregar.
progress-full = A página não consegue salvar: o armazenamento deste navegador está cheio ou desativado. Tudo funciona, mas seu trabalho mais recente só dura até você sair ou recarregar.
progress-only-in-tab = A página não consegue salvar seu trabalho mais recente, que só dura enquanto esta aba estiver aberta: o armazenamento deste navegador está cheio ou desativado. Na página Progresso você pode exportá-lo, ou excluir rascunhos antigos para liberar espaço.
progress-unreadable = Não foi possível ler parte do seu progresso salvo. Essa parte fica guardada como está, e o trabalho novo é salvo normalmente.
progress-newer = Parte do seu progresso foi salva por uma versão mais nova deste curso. Essa parte ficou como estava, e a página não pode salvar por cima dela.
progress-unknown-depth = Não existe uma profundidade chamada “{ $depth }”.
dismiss = Fechar
