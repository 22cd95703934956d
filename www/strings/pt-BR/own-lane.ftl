own-starter = Você ainda não mexeu no código inicial do desafio, então esta faixa tem os bugs dele.
own-given = Seu código recebe uma única chave, capacidade de { $capacity } e reposição de { $rate } por segundo: o limite ÷ 60, arredondado para baixo em três casas decimais. Os instantes são arredondados para baixo em milissegundos inteiros, então um balde correto pode diferir do balde do laboratório em uma requisição.
own-unknown = Seus bytes não são medidos, e “≥” marca o melhor minuto encontrado, não um limite provado.
own-fault = Seu limiter não conseguiu terminar, então não aparece no gráfico. { $fault }
own-fault-at = Seu limiter parou na linha { $line } do código, então não aparece no gráfico. { $fault }
