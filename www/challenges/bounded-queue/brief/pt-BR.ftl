-timeout = timeoutMs
-service = serviceMs
-retry-after = retryAfterMs
-shed = shed()

requirement-length = Um limite de tamanho
requirement-length-detail = O trabalho em espera não passa da capacidade. O que encontra a fila cheia é rejeitado na hora.
requirement-age = Tempo para atender
requirement-age-detail = O trabalho só é entregue se uma requisição lenta ainda terminaria dentro do timeout.
requirement-health = Health checks primeiro
requirement-health-detail = Um health check passa na frente de todo o trabalho, não ocupa vaga e entra mesmo com a fila cheia.
requirement-retry-after = Diga quando voltar
requirement-retry-after-detail = Toda rejeição é um 503 com Retry-After: { -retry-after } em segundos inteiros, arredondado para cima.
requirement-once = Uma resposta para cada
requirement-once-detail = Toda requisição é entregue ou rejeitada, exatamente uma vez.
requirement-serve = Atenda o que puder
requirement-serve-detail = O trabalho que tem vaga e tempo é entregue, do mais antigo ao mais novo.
