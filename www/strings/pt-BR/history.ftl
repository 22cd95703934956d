kept-earlier = Versões anteriores ({ $count })
kept-about = Tudo o que é substituído fica guardado aqui, inclusive a versão atual se você voltar a outra. As linhas destacadas são as que a versão atual não tem.
kept-restore = Usar este rascunho
kept-delete = Excluir
kept-damaged = Danificado. Isto é tudo o que estava salvo.
kept-deleted = { $count ->
        [one] Um rascunho foi excluído.
       *[other] { $count } rascunhos foram excluídos.
    }
kept-undo = Desfazer
