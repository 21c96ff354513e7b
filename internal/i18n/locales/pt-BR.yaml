# Model-translated from en-US.yaml. Corrections are welcome.
LanguageName: Português do Brasil

# The board
LinePressOrType: Toque em uma carta ou digite
LineChooseOrType: Escolha uma carta ou digite
LineHowToType: "`/memory pick 2,3` (linha, coluna)"
LineDeadline: A vez acaba {{.When}}.
LineFound: "{{.Name}} fez um par!"
LineMissed: Não é par.
LineDropped: "{{.Name}} está fora."
LineQuitAsk: "{{.Name}}, sair mesmo?"
ModeOpen: Partida aberta
ModeSolo: Partida solo
ModeVersus: Duelo
ModeDaily: Tabuleiro do dia
Computer: Computador
LineSecondCard: Agora escolha a segunda carta.
LinePickCard: Escolha uma carta.
LineTimed: O tempo conta da 1ª carta.
LineMatch: É um par! Você ganha um ponto!
LinePoints: "Seus pontos até agora: {{.Points}}"
LineMiss: Não é par! Tente de novo!
LineTimedOut: O tempo de {{.Name}} acabou.
LineLeft: "{{.Name}} saiu da partida."
LineTurn: "Turno: {{.Name}}"
TurnCount: "Turnos: {{.Turns}}"
MorePlayers: e mais {{.Number}}
ComputerName: Computador ({{.Level}})
Someone: Alguém
MenuRows: Cartas das linhas {{.Min}}–{{.Max}}

# The end of a game
AllFound:
  one: Todos os pares encontrados em {{.Count}} turno!
  many: Todos os pares encontrados em {{.Count}} turnos!
  other: Todos os pares encontrados em {{.Count}} turnos!
Turns:
  one: "{{.Count}} turno"
  many: "{{.Count}} turnos"
  other: "{{.Count}} turnos"
AtPar: Na meta! Nenhum esquecimento.
OverPar:
  one: "{{.Count}} turno acima da meta ({{.Par}})"
  many: "{{.Count}} turnos acima da meta ({{.Par}})"
  other: "{{.Count}} turnos acima da meta ({{.Par}})"
ParMeans: "Meta: os turnos com uma memória perfeita."
MarksKey: 🟩 par · ⬜ azar
MarksKeySlip: "🟥 deslize: carta esquecida"
LastPair: "Último par: {{.Text}}"
SlipsAndLuck: "Deslizes (carta esquecida ou tempo esgotado): {{.Slips}} · Azar (duas cartas novas): {{.Unlucky}}"
Forfeited: Todos os outros saíram da partida.
NoContest: Ninguém virou uma carta, então esta partida não conta.
RatingsUnmoved: Em um dia, partidas contra a mesma pessoa valem cada vez menos, e depois de três, nada.
Stalled: Faz tempo que nenhuma carta nova é virada, então os pontos decidem.
Wins: "{{.Name}} venceu!"
Draw: Deu empate!
Ratings: "Elo: {{.List}}"
QuitBy: "{{.Name}} encerrou a partida."
TotalPoints: "Seu total de pontos: {{.Points}}"
Goodbye: Até mais!
GameOver: A partida acabou.
Abandoned: Esta partida ficou sem terminar.

# Lobbies and challenges
Lobby: "{{.Name}} está procurando gente para jogar. A sala fecha {{.When}}."
LobbyPlayers: "Participantes ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} desafiou você para uma partida de Jogo da Memória! O desafio expira {{.When}}."
Declined: "{{.Name}} recusou o desafio."
Withdrawn: A partida foi cancelada.
Lapsed: A partida não começou a tempo e foi cancelada.

# The daily board
DailyTitle: Memória do dia nº {{.Day}}
Streak:
  one: "Sequência: {{.Count}} dia"
  many: "Sequência: {{.Count}} dias"
  other: "Sequência: {{.Count}} dias"
DailyDone: Amanhã tem tabuleiro novo.
DailyNextReady: Um novo dia começou, então `/memory daily` já tem o próximo tabuleiro.
DailyWaits: O dia deste tabuleiro ainda não começou neste servidor. Ele contará aqui {{.When}}.
DailyUsed: Você já usou sua tentativa no tabuleiro de hoje. Volte amanhã para jogar o próximo.

# Races
ModeRace: Corrida
RaceTitle: Corrida de Memory
RaceRound: Rodada {{.Number}}
RaceRules: Todos têm uma tentativa com as mesmas cartas. Vence quem fizer mais pares, depois menos turnos, depois menos tempo.
RaceOver: Esta corrida terminou.
RaceEmpty: Ninguém se classificou.
RaceTotals:
  one: Total após {{.Count}} rodada
  many: Total após {{.Count}} rodadas
  other: Total após {{.Count}} rodadas
RaceNextUntil: A próxima rodada pode começar até {{.Time}}.
LineRaceEnds: A corrida acaba {{.When}}.
LineRacePlace: "{{.Number}}º · acaba {{.When}}"
RacePlaceSoFar: "Sua posição até agora: {{.Number}}"
LineRaceUnranked: Você não é classificado aqui.
RaceFinalPlace: "Sua posição final: {{.Number}}"
RaceYourPlace: "Sua posição nesta rodada: {{.Number}} de {{.Max}}"
RaceYourTotal: "Sua posição no total: {{.Number}} ({{.Score}})"
RaceNoPlace: Você não tem posição nesta rodada.
RaceRunning: Há uma corrida neste canal.
RaceFull: Esta corrida está cheia.
RaceTryUsed: Você já usou sua tentativa nesta rodada.
RaceEndAsk: Encerrar esta rodada agora, para todos que estão jogando?
RaceEnded: Você encerrou a rodada.
RaceNotKept: A classificação dessa corrida não está mais guardada.
RoundDealt: A rodada seguinte já começou.
NotYourRace: Só {{.Name}} ou alguém com Gerenciar mensagens pode encerrar esta corrida ou começar a próxima rodada.
AdviseJoinRace: Entre na corrida atual com `/memory race`.
BadDuration: Informe uma duração de `10s` a `10m`, como `90s` ou `3m`. Um número sozinho são segundos.
ButtonPlay: Jogar
ButtonEndRace: Encerrar
ButtonConfirmEndRace: Sim, encerrar
ButtonKeepRacing: Continuar com a corrida
ButtonNextRound: Próxima rodada
ButtonMyPlace: Minha posição
DescribeRace: Uma corrida do canal todo, em tabuleiros privados
DescribeDuration: Duração da corrida, de 10s a 10m. O padrão é 3m

# Buttons
ButtonQuit: Desistir
ButtonConfirmQuit: Sim, desistir
ButtonKeepPlaying: Continuar jogando
ButtonPlayAgain: Jogar de novo
ButtonPlayPrivately: Jogar no privado
ButtonCardsAlone: Só cartas
ButtonShowGrid: Mostrar grade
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

# Refusals
NoGame: Não há nenhuma partida neste canal. Comece uma com `/memory start`.
BusyGame: "{{.Name}} tem uma partida em andamento aqui."
BusyLobby: "{{.Name}} tem uma sala aberta aqui."
BusyLobbyUntil: Ela fecha {{.When}}.
GameEnded: Essa partida terminou ou não é deste canal.
NotYours: Você não pode encerrar esta partida.
QuitAnother: Isso encerraria outra partida ({{.Value}}), não a que você acabou de jogar. Se é isso mesmo, digite `/memory quit` de novo.
ChallengePending: Nenhuma partida começou aqui. Um desafio espera que {{.Name}} o aceite.
OnlyInvited: Só {{.Name}} pode aceitar este desafio.
NotRivals: Esta revanche é entre outros dois jogadores.
NobodySees: Este servidor mostra minhas respostas só para você, então ninguém poderia entrar. Jogue a sós ou com `computer`, ou peça a um admin para me adicionar.
AdvisePick: Continue com `/memory pick` ou encontre-a com `/memory board`.
AdviseJoin: Encontre-a com `/memory board` e toque em Entrar.
AdviseQuit: Você pode encerrá-la com `/memory quit`.
AdviseForfeit: Você pode desistir com `/memory quit`.
AdviseWait: Alguém com Gerenciar mensagens pode encerrá-la, e qualquer pessoa {{.When}} se ninguém jogar.
AdviseStart: Comece outra com `/memory start`.
AdviseCurrent: Encontre a atual com `/memory board`.
AdviseDaily: Encontre o tabuleiro de hoje com `/memory daily`.
SavedByNewer: Uma versão minha mais nova salvou algo necessário aqui, então não mexi. Peça a quem me hospeda para me atualizar.
DiscordRefused: O Discord não me deixou mostrar isso aqui, talvez pela moderação automática do servidor.
DiscordMalformed: O Discord não aceitou minha resposta. A falha é minha, então avise quem me hospeda.
FileRefused: O Discord não me deixou anexar o arquivo aqui. Tente onde eu tenha a permissão Anexar arquivos.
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


# Help
HelpRules: "**Memory**: vire duas cartas por turno. Um par vale um ponto. Se errar, elas desviram, então memorize!"
HelpStart: solo, duelo, baralhos
HelpPick: "linha, coluna: `2,3`"
HelpDaily: uma tentativa por dia
HelpRace: todos juntos
HelpPractice: aprenda um baralho
HelpPreferences: visual
HelpPrivacy: seus dados
ButtonStart: Começar partida

# Private boards, and playing by ear
DescribePrivate: "Um tabuleiro que só você vê: solo ou contra o computador"
DescribePreferences: Veja ou mude como as partidas aparecem
DescribeDisplay: Uma grade com botões, só cartas ou palavras para leitor de tela
ChoiceBoard: "Tabuleiro: uma grade com botões"
ChoiceCards: "Só cartas: botões com figuras"
ChoiceWords: "Palavras: para leitor de tela"
ChoiceAsServer: Como cada servidor escolher
DisplayIsBoard: Suas partidas privadas têm uma grade acima dos botões. Para ver só cartas com figuras, escolha `display:cards`, e para um leitor de tela, `display:words`.
DisplayIsCards: Suas partidas privadas mostram só as cartas. Para ver a grade, escolha `display:board`, e para um leitor de tela, `display:words`.
DisplayIsWords: "Suas partidas são contadas em palavras. Jogue no seu ritmo com `/memory start private:true` ou `/memory daily`. Uma partida em andamento muda no próximo comando digitado, como `/memory board`."
PrivateAlone: Só você vê um tabuleiro privado, então ninguém mais pode jogá-lo. Tire `mode` e `opponent`, ou `private`.
BusyPrivate: Você tem uma partida privada em andamento aqui.
AdvisePrivate: "Você pode jogar a sós aqui com `/memory start private:true`."
NobodySeesTyped: Este servidor mostra minhas respostas só para você, então use os botões do tabuleiro.
LineQuitOneTry: Sair? É sua única tentativa.
LineFaceDown: "Viradas para baixo:"
LinePairsLeft:
  one: Falta {{.Count}} par
  many: Faltam {{.Count}} pares
  other: Faltam {{.Count}} pares
WordsNewBoard: Um novo tabuleiro de {{.Rows}} linhas e {{.Cols}} colunas, contadas do 0. Toque em uma carta ou digite `/memory pick 2,3` para linha 2, coluna 3.
WordsYou: Você virou {{.Cards}}.
WordsComputer: O computador virou {{.Cards}}.
WordsFaceAt: "{{.Face}} em {{.Card}}"
WordsAnd: "{{.First}} e {{.Second}}"
WordsPair: Um par!
WordsYourTurn: Sua vez.
WordsScore: Você tem {{.Points}}, e o computador tem {{.Number}}.
WordsFaceDown: "Viradas para baixo: {{.List}}."
WordsRow: "linha {{.Number}}: {{.List}}"
WordsWholeRow: toda a linha {{.Number}}

# Decks
DeckUnknown: Não há um baralho chamado {{.Name}} aqui. Escolha um da lista.
DeckGone: Esse baralho foi removido ou alterado desde então.
DeckGoneSince: O baralho {{.Name}} foi removido. Escolha outras cartas para uma nova partida ou corrida.
DeckDamaged: O baralho salvo {{.Name}} está danificado. Quem o criou pode adicioná-lo de novo.
DeckAndFaces: Escolha `deck` ou `faces`, não os dois.
DeckTooSmall: Um tabuleiro {{.Size}} precisa de {{.Min}} pares sem face em comum, e este baralho só tem {{.Number}}.
DeckMissed: Errados no começo
DeckNeverFound: Não encontrados
DeckMore: "… e mais {{.Number}}"
DeckPairs:
  one: "{{.Count}} par"
  many: "{{.Count}} pares"
  other: "{{.Count}} pares"
DeckAdded: "{{.Name}} adicionado: {{.Value}}, para tabuleiros até {{.Size}}. Jogue com `/memory start` e a opção `deck`."
DeckAddedOwn: "{{.Name}} adicionado: {{.Value}}, para tabuleiros até {{.Size}}. Aprenda com `/memory practice`, ou jogue com `/memory start private:true` e a opção `deck`."
DeckOwnInPublic: "{{.Name}} é um baralho seu, então em um servidor só você pode vê-lo. Use `/memory start private:true` ou `/memory practice`."
DeckOfAnother: Esse baralho é de outra pessoa, e só ela pode distribuí-lo.
DeckListTitleOwn: Seus baralhos ({{.Number}}/{{.Max}})
DeckListEmptyOwn: Você ainda não tem baralhos próprios. Crie um com `/memory deck add`.
DeckTooManyOwn: Você pode ter no máximo {{.Max}} baralhos próprios. Remova um antes.
DeckOwnFull: Seus baralhos podem somar {{.Max}} MB. Remova um ou use um arquivo menor.
DeckReplaceAsk: Já existe um baralho chamado {{.Name}} ({{.Old}}). Substituir por este ({{.New}})?
DeckReplaced: "{{.Name}} substituído. Agora tem {{.Value}}."
DeckKept: "{{.Name}} fica como está, com {{.Value}}."
DeckRemoveAsk: Remover {{.Name}} ({{.Value}})? As partidas em andamento continuam. Não dá para desfazer.
DeckRemoved: "{{.Name}} removido."
DeckExported: "Aqui está {{.Name}}: {{.Value}}."
DeckListTitle: Baralhos deste servidor ({{.Number}}/{{.Max}})
DeckListEmpty: Este servidor ainda não tem baralhos próprios. Crie um com `/memory-admin deck add`.
DeckListBuiltIn: "Incluídos: {{.List}}"
DeckFirstPairs: Os primeiros pares, como eu li
DeckLeftOut: Deixado de fora
DeckCheck: Mantido, mas confira
DeckLine: "Linha {{.Number}}, {{.Cause}}: {{.Text}}"
DeckLineTitle: um título
DeckLineHeader: um cabeçalho
DeckLineComment: um comentário
DeckLineNoText: uma face está sem texto
DeckLineLongFace: uma face tem mais de {{.Max}} caracteres
DeckLineRepeated: o mesmo par já apareceu
DeckLineBadQuotes: aspas não fechadas
DeckLineExtraCell: um separador a mais
DeckLineOneFace: uma só face, que faz par consigo mesma
DeckLineProse: não faz parte da lista
DeckLineNoPartner: só uma face
DeckHiddenSheet: "Uma planilha oculta: {{.Text}}"
DeckLessons: "Lições ({{.Number}}): {{.List}}"
DeckColumnsLeftOut: "Colunas deixadas de fora: {{.List}}"
DeckLinesLeftOut: "Linhas deixadas de fora: {{.Number}}"
DeckMediaDropped: Imagens e sons foram descartados.
DeckSharedTitle: Pares com uma face em comum
DeckShared: "Linhas {{.List}}: {{.Face}}"
DeckSaved: "{{.Name}} foi salvo, com {{.Value}}."
DeckServerFull: Os baralhos de um servidor podem somar {{.Max}} MB de pares. Remova um antes.
DeckTooLarge: Um arquivo pode ter no máximo {{.Max}} MB. Divida-o ou exporte-o sem mídia.
DeckUnpacksTooLarge: Descompactado, esse arquivo passa de {{.Max}} MB ou do que cabe em um baralho. Deixe só as faces.
DeckOtherFormat: Leio texto, planilhas .xlsx sem senha e pacotes do Anki. Salve esse arquivo como .xlsx ou "CSV UTF-8".
DeckFileDamaged: Esse arquivo está danificado ou incompleto. Salve-o ou exporte-o de novo.
# The question about a file that could be read in more than one way
DeckAsk: "{{.Name}} ({{.Value}}) ainda não foi salvo. Está certo assim?"
DeckDoubtColumns: As faces podem estar em outras colunas.
DeckDoubtHeader: "A linha {{.Number}} pode ser um cabeçalho ou um par: {{.Text}}"
DeckDoubtSeparator: "A linha {{.Number}} pode ser separada de outro jeito: {{.Text}}"
DeckDoubtLone: "A linha {{.Number}} tem só uma face: {{.Text}}"
DeckDoubtNumbers: "O número na linha {{.Number}} pode fazer parte da carta: {{.Text}}"
DeckDoubtAlike: Cada linha faria par consigo mesma.
DeckDoubtLeftOut: "Muitas linhas ficam de fora, como a linha {{.Number}}: {{.Text}}"
# Its menus and buttons
DeckFirstFace: "Primeira face: coluna {{.Value}}"
DeckSecondFace: "Segunda face: coluna {{.Value}}"
DeckSplitAt: Separar por {{.Text}} como em {{.Value}}
DeckSplitTab: Separar por tabulações
DeckSplitSpace: Separar por um espaço
DeckSplitGap: Separar por espaços largos
DeckSplitFirstComma: Separar só na primeira vírgula
DeckSplitLines: Faces em linhas alternadas
DeckSplitNone: Cada linha faz par consigo mesma
DeckLoneItself: Face avulsa faz par consigo mesma
DeckLoneHeading: Face avulsa dá nome a uma lição
DeckLoneContinues: Face avulsa se junta à linha acima
DeckLoneSkipped: Face avulsa fica de fora
ButtonHeader: Cabeçalho
ButtonNumbers: Números
ButtonSave: Salvar
DeckNotStored: Nada foi salvo.
DeckBadName: O nome de um baralho tem de 1 a {{.Max}} caracteres.
DeckNameTaken: O nome {{.Name}} já vem incluído. Escolha outro.
DeckNotOwn: "{{.Name}} é um baralho incluído e não pode ser removido."
DeckTooMany: Um servidor pode ter no máximo {{.Max}} baralhos. Remova um antes.
DeckNoRoom: O espaço reservado a esses baralhos acabou. Remova um baralho ou peça a quem hospeda o bot para aumentar `deck_storage`.
DeckLapsed: Esse envio não está mais pendente. Ele expira após uma hora ou quando o baralho muda. Para usá-lo, adicione-o de novo.
DeckTooManyPairs: Um baralho pode ter no máximo {{.Max}} pares. Divida-o.
DeckNotUnicode: "A linha {{.Number}} não está em UTF-8. Salve o arquivo como \"CSV UTF-8\"."
DeckBadHeader: A linha {{.Number}} do cabeçalho do Anki tem um valor que não conheço.
DeckOneLine: Todas as cartas estão em uma linha. Exporte com uma quebra de linha entre elas.
DeckBadColumns: Informe `columns` como dois números diferentes, como `1,3`.
DeckNoSuchColumn: Não há nada na coluna {{.Number}}.
DeckNoPairs: Não achei pares. Escreva um por linha, como `der Hund = dog`.
DeckNoDownload: Não consegui baixar esse arquivo do Discord. Anexe de novo.
DeckFormTooLate: Demorei demais para abrir o formulário. Tente de novo.
SettingSize: "Tamanho: {{.Value}}"
SettingDeck: "Baralho: {{.Value}}"
SettingDeckGone: "{{.Name}} (removido, então letras)"
SettingSizeUnfilled: "{{.Size}}, pois o baralho tem poucos pares para {{.Value}}"
ButtonConfirmReplace: Sim, substituir
ButtonConfirmRemove: Sim, remover
# The form
DeckFormTitle: Novo baralho
DeckFormLabel: Um par por linha
DeckFormHint: Ponha = entre as faces, ou cole de uma planilha. Uma linha como "# Semana 1" inicia uma lição.
# Descriptions
DescribeDeck: Jogue com um baralho de palavras ou figuras
DescribeDecks: As cartas deste servidor
DescribeDeckAdd: Crie um baralho com arquivo ou formulário
DescribeDeckList: Liste os baralhos
DescribeDeckExport: Baixe um baralho em CSV
DescribeDeckRemove: Remova um baralho
DescribeDeckName: O nome do baralho
DescribeDeckFile: Uma lista, CSV, uma planilha do Excel ou uma exportação do Anki ou Quizlet
DescribeDeckColumns: As colunas com as faces, como 1,3
DescribeDefaultSize: O tamanho quando nenhum é escolhido
DescribeDefaultDeck: O baralho quando nenhum é escolhido, ou default

# Lessons
LessonUnknown: "{{.Name}} não tem uma lição chamada {{.Lesson}}. Escolha uma da lista."
LessonsNone: "{{.Name}} não tem lições, então não use `lesson`."
LessonGone: Essa lição de {{.Name}} foi renomeada ou removida.
LessonNeedsDeck: Uma `lesson` é parte de um baralho, então escolha também um `deck`.
LessonTooSmall: Um tabuleiro {{.Size}} precisa de {{.Min}} pares sem face em comum, e esta lição só tem {{.Number}}.
LessonNone: sem lição
SettingLesson: "Lição: {{.Value}}"
SettingLessonGone: "{{.Name}} (removida, então o baralho todo)"

# Editing a deck
DeckEditHint: Altere, adicione ou apague linhas. Uma linha como "# Semana 1" inicia uma lição.
DeckNotEditable: "{{.Name}} é um baralho incluído e não pode ser editado. Exporte-o e adicione sua versão com outro nome."
DeckEditTooLong: "{{.Name}} não cabe no formulário, que aceita {{.Max}} caracteres."
DeckEditByLesson: Informe uma `lesson` para editar uma de cada vez.
DeckEditByFile: Você também pode usar `{{.Command}} export`, alterar o arquivo e enviá-lo em `{{.Command}} add` com o mesmo nome. O progresso na prática é mantido.
DeckEditAsk: Salvar estas alterações em {{.Name}}?
DeckEditSame: Nada mudou em {{.Name}}.
DeckEditLapsed: Essa edição não está mais aguardando. Faça-a de novo.
DeckEditOvertaken: "{{.Name}} foi alterado enquanto seu formulário estava aberto, então nada foi salvo. Seu texto está anexado."
DeckEditAdded: Adicionados ({{.Number}})
DeckEditChanged: Alterados ({{.Number}})
DeckEditRemoved: Removidos ({{.Number}})
DeckEditOrder: Só a ordem dos pares muda.
# Descriptions
DescribeOwnDecks: Suas próprias cartas
DescribeDeckEdit: Altere um baralho em um formulário
DescribeLesson: Só esta lição do baralho
DescribeDefaultLesson: A lição desse baralho, ou default para ele todo

# Practice
PracticeTitle: Prática
LineOneEachSide: Toque em uma de cada lado.
LineNowRight: Agora o par dela, à direita.
LineNowLeft: Agora o par dela, à esquerda.
LineRight: Certo!
LineWrong: Não é par. Tente de novo.
LineCleared: Tabuleiro concluído!
PracticeDue: "A revisar: {{.Number}}"
PracticeNew: "Novos hoje: {{.Number}}"
PracticeKnown: "Aprendidos: {{.Number}} de {{.Max}}"
PracticeSeen: "Vistos: {{.Number}}"
PracticeDone: Por hoje é só.
PracticeNextDue: A próxima revisão é {{.When}}.
PracticeWatched: Os admins deste servidor podem ver seu progresso neste baralho.
PracticeEnded: Essa prática terminou.
PracticeWhich: Escolha um `deck` para praticar, como `flags`, ou crie o seu com `/memory deck add`.
PracticeDeckGone: O baralho {{.Name}} foi removido ou não é seu. Escolha outro com `/memory practice`.
PracticeAlike: Cada par de {{.Name}} é a mesma face duas vezes, então não há o que aprender. Jogue com `/memory start`, ou escolha um baralho como `flags`.
ButtonStop: Parar
ButtonGoOn: Continuar
ButtonMoreNew: Mais pares novos
ButtonPractiseThese: Praticar estes
WordsPracticeBoard: Aperte uma pergunta e depois a resposta dela. Sobra uma resposta.
WordsRight: "Certo: {{.First}} combina com {{.Second}}."
WordsWrong: "Errado: {{.First}} não combina com {{.Second}}."
WordsChosePrompt: Você escolheu {{.Face}}. Agora aperte a resposta.
WordsChoseAnswer: Você escolheu {{.Face}}. Agora aperte a pergunta.
WordsPrompts: "Perguntas: {{.List}}."
WordsAnswers: "Respostas: {{.List}}."
WordsPrompt: "Pergunta: {{.Face}}"
WordsAnswer: "Resposta: {{.Face}}"
# The report for a teacher
ReportBuiltIn: "{{.Name}} é um baralho incluído. O relatório só cobre os baralhos deste servidor."
ReportNone: Ninguém praticou este baralho ainda. Os membros podem fazer isso com `/memory practice`.
ReportThisWeek: "Praticaram nesta semana: {{.Number}} de {{.Max}}"
ReportMostMissed: Os mais errados
ReportSpread: Membros, pela porcentagem que sabem
# Descriptions
DescribePractice: Aprenda um baralho em particular. O que você erra volta
DescribePracticeDeck: O baralho a aprender. O padrão é o seu último
DescribeReport: Veja como os membros estão indo em um baralho

# Events
EventRound: Rodada {{.Number}} de {{.Max}}
EventRoundOver: Esta rodada terminou.
EventNextRound: "Próxima rodada: {{.When}}"
EventPodium: Classificação final
EventTieBreak: Em caso de empate, vale a posição na última rodada.
EventScored: As posições pontuam em `/memory leaderboard by:events`.
HintEvents: Uma posição final em um evento deste servidor vale 10, 8, 6, 5, 4, 3, 2 ou 1.
EventAdded: O evento está marcado.
EventRounds:
  one: "{{.Count}} rodada de {{.Length}}"
  many: "{{.Count}} rodadas de {{.Length}}"
  other: "{{.Count}} rodadas de {{.Length}}"
EventZone: Mostrado no seu horário. Leio `when` no fuso do servidor, `{{.Zone}}`, que se muda com `/memory-admin settings`.
EventsNone: Este servidor não tem eventos. Adicione um com `/memory-admin event add`.
EventRunning: Em andamento
EventRemoveAsk: "{{.Name}} está em andamento. Encerrar para todos que estão jogando e remover?"
EventRemoved: Removi {{.Name}}.
EventUnknown: Este servidor não tem esse evento. `/memory-admin event list` mostra todos.
EventNameTaken: Já existe um evento chamado {{.Name}}. Remova-o primeiro ou escolha outro nome.
EventsFull: Um servidor pode ter no máximo {{.Max}} eventos. Remova um primeiro.
EventBadName: O nome de um evento precisa ter de 1 a {{.Max}} caracteres.
EventBadRounds: Informe `rounds` de 1 a {{.Max}}.
EventBadDuration: Informe uma duração de `10s` a `7d`, como `3m`, `2h` ou `5d`. Um número sozinho são segundos.
EventOverlaps: Isso leva `{{.Length}}` com os intervalos e invadiria o próximo início. Escolha uma `duration` menor, menos `rounds` ou um `every` maior.
EventRoleEveryone: Nunca menciono todos. Escolha um cargo para quem quiser ser avisado.
EventRoleNotYours: "{{.Role}} não pode ser mencionado, e você não tem **Mencionar todos** lá. Em Configurações do servidor, em Cargos, permita que qualquer um o mencione."
EventRoleNotMine: "{{.Role}} não pode ser mencionado, e não tenho **Mencionar todos** em {{.Channel}}. Permita isso a mim, ou permita que qualquer um mencione o cargo."
EventPaused: "Pausado: ninguém jogou nas últimas {{.Number}} vezes."
EventMissed: "Pulado da última vez: me atrasei mais de uma hora."
EventChannelGone: "Não publicado da última vez: o canal foi excluído."
EventForbidden: "Não publicado da última vez: não posso ver ou publicar lá."
EventThreadLocked: "Não publicado da última vez: o tópico está trancado."
EventRefused: "Não publicado da última vez: o Discord recusou, talvez pelo nome."
EventBarred: "Não publicado da última vez: `/memory-admin channels` barra esse canal."
EventNoDeck: "Não publicado da última vez: o baralho ou a lição sumiu ou não basta."
ButtonResumeEvent: Retomar {{.Name}}
WhenUnread: Não entendi “{{.Word}}”. Tente `sexta às 19h` ou `15 de janeiro 19:00`.
WhenDayOrMonth: Em `{{.Date}}`, qualquer um dos números pode ser o mês. Escreva o nome dele, como `15 de janeiro`.
WhenMorningOrEvening: Pode ser `{{.Morning}}` ou `{{.Evening}}`. Escreva um dos dois.
WhenNoDate: Essa data não existe. Escreva como `15/01/2027`.
WhenNoTime: Acrescente um horário, como `19h`.
WhenBadTime: Esse horário não existe. Escreva como `19:00`.
WhenPast: Esse horário já passou no fuso do servidor.
WhenTooFar: Faltam mais de dois anos para isso.
WhenOtherWeekday: "`{{.Date}}` é {{.Weekday}}. Corrija a data ou o dia da semana."
WhenOtherRepeat: "`when` e `every` discordam sobre a repetição."
WhenWhichRepeat: Com que frequência isso se repete? Escolha em `every`.
WhenMonthlyWeekday: Um evento mensal mantém a data, não o dia da semana. Informe uma, como `15 de janeiro 19h`.
WordsWeekdays: segunda-feira/segunda/2ª, terça-feira/terça/3ª, quarta-feira/quarta/4ª, quinta-feira/quinta/5ª, sexta-feira/sexta/6ª, sábado, domingo
WordsMonths: janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro
WordsToday: hoje/hj
WordsTomorrow: amanhã
WordsNow: agora/já
WordsNext: próxima/próximo/que vem
WordsMorning: manhã/manhãs/madrugada
WordsAfternoon: tarde/tardes
WordsNight: noite/noites
WordsTonight: esta noite
WordsEach: toda/todo/todas as/todos os/cada
WordsDaily: diariamente/diário/todos os dias
WordsWeekly: semanal/semanalmente/toda semana/todas as semanas
WordsMonthly: mensal/mensalmente/todo mês/todos os meses
WordsFiller: às/à/o/aos/de/da/do/na/no/nas/nos/pela/esta/este/nesta/neste/essa/nessa/a partir das/dia/feira/feiras/h/hs/hrs/hora/horas/o'clock
DescribeEvent: Noites de jogo e lições de casa automáticas
DescribeEventAdd: Peça que eu publique uma corrida com hora marcada
DescribeEventList: Ver os eventos deste servidor
DescribeEventRemove: Remover um evento
DescribeEventName: O nome do evento
DescribeEventChannel: Onde publicar
DescribeEventWhen: No fuso do servidor, como 19h, sexta às 19h ou 15 de janeiro 19:00
DescribeEventEvery: Com que frequência se repete. O padrão é nunca
DescribeEventRounds: Quantas rodadas seguidas. O padrão é 1
DescribeEventDuration: Duração de cada rodada, de 10s a 7d. O padrão é 3m
DescribeEventRole: Um cargo para mencionar no início
ChoiceEvents: Eventos
ChoiceEveryDay: Todo dia
ChoiceEveryWeek: Toda semana
ChoiceEveryMonth: Todo mês

# Leaderboards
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

# Stats
StatsTitle: "Estatísticas: {{.Name}}"
StatsNone: Ainda não há partidas aqui.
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

# The league, and past periods
HintLeague: Cada `/memory daily` concluído até a meia-noite vale 10 pontos na meta, um a menos por turno acima, e no mínimo 1. No empate, vence o menor tempo.
HintDailyBoard: Turnos acima da meta em `/memory daily`. No empate, vence o menor tempo.
LeaderboardWasEmpty: Ninguém esteve neste ranking.
LeaderboardWasAbsent: "{{.Name}} não esteve neste ranking."
NoSuchPeriod: Esse ranking não tem esse `period`. Semanas e meses são para pontos, liga e eventos; ontem, para o tabuleiro do dia.
LeagueEarned: "Liga: +{{.Number}}"
LeagueMeans: "A liga soma os tabuleiros do dia: 10 pontos na meta, 1 a menos por turno acima."
LeagueLate: Concluído após a meia-noite, então não pontua na liga.
PeriodToday: Hoje
StatsTitles: "Títulos da liga: semanais {{.Weeks}}, mensais {{.Months}}"
# Names of choices
ChoiceLeague: Liga
ChoiceDailyBoard: Tabuleiro do dia
ChoiceLastMonth: Mês passado
ChoiceLastWeek: Semana passada
ChoiceYesterday: Ontem

# Exclusion, export and usage
Excluded: "{{.Name}} fica fora dos rankings, pódios e resumos deste servidor. Ainda pode jogar, e os pontos são mantidos. Para desfazer, use este comando com `undo:true`."
ExclusionUndone: A exclusão de {{.Name}} foi desfeita, e seus pontos voltam a contar.
NotExcluded: "{{.Name}} não tem exclusão aqui, então nada mudou."
ScoresExported: Aqui estão os resultados deste servidor, com uma linha por jogador.
ScoresTooLarge: Os resultados são grandes demais para anexar. Peça a quem hospeda o bot para executar `{{.Command}}`.
UsageTitle: Uso de {{.From}} a {{.To}}
UsageNone: Nenhuma partida terminou aqui nesse período.
UsageTotals: "Partidas: {{.Games}} · Máximo de jogadores em um dia: {{.Number}}"
UsageToday: "Partidas hoje: {{.Games}} · Jogadores hoje: {{.Number}}"
UsageLegend: "🟦 Partidas (barras) · 🟡 Jogadores (linha)"
UsageAxis: Embaixo estão os dias do mês, até hoje.
UsageWeek: Cada dia da semana de {{.From}}
UsageGames: "Partidas: {{.List}}"
UsagePlayers: "Jogadores: {{.List}}"
UsageAltText: "Gráfico de partidas e jogadores por dia. Partidas por semana, da mais antiga: {{.List}}. Máximo de jogadores em um dia de cada semana: {{.PlayerList}}."
# Descriptions of commands and options
DescribeExclude: Tire um jogador dos rankings
DescribeExcludePlayer: Quem excluir
DescribeExcludeUndo: Readmita o jogador, com seus pontos
DescribeExport: Baixe os resultados do servidor em CSV
DescribeUsage: Jogadores e partidas por dia em oito semanas

# The recap
RecapTitle: "Os melhores de ontem: Memória do dia nº {{.Day}}"
RecapOverPar: "Turnos acima da meta: {{.Value}}"
RecapStreak:
  one: "Sequência do servidor: {{.Count}} dia"
  many: "Sequência do servidor: {{.Count}} dias"
  other: "Sequência do servidor: {{.Count}} dias"
RecapWeekChampion: Campeão da semana passada
RecapWeekChampions: Campeões da semana passada
RecapMonthChampion: Campeão do mês passado
RecapMonthChampions: Campeões do mês passado
RecapEvents: Os eventos de ontem
ButtonPlayToday: Jogar o tabuleiro de hoje
# Setting it up
RecapTurnedOn: O resumo está ligado. Publico em {{.Channel}} após cada dia em que alguém concluir o tabuleiro do dia ou vencer um evento. Este dia acaba {{.When}}.
RecapRoleChosen: "{{.Role}} vai para o campeão da semana passada, e muda de mãos toda segunda."
RecapRoleDropped: Você não informou `role`, então retiro {{.Role}} e não o dou mais.
RecapTurnedOff: O resumo está desligado, e retiro qualquer cargo que dei.
RecapHowTo: Informe um `channel` para ligar, e um `role` para o campeão da semana. `off` desliga.
RecapOffAlone: Escolha `off` ou então `channel` e `role`, não os dois.
RecapNeedsChannel: Informe também o `channel` do resumo.
RecapUnchanged: Nada mudou.
RecapNotText: Não posso publicar em {{.Channel}}, que é uma categoria ou um fórum. Escolha um canal de texto.
RecapBotAbsent: "Não sou membro deste servidor, então não posso publicar nem dar cargos. Me adicione e tente de novo: {{.Link}}"
RecapNotInThread: "{{.Channel}} é um tópico privado em que não estou. Me mencione lá para me adicionar ou me permita **Gerenciar tópicos**."
RecapLacks: Não tenho **{{.Permission}}** em {{.Channel}}.
RecapGrantInChannel: Permita isso para mim nas configurações do canal, em Permissões.
PermissionView: Ver canal
PermissionSend: Enviar mensagens
PermissionSendInThreads: Enviar mensagens em tópicos
RecapLacksRoles: Não tenho **Gerenciar cargos**. Em Configurações do servidor, em Cargos, permita isso ao meu cargo ou me dê um que tenha.
RecapRoleAboveMe: "{{.Role}} não está abaixo do meu cargo mais alto. Em Configurações do servidor, arraste-o para baixo do meu ou me dê um mais alto."
RecapYouLackRoles: Para escolher um `role`, você precisa da permissão Gerenciar cargos.
RecapRoleAboveYou: "{{.Role}} não está abaixo do seu cargo mais alto, então você não pode me mandar dá-lo."
RecapRoleEveryone: Todos já têm esse cargo. Crie um novo para o campeão.
RecapRoleManaged: "{{.Role}} é gerenciado por uma integração, e ninguém pode dá-lo. Crie um novo cargo para o campeão."
RecapRolePowerful: "{{.Role}} pode gerenciar ou moderar, o que nenhum jogo deveria distribuir. Crie um novo cargo sem permissões."
RecapRolesUnread: O Discord não me enviou os cargos. Tente de novo em instantes.
# In the settings
SettingRecap: "Resumo: {{.Value}}"
SettingRecapRole: "Cargo de campeão: {{.Value}}"
RecapIsOff: desligado
RecapChannelGone: "Parado: o canal foi excluído."
RecapChannelForbidden: "Parado: preciso de Ver canal e Enviar mensagens lá."
RecapThreadForbidden: "Parado: preciso de Ver canal e Enviar mensagens em tópicos, e de um convite se o tópico for privado."
RecapThreadLocked: "Parado: o tópico está trancado."
RecapPostRefused: O Discord recusou a última publicação, talvez por um nome.
RecapDamaged: "Parado: as configurações estavam danificadas."
RecapRoleGone: "Parado: o cargo foi excluído."
RecapRoleForbidden: "Parado: preciso de Gerenciar cargos e de um cargo acima."
RecapRoleGrew: "Parado: o cargo agora pode gerenciar ou moderar."
RecapTwoFactor: "Parado: este servidor exige 2FA, então o dono do bot precisa ativá-la na própria conta do Discord."
RecapChampionAway: "{{.Name}} saiu do servidor e recebe o cargo se voltar nesta semana."
RecapRoleNotBack: Não consegui retirar {{.Role}} de {{.Name}}.
RecapRetries: Tento de novo todo dia, ou na hora se você usar `/memory-admin recap` de novo.
RecapResume: Corrija isso e use `/memory-admin recap` de novo.
# Descriptions
DescribeRecap: Publique os melhores do dia e o campeão
DescribeRecapChannel: Onde publicar o resumo
DescribeRecapRole: Um cargo para o campeão da semana
DescribeRecapOff: Desligue o resumo

# Privacy
PrivacyNotice: |-
  **O que guardo sobre você**
  Seu id do Discord e último nome; seus pontos, resultados, rating, sequência e títulos em cada servidor e em mensagens diretas; suas preferências, seus baralhos e seu progresso na prática; suas partidas e corridas; o cargo de campeão que eu tenha dado; e quem você desafiou ou enfrentou por último. Nunca leio suas mensagens. Admins podem exportar os resultados do servidor e ver seu progresso nos baralhos dele.
  **Exportar** envia tudo isso em um arquivo. **Excluir** apaga tudo, tira você de todos os rankings e partidas em andamento, e retira esse cargo. Um servidor que tirou você dos rankings guarda só o seu id. Por um ou dois dias guardo um hash com chave, para que excluir não dê uma segunda tentativa. Mensagens publicadas ficam no Discord, e os backups guardam seus dados até serem substituídos.
Exported: Aqui está o que eu guardo sobre você.
DeleteAsk: Excluir seus pontos, Elo e sequência em todos os servidores, seus baralhos e seu progresso na prática, e sair das suas partidas em andamento? Isso não pode ser desfeito.
Deleted: Seus dados foram excluídos. Se jogar de novo, você começa do zero.
Cancelled: Cancelado. Nada mudou.
AnsweredTooSoon: Foi rápido demais, então nada mudou. Toque de novo se é isso mesmo.

# Server settings
ServerOnly: Este comando só funciona em um servidor.
NotAdmin: Para isso, você precisa da permissão Gerenciar servidor.
SettingsTitle: Configurações deste servidor
SettingsSaved: Salvo.
SettingsDamaged: As configurações salvas estavam corrompidas, então estes são os valores padrão.
SettingDelay: "Tempo de exibição: {{.Value}}"
SettingTimezone: "Fuso horário: {{.Value}}"
SettingDate: "Data de hoje aqui: {{.Value}}"
SettingDateMoved: O novo fuso adiantou a data, então começou um novo tabuleiro do dia.
SettingLanguage: "Idioma: {{.Value}}"
SettingDisplay: "Exibição: {{.Value}}"
SettingChannels: "Canais: {{.Value}}"
AsDefault: "{{.Value}} (padrão)"
AnyChannel: todos
BadDelay: Informe um tempo de `100ms` a `1m`, como `3s` ou `2.5`, ou então `default`.
BadTimezone: Não conheço esse fuso horário. Escolha um da lista, como `Europe/Berlin`.
TooManyChannels: As partidas podem ser limitadas a no máximo {{.Max}} canais. Remova um primeiro.
ChannelNotListed: Esse canal não está na lista. Use `add` para limitar as partidas aos canais que você escolher.
ChannelIsCategory: Isso é uma categoria, e ninguém joga nela. Adicione os canais dela um a um.
ResetAskAll: Zerar os pontos, o Elo e as sequências de **todo mundo** neste servidor? Isso não pode ser desfeito.
ResetAskPlayer: Zerar os pontos, o Elo e a sequência de {{.Name}} neste servidor? Isso não pode ser desfeito.
ResetDoneAll: Os rankings foram zerados.
ResetDonePlayer: Os resultados dessa pessoa foram zerados.

# Descriptions of commands and options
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
DescribeServerDisplay: A aparência das partidas públicas e das de membros que não escolheram
DescribeChannels: Limite as partidas a certos canais e seus tópicos
DescribeAdd: Permita partidas neste canal
DescribeRemove: Tire este canal da lista
DescribeClear: Volte a permitir partidas em todos os canais
DescribeReset: Zere os rankings
DescribeResetPlayer: Zere só os resultados desta pessoa

# Names of choices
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
