## Error pages, by status.

error-400-heading = Essa solicitação não faz sentido
error-400 = Ela está malformada ou indica um host que não consta em ALLOWED_HOSTS.
error-403-heading = Não permitido
error-403 = Você não tem permissão para fazer isso.
error-404-heading = Nada nesta margem
error-404 = Não há nenhuma página neste endereço.
error-413-heading = Carga demais
error-413 = Essa solicitação passa dos { $size } KB que este site aceita.
error-413-go-back = Volte à página anterior no navegador e encurte o que você digitou.
error-429-heading = Vá com calma
error-429 = Vieram solicitações demais do seu navegador ou da sua rede. Espere um minuto.
error-500-heading = Encalhamos
error-500 = Algo deu errado do nosso lado. Suas partidas salvas estão seguras.
error-503-heading = O barco está no estaleiro
error-503 = O banco de dados está fora do ar. Sua partida está segura: tente de novo daqui a pouco.
error-try-again-button = Tentar de novo
error-send-again-note = Para reenviar sua ação, com tudo o que você digitou, recarregue esta página.
error-back-unsent-button = Voltar sem enviar

## Other refusals.

error-fields = Essa solicitação passa dos { $count } campos que este site aceita. Envie menos por vez.
no-puzzle-heading = Nenhum desafio aqui
stale-form-heading = Nada foi alterado
stale-form = O cookie do formulário estava ausente ou vencido. Permita os cookies, volte, recarregue e tente de novo.
locked-out-heading = Bloqueado por enquanto
locked-out =
    { $count ->
        [one] Houve falhas demais ao entrar com este nome pelo seu endereço. Espere { $count } minuto.
       *[other] Houve falhas demais ao entrar com este nome pelo seu endereço. Espere { $count } minutos.
    }
upload-refused = As regras não permitem estas partidas.

## The server's own refusals.

busy-heading = O barco está lotado
busy = O site está sobrecarregado. Sua partida está segura: tente de novo daqui a pouco.
wrong-origin = Isso veio de um endereço que este site não reconhece como seu. Se você estava jogando aqui, peça ao responsável que verifique RIVER_PUBLIC_URL.
