## The About and privacy page.

about = Sobre o site e privacidade
about-lede = O River Reckoning não pede nome, e-mail nem conta. Não tem anúncios nem rastreadores, e não carrega nada de outros sites.
about-server = O que este servidor guarda
about-rounds = As jogadas das suas últimas { $rounds } partidas e quando cada uma começou, sob um identificador aleatório, até { $days } dias depois da sua última jogada.
about-record = Seu histórico: quais desafios você jogou, quando, suas jogadas e como cada partida terminou, até um ano depois da sua última jogada. Os administradores veem os totais de cada desafio.
about-move = Se você levar seu histórico para outro aparelho: um código que vale por alguns minutos e quais dois identificadores foram unidos.
about-address = Seu endereço de rede, só na memória, para limitar o ritmo das solicitações. O servidor web do responsável pode manter seus próprios registros.
about-admins = De quem tenta entrar como administrador: o nome digitado, o endereço de rede e o tipo de navegador, por 30 dias.
about-browser = O que seu navegador guarda
about-cookies = Cookies que guardam seu identificador aleatório por um ano, protegem os formulários, lembram se você fica a bordo ao chegar, lembram por um dia quais desafios revisados você recebeu e levam uma mensagem de uma página à seguinte.
about-clock = Cookies com seu fuso horário e a hora em que você abriu o desafio diário, para que ele conte no dia certo.
about-language = Um cookie com o idioma que você escolheu, por um ano, e outro com o idioma pedido por um link, até você fechar o navegador.
about-challenges = Um cookie com os desafios que você começou, até você terminá-los.
about-offline = Uma cópia do jogo, das suas últimas partidas e das suas vitórias, para você jogar offline, e sua preferência de som.
about-workshop = Um desafio criado na oficina vive no próprio link. O link só é guardado com as partidas e os históricos de quem o joga.
about-erasing = Como apagar
about-erase = Você pode apagar seu histórico e suas partidas quando quiser. Ficam só o identificador aleatório e o horário, por um ano, para avisar seus outros aparelhos. Os backups do responsável mantêm uma cópia até serem substituídos.
about-owner = Quem mantém este site
about-no-contact = O responsável não deixou contato. Pergunte a quem indicou o site.
