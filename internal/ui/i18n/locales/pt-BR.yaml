# Model-translated from en-US.yaml. Corrections are welcome.
LanguageName: Português do Brasil

LineSecondCard: Agora escolha a segunda carta.
LineMatch: As cartas são iguais! Você ganhou um ponto!
LinePoints: "Seus pontos até agora: {{.Points}}"
LineMiss: As cartas são diferentes! Tente de novo!
LineTimedOut: O tempo de {{.Name}} acabou.
LineLeft: "{{.Name}} saiu da partida."
LineTurn: "Turno: {{.Name}}"
TurnCount: "Turnos: {{.Turns}}"
MorePlayers: e mais {{.Number}}
ComputerName: Computador ({{.Level}})
Someone: Alguém
MenuRows: Cartas das linhas {{.Min}}–{{.Max}}

AllFound:
  one: Todos os pares encontrados em {{.Count}} turno!
  many: Todos os pares encontrados em {{.Count}} turnos!
  other: Todos os pares encontrados em {{.Count}} turnos!
AllFoundPar:
  one: Todos os pares encontrados em {{.Count}} turno, meta {{.Par}}.
  many: Todos os pares encontrados em {{.Count}} turnos, meta {{.Par}}.
  other: Todos os pares encontrados em {{.Count}} turnos, meta {{.Par}}.
Flawless: "Nenhum deslize: todos os erros foram puro azar. Uma memória perfeita não teria feito melhor."
Stalled: Faz tempo que nenhuma carta nova é virada, então os pontos decidem.
Wins: "{{.Name}} venceu!"
Draw: Deu empate!
Ratings: "Elo: {{.List}}"
QuitBy: "{{.Name}} encerrou a partida."
TotalPoints: "Seu total de pontos: {{.Points}}"
Goodbye: Até mais!
GameOver: A partida acabou.
Abandoned: Esta partida ficou sem terminar.

Lobby: "{{.Name}} está procurando gente para jogar. A sala fecha {{.When}}."
LobbyPlayers: "Participantes ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} desafiou você para uma partida de Jogo da Memória! O desafio expira {{.When}}."
Declined: "{{.Name}} recusou o desafio."
Withdrawn: A partida foi cancelada.
Lapsed: A partida não começou a tempo e foi cancelada.

DailyTitle: Jogo da Memória diário nº {{.Day}}
DailyResult:
  one: "{{.Count}} turno, meta {{.Par}}"
  many: "{{.Count}} turnos, meta {{.Par}}"
  other: "{{.Count}} turnos, meta {{.Par}}"
Streak:
  one: "Sequência: {{.Count}} dia"
  many: "Sequência: {{.Count}} dias"
  other: "Sequência: {{.Count}} dias"
DailyKey: 🟩 par · ⬜ azar · 🟥 deslize
DailyDone: Volte amanhã para jogar o próximo tabuleiro.

ButtonQuit: Desistir
ButtonConfirmQuit: Sim, desistir
ButtonKeepPlaying: Continuar jogando
ButtonPlayAgain: Jogar de novo
ButtonJoin: Entrar
ButtonLeave: Sair
ButtonBegin: Começar
ButtonAccept: Aceitar
ButtonDecline: Recusar
ButtonShare: Compartilhar
ButtonPrevious: Anterior
ButtonNext: Próxima
ButtonExport: Exportar
ButtonDelete: Excluir
ButtonConfirmDelete: Sim, excluir meus dados
ButtonConfirmReset: Sim, zerar
ButtonCancel: Cancelar

NoGame: Não há nenhuma partida neste canal. Comece uma com `/memory start`.
WrongChannel: "Neste servidor, o Jogo da Memória acontece em: {{.List}}"
NotBegun: A partida ainda não começou.
AlreadyBegun: A partida já começou.
NotYourTurn: Não é o seu turno. Espere {{.Name}} jogar.
ComputersTurn: Não é o seu turno. Espere o computador jogar.
NotPlaying: Você não está participando desta partida.
Revealing: Espere um pouco para todo mundo ver essas duas cartas.
FirstCardUp: A carta {{.Card}} já está virada para cima, então escolha só mais uma.
SameCard: Você escolheu a mesma carta duas vezes. Escolha outra como segunda carta.
Matched: A carta {{.Card}} já tem par. Escolha uma que esteja virada para baixo.
AlreadySeated: Você já entrou nesta partida.
LobbyFull: Esta partida está cheia.
NotYoursToBegin: Só {{.Name}} pode começar esta partida.
TooFewPlayers: Espere mais alguém entrar.
AlreadyShared: Você acabou de compartilhar este resultado aqui.
Unreadable: Não entendi que carta é essa. Informe a linha e depois a coluna, como `2,3`.
Incomplete: Uma carta precisa de linha e coluna, como `2,3`.
Lettered: Linhas e colunas usam números, não letras. Informe a linha e depois a coluna, como `2,3`.
TooManyCards: Um turno tem só duas cartas, como `2,3 1,3`.
OffBoard: Isso fica fora do tabuleiro. As linhas vão de 0 a {{.Rows}} e as colunas de 0 a {{.Cols}}, como `2,3`.
OpponentAndComputer: Escolha `opponent` ou `computer`, não os dois.
ModeAndRival: Uma partida com `opponent` ou `computer` é `versus`, então não pode ser `{{.Mode}}`. Tire a opção `mode`.
OpponentIsYou: Você não pode se desafiar. Experimente `mode:solo`.
OpponentIsBot: Você não pode desafiar um bot. Use a opção `computer` para jogar contra mim.
NobodyHere: Ninguém mais pode entrar nesta mensagem direta. Experimente a opção `computer` ou jogue em um servidor ou grupo.
TooFewFaces: O conjunto `{{.Faces}}` não tem figuras diferentes o bastante para um tabuleiro {{.Size}}. Escolha um tabuleiro menor ou outras figuras.
BadOption: Não conheço esse valor de `{{.Option}}`. Escolha um da lista.
TooFast: Você está indo rápido demais. Espere um pouco e tente de novo.
Busy: Estou com muita coisa para fazer aqui agora. Nada mudou, então tente de novo daqui a pouco.
NotSaved: Não consigo acessar meu armazenamento agora, então a ação não foi concluída. Tente de novo daqui a pouco.
Trouble: Algo deu errado do meu lado. Tente de novo.
Unknown: Não conheço esse comando ou botão. Veja `/memory help`.


LeaderboardTitle: Ranking
LeaderboardEmpty: Ainda não há ninguém neste ranking.
LeaderboardAbsent: "{{.Name}} ainda não está neste ranking."
LeaderboardPlayers:
  one: "{{.Count}} participante"
  many: "{{.Count}} participantes"
  other: "{{.Count}} participantes"
HintPoints: Cada par vale um ponto. Comece uma partida com `/memory start`.
HintRating: O Elo vem das partidas entre pessoas. Use `/memory start` com `mode:versus` ou `opponent`.
HintPar:
  one: Média de turnos acima da meta nas partidas recentes de `mode:solo`. É preciso jogar {{.Count}} partida para entrar no ranking.
  many: Média de turnos acima da meta nas partidas recentes de `mode:solo`. É preciso jogar {{.Count}} partidas para entrar no ranking.
  other: Média de turnos acima da meta nas partidas recentes de `mode:solo`. É preciso jogar {{.Count}} partidas para entrar no ranking.
HintStreak: Dias seguidos concluindo o `/memory daily`.
ScorePoints:
  one: "{{.Count}} ponto"
  many: "{{.Count}} pontos"
  other: "{{.Count}} pontos"
ScoreDays:
  one: "{{.Count}} dia"
  many: "{{.Count}} dias"
  other: "{{.Count}} dias"
NoSize: "`size` só vale para os rankings por pontos e por meta."

StatsTitle: "Estatísticas: {{.Name}}"
OwnStatsOnly: Em uma mensagem direta, você só pode ver as suas próprias estatísticas.
StatsTotals: "Partidas: {{.Games}} · Pontos: {{.Points}} · Vitórias: {{.Wins}}"
StatsRating: "Elo: {{.Rating}} ({{.Tally}})"
StatsUnrated: "Elo: ainda não calculado"
StatsTally: venceu {{.Wins}}, empatou {{.Draws}}, perdeu {{.Losses}}
StatsDaily: "Melhor sequência: {{.Best}} · Tabuleiros diários: {{.Number}}"
StatsSolo: Solo, em turnos acima da meta
StatsSize: "{{.Size}}: melhor {{.Best}}, média {{.Mean}}, concluiu {{.Finished}}, abandonou {{.Abandoned}}"
StatsComputer: Contra o computador
StatsRecent: Partidas solo recentes, em turnos acima da meta, a partir da mais antiga

Exported: Aqui está o que eu guardo sobre você.
DeleteAsk: Excluir seus pontos, Elo e sequência em todos os servidores e sair das suas partidas em andamento? Isso não pode ser desfeito.
Deleted: Seus dados foram excluídos. Se jogar de novo, você começa do zero.
Cancelled: Cancelado. Nada mudou.

ServerOnly: Este comando só funciona em um servidor.
NotAdmin: Para isso, você precisa da permissão Gerenciar servidor.
SettingsTitle: Configurações deste servidor
SettingsSaved: Salvo.
SettingsDamaged: As configurações salvas estavam corrompidas, então estes são os valores padrão.
SettingDelay: "Tempo de exibição: {{.Value}}"
SettingTimezone: "Fuso horário: {{.Value}}"
SettingLanguage: "Idioma: {{.Value}}"
SettingChannels: "Canais: {{.Value}}"
AsDefault: "{{.Value}} (padrão)"
AnyChannel: todos
BadDelay: Informe um tempo de `100ms` a `1m`, como `3s` ou `2.5`, ou então `default`.
BadTimezone: Não conheço esse fuso horário. Escolha um da lista, como `Europe/Berlin`.
TooManyChannels: As partidas podem ser limitadas a no máximo {{.Max}} canais. Remova um primeiro.
ChannelNotListed: Esse canal não está na lista. Use `add` para limitar as partidas aos canais que você escolher.
ResetAskAll: Zerar os pontos, o Elo e as sequências de **todo mundo** neste servidor? Isso não pode ser desfeito.
ResetAskPlayer: Zerar os pontos, o Elo e a sequência de {{.Name}} neste servidor? Isso não pode ser desfeito.
ResetDoneAll: Os rankings foram zerados.
ResetDonePlayer: Os resultados dessa pessoa foram zerados.

DescribeMemory: Jogue o Jogo da Memória
DescribeStart: Comece uma partida neste canal
DescribeSize: Linhas e colunas do tabuleiro
DescribeStyle: O que acontece com um par encontrado
DescribeFaces: As figuras das cartas
DescribeMode: Quem pode jogar
DescribeOpponent: Quem você quer desafiar
DescribeComputer: Jogue contra o computador
DescribePick: Vire uma carta, ou duas
DescribeCard: Linha e coluna, como 2,3, ou duas cartas, como 2,3 1,3
DescribeQuit: Encerre a partida ou saia dela
DescribeBoard: Mova o tabuleiro para o fim do canal
DescribeDaily: Jogue o tabuleiro de hoje, só você vê
DescribeLeaderboard: Veja quem está na frente
DescribeBy: O critério do ranking
DescribePeriod: O período que conta
DescribeStats: Veja as estatísticas de alguém
DescribePlayer: De quem mostrar as estatísticas
DescribePrivacy: Veja, exporte ou exclua seus dados
DescribeHelp: Como jogar
DescribeAdmin: Configure o Jogo da Memória neste servidor
DescribeSettings: Veja ou altere as configurações
DescribeDelay: Por quanto tempo um erro fica à mostra, como 3s, ou default
DescribeTimezone: O fuso horário em que começam os dias, as semanas e os meses
DescribeLanguage: O idioma das mensagens públicas
DescribeChannels: Limite as partidas a certos canais e seus tópicos
DescribeAdd: Permita partidas neste canal
DescribeRemove: Tire este canal da lista
DescribeClear: Volte a permitir partidas em todos os canais
DescribeReset: Zere os rankings
DescribeResetPlayer: Zere só os resultados desta pessoa

ChoiceSize:
  one: "{{.Size}} ({{.Count}} par)"
  many: "{{.Size}} ({{.Count}} pares)"
  other: "{{.Size}} ({{.Count}} pares)"
ChoiceClassic: "Clássico: os pares ficam à mostra"
ChoiceVanish: "Sumiço: os pares saem do tabuleiro"
ChoiceLetters: Letras
ChoiceDigits: Números
ChoiceSymbols: Símbolos
ChoiceEmoji: Emojis
ChoiceOpen: "Aberto: qualquer pessoa no canal"
ChoiceSolo: "Solo: só você, contra a meta"
ChoiceVersus: "Versus: de 2 a 6 pessoas, em turnos"
ChoiceEasy: Fácil
ChoiceMedium: Médio
ChoiceHard: Difícil
ChoicePerfect: Perfeito
ChoicePoints: Pontos
ChoiceRating: Elo
ChoicePar: Meta
ChoiceStreak: Sequência
ChoiceAllTime: Desde sempre
ChoiceMonth: Este mês
ChoiceWeek: Esta semana
ChoiceAuto: O idioma do servidor
