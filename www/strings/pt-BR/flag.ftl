# The flag's dialog, and flags on the progress page. The button's own words are in common.ftl.

flag-note = O que está errado ou confuso?
flag-about = Sua nota fica neste navegador, com um link que reabre o que você está vendo. Nada é enviado.
flag-needs-note = Escreva algumas palavras primeiro.
flag-save = Salvar a sinalização
flag-cancel = Cancelar
flag-close = Pronto
flag-saved = Sinalização salva neste navegador. Nada foi enviado.
flag-not-saved = Este navegador não conseguiu salvar a sinalização, então copie-a antes de sair. Nada foi enviado.
flag-send = Para que um autor veja a sinalização, copie e envie a ele.
flag-send-or-issue = Para que um autor veja a sinalização, copie e envie a ele, ou abra uma issue. Nesse caso, ela vai para o site das issues, em um formulário que você pode editar antes de publicar.
flag-as-text = A sinalização, em texto
flag-copy = Copiar
flag-copied = Copiado.
flag-not-copied = Este navegador não deixa a página copiar. Selecione o texto e copie manualmente.
flag-see-all = Ver todas as suas sinalizações
flag-issue = Abrir uma issue em { $host }
flag-issue-title = Sinalização em { $item } ({ $language })
flag-issue-too-long = Esta sinalização é longa demais para um link. Copie da sua página de progresso e cole aqui.
flag-report =
    { $note }

    Item: { $item }
    Idioma: { $language }
    Link: { $link }
