# Shown where the browser has not promised to keep what the course stores.

offer-export = Seu trabalho está só neste navegador, que pode apagá-lo: o Safari faz isso após cerca de uma semana sem visitas. Quer guardar uma cópia?
offer-accept = Exportar
offer-decline = Agora não
offer-done = Seu navegador recebeu { $file }. Para recuperar o trabalho, importe o arquivo na página Progresso.
