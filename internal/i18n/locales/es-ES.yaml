# Model-translated from en-US.yaml. Corrections are welcome.
LanguageName: Español

# The board
LinePressOrType: Pulsa una carta o escribe
LineChooseOrType: Elige una carta abajo o escribe
LineHowToType: "`/memory pick 2,3` (fila, columna)"
LineDeadline: El turno acaba {{.When}}.
LineFound: "¡{{.Name}} hace pareja!"
LineMissed: No coinciden.
LineDropped: "{{.Name}} queda fuera."
LineQuitAsk: "{{.Name}}, ¿salir de verdad?"
ModeOpen: Partida abierta
ModeSolo: En solitario
ModeVersus: Duelo
ModeDaily: Tablero diario
Computer: Ordenador
LineSecondCard: Ahora elige la segunda carta.
LinePickCard: Elige una carta.
LineTimed: Cuenta desde tu 1.ª carta.
LineMatch: "¡Pareja! ¡Ganas un punto!"
LinePoints: "Tus puntos actuales: {{.Points}}"
LineMiss: "¡No coinciden! ¡Prueba otra vez!"
LineTimedOut: "{{.Name}} agotó su tiempo."
LineLeft: "{{.Name}} se ha ido."
LineTurn: "Turno: {{.Name}}"
TurnCount: "Turnos: {{.Turns}}"
MorePlayers: "+{{.Number}} más"
ComputerName: Máquina ({{.Level}})
Someone: Alguien
MenuRows: Cartas de las filas {{.Min}}–{{.Max}}

# The end of a game
AllFound:
  one: ¡Todas las parejas encontradas en {{.Count}} turno!
  many: ¡Todas las parejas encontradas en {{.Count}} turnos!
  other: ¡Todas las parejas encontradas en {{.Count}} turnos!
Turns:
  one: "{{.Count}} turno"
  many: "{{.Count}} turnos"
  other: "{{.Count}} turnos"
AtPar: ¡Par! Ni un olvido.
OverPar:
  one: "{{.Count}} turno sobre el par ({{.Par}})"
  many: "{{.Count}} turnos sobre el par ({{.Par}})"
  other: "{{.Count}} turnos sobre el par ({{.Par}})"
ParMeans: "Par: los turnos con una memoria perfecta."
MarksKey: 🟩 pareja · ⬜ mala suerte
MarksKeySlip: "🟥 despiste: carta olvidada"
LastPair: "Última pareja: {{.Text}}"
SlipsAndLuck: "Despistes (carta olvidada o sin tiempo): {{.Slips}} · Mala suerte (dos cartas nuevas): {{.Unlucky}}"
Forfeited: Todos los demás han dejado la partida.
NoContest: Nadie ha destapado una carta, así que esta partida no cuenta.
RatingsUnmoved: Las partidas contra el mismo rival en un día cuentan cada vez menos, y tras tres, nada.
Stalled: Hace mucho que no se destapa nada nuevo, así que deciden los puntos.
Wins: ¡Gana {{.Name}}!
Draw: ¡Empate!
Ratings: "Elo: {{.List}}"
QuitBy: "{{.Name}} ha puesto fin a la partida."
TotalPoints: "Tus puntos totales: {{.Points}}"
Goodbye: ¡Hasta luego!
GameOver: La partida ha terminado.
Abandoned: Esta partida se ha quedado sin terminar.

# Lobbies and challenges
Lobby: "{{.Name}} busca gente para jugar. La sala se cierra {{.When}}."
LobbyPlayers: "Participantes ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, ¡{{.Name}} te reta a una partida de Memory! El reto caduca {{.When}}."
Declined: "{{.Name}} ha rechazado el reto."
Withdrawn: La partida se ha cancelado.
Lapsed: La partida no ha empezado a tiempo y se ha cancelado.

# The daily board
DailyTitle: Memory diario n.º {{.Day}}
Streak:
  one: "Racha: {{.Count}} día"
  many: "Racha: {{.Count}} días"
  other: "Racha: {{.Count}} días"
DailyDone: Mañana habrá un tablero nuevo.
DailyNextReady: Ha empezado un nuevo día, así que `/memory daily` ya tiene el siguiente tablero.
DailyWaits: El día de este tablero aún no ha empezado en este servidor. Contará aquí {{.When}}.
DailyUsed: Ya has usado tu intento en el tablero de hoy. Vuelve mañana para jugar el siguiente.

# Races
ModeRace: Carrera
RaceTitle: Carrera de Memory
RaceRound: Ronda {{.Number}}
RaceRules: Todos tienen un intento con las mismas cartas. Gana quien logre más parejas; después, menos turnos y, por último, menos tiempo.
RaceOver: Esta carrera ha terminado.
RaceEmpty: Nadie se ha clasificado.
RaceTotals:
  one: Total tras {{.Count}} ronda
  many: Total tras {{.Count}} rondas
  other: Total tras {{.Count}} rondas
RaceNextUntil: La siguiente ronda se puede repartir hasta las {{.Time}}.
LineRaceEnds: La carrera acaba {{.When}}.
LineRacePlace: "{{.Number}}.º · acaba {{.When}}"
RacePlaceSoFar: "Tu puesto por ahora: {{.Number}}"
LineRaceUnranked: Aquí no te clasificas.
RaceFinalPlace: "Tu puesto final: {{.Number}}"
RaceYourPlace: "Tu puesto en esta ronda: {{.Number}} de {{.Max}}"
RaceYourTotal: "Tu puesto en el total: {{.Number}} ({{.Score}})"
RaceNoPlace: No tienes puesto en esta ronda.
RaceRunning: Hay una carrera en este canal.
RaceFull: Esta carrera está llena.
RaceTryUsed: Ya has usado tu intento en esta ronda.
RaceEndAsk: ¿Terminar esta ronda ahora para todos los que están jugando?
RaceEnded: Has terminado la ronda.
RaceNotKept: La clasificación de esa carrera ya no se guarda.
RoundDealt: La ronda siguiente ya se ha repartido.
NotYourRace: Solo {{.Name}} o alguien con Gestionar mensajes puede terminar esta carrera o repartir la siguiente ronda.
AdviseJoinRace: Únete a la carrera actual con `/memory race`.
BadDuration: Indica una duración de `10s` a `10m`, como `90s` o `3m`. Un número solo son segundos.
ButtonPlay: Jugar
ButtonEndRace: Terminar
ButtonConfirmEndRace: Sí, terminar
ButtonKeepRacing: Continuar con la carrera
ButtonNextRound: Siguiente ronda
ButtonMyPlace: Mi puesto
DescribeRace: Una carrera de todo el canal, en tableros privados
DescribeDuration: Duración de la carrera, de 10s a 10m. Por defecto, 3m

# Buttons
ButtonQuit: Abandonar
ButtonConfirmQuit: Sí, abandonar
ButtonKeepPlaying: Seguir jugando
ButtonPlayAgain: Volver a jugar
ButtonPlayPrivately: Jugar en privado
ButtonCardsAlone: Solo cartas
ButtonShowGrid: Ver cuadrícula
ButtonJoin: Unirse
ButtonLeave: Salir
ButtonBegin: Empezar
ButtonAccept: Aceptar
ButtonDecline: Rechazar
ButtonShare: Compartir
ButtonPrevious: Anterior
ButtonNext: Siguiente
ButtonExport: Exportar
ButtonDelete: Eliminar
ButtonConfirmDelete: Sí, eliminar mis datos
ButtonConfirmReset: Sí, restablecer
ButtonCancel: Cancelar

# Refusals
NoGame: No hay ninguna partida en este canal. Empieza una con `/memory start`.
BusyGame: "{{.Name}} tiene una partida en curso aquí."
BusyLobby: "{{.Name}} tiene una sala abierta aquí."
BusyLobbyUntil: Se cierra {{.When}}.
GameEnded: Esa partida ha terminado o no es de este canal.
NotYours: No puedes terminar esta partida.
QuitAnother: Eso terminaría otra partida ({{.Value}}), no la que acabas de jugar. Si es lo que quieres, escribe `/memory quit` otra vez.
ChallengePending: Aquí no ha empezado ninguna partida. Un desafío espera a que {{.Name}} lo acepte.
OnlyInvited: Solo {{.Name}} puede aceptar este desafío.
NotRivals: Esta revancha es entre otros dos jugadores.
NobodySees: Este servidor solo te muestra a ti mis respuestas, así que nadie podría unirse. Juega a solas o con `computer`, o pide a un admin que me añada.
AdvisePick: Sigue con `/memory pick` o búscala con `/memory board`.
AdviseJoin: Búscala con `/memory board` y pulsa Unirse.
AdviseQuit: Puedes terminarla con `/memory quit`.
AdviseForfeit: Puedes rendirte con `/memory quit`.
AdviseWait: Alguien con Gestionar mensajes puede terminarla, y cualquiera {{.When}} si nadie juega.
AdviseStart: Reparte otra con `/memory start`.
AdviseCurrent: Busca la actual con `/memory board`.
AdviseDaily: Busca el tablero de hoy con `/memory daily`.
SavedByNewer: Una versión mía más nueva guardó algo que esto necesita, así que no lo toco. Pide a quien me aloja que me actualice.
DiscordRefused: Discord no me deja mostrar eso aquí, quizá por la moderación automática del servidor.
DiscordMalformed: Discord no ha aceptado mi respuesta. Es un fallo mío, así que avisa a quien me aloja.
FileRefused: Discord no me ha dejado adjuntar el archivo aquí. Prueba donde tenga el permiso Adjuntar archivos.
WrongChannel: "En este servidor se juega a Memory en: {{.List}}"
NotBegun: La partida aún no ha empezado.
AlreadyBegun: La partida ya ha empezado.
NotYourTurn: No es tu turno. Espera a {{.Name}}.
ComputersTurn: No es tu turno. Espera a la máquina.
NotPlaying: No participas en esta partida.
Revealing: Espera un momento para que todo el mundo vea esas dos cartas.
FirstCardUp: La carta {{.Card}} ya está boca arriba, así que elige solo una más.
SameCard: Has elegido la misma carta dos veces. Elige otra como segunda carta.
Matched: La carta {{.Card}} ya tiene pareja. Elige una que esté boca abajo.
AlreadySeated: Ya te has unido a esta partida.
LobbyFull: Esta partida está llena.
NotYoursToBegin: Solo {{.Name}} puede empezar esta partida.
TooFewPlayers: Espera a que se una alguien más.
AlreadyShared: Acabas de compartir este resultado aquí.
Unreadable: No entiendo qué carta es esa. Indica la fila y luego la columna, como `2,3`.
Incomplete: Una carta necesita fila y columna, como `2,3`.
Lettered: Las filas y las columnas llevan números, no letras. Indica la fila y luego la columna, como `2,3`.
TooManyCards: Un turno solo tiene dos cartas, como `2,3 1,3`.
OffBoard: Eso queda fuera del tablero. Las filas van de 0 a {{.Rows}} y las columnas de 0 a {{.Cols}}, como `2,3`.
OpponentAndComputer: Elige `opponent` o `computer`, pero no las dos opciones.
ModeAndRival: Una partida con `opponent` o `computer` es `versus`, así que no puede ser `{{.Mode}}`. Quita la opción `mode`.
OpponentIsYou: No puedes retarte a ti. Prueba con `mode:solo`.
OpponentIsBot: No puedes retar a un bot. Usa la opción `computer` para jugar contra mí.
NobodyHere: Nadie más puede unirse en este mensaje directo. Prueba la opción `computer` o juega en un servidor o un grupo.
TooFewFaces: El conjunto `{{.Faces}}` no tiene suficientes figuras distintas para un tablero de {{.Size}}. Elige un tablero más pequeño u otras figuras.
BadOption: No conozco ese valor de `{{.Option}}`. Elige uno de la lista.
TooFast: Vas demasiado rápido. Espera un momento y vuelve a intentarlo.
Busy: Ahora mismo tengo demasiado trabajo aquí. No ha cambiado nada, así que vuelve a intentarlo en un momento.
NotSaved: Ahora mismo no puedo acceder a mi almacenamiento, así que la acción no se ha realizado. Vuelve a intentarlo en un momento.
Trouble: Algo ha fallado por mi parte. Vuelve a intentarlo.
Unknown: No conozco ese comando o botón. Consulta `/memory help`.


# Help
HelpRules: "**Memory**: levanta dos cartas por turno. Una pareja da un punto. Si fallas se tapan, ¡recuérdalas!"
HelpStart: solo, duelo, mazos
HelpPick: "fila, columna: `2,3`"
HelpDaily: un intento al día
HelpRace: todos a la vez
HelpPractice: aprende un mazo
HelpPreferences: aspecto
HelpPrivacy: tus datos
ButtonStart: Empezar partida

# Private boards, and playing by ear
DescribePrivate: "Un tablero que solo ves tú: a solas o contra el ordenador"
DescribePreferences: Muestra o cambia cómo ves las partidas
DescribeDisplay: Una cuadrícula con botones, solo cartas o palabras para un lector de pantalla
ChoiceBoard: "Tablero: una cuadrícula con botones"
ChoiceCards: "Solo cartas: botones con dibujos"
ChoiceWords: "Palabras: para lector de pantalla"
ChoiceAsServer: Lo que elija cada servidor
DisplayIsBoard: Tus partidas privadas tienen una cuadrícula sobre los botones. Para ver solo cartas con dibujos, elige `display:cards`, y para un lector de pantalla, `display:words`.
DisplayIsCards: Tus partidas privadas solo muestran las cartas. Para ver la cuadrícula, elige `display:board`, y para un lector de pantalla, `display:words`.
DisplayIsWords: "Tus partidas se cuentan con palabras. Juega a tu ritmo con `/memory start private:true` o `/memory daily`. Una partida en curso cambia con tu próximo comando escrito, como `/memory board`."
PrivateAlone: Un tablero privado solo lo ves tú, así que nadie más puede jugarlo. Quita `mode` y `opponent`, o `private`.
BusyPrivate: Tienes una partida privada en curso aquí.
AdvisePrivate: "Puedes jugar a solas aquí con `/memory start private:true`."
NobodySeesTyped: Este servidor solo te muestra a ti mis respuestas, así que usa los botones del tablero.
LineQuitOneTry: "¿Salir? Es tu único intento."
LineFaceDown: "Boca abajo:"
LinePairsLeft:
  one: Queda {{.Count}} pareja
  many: Quedan {{.Count}} parejas
  other: Quedan {{.Count}} parejas
WordsNewBoard: Un tablero nuevo de {{.Rows}} filas y {{.Cols}} columnas, contadas desde 0. Pulsa una carta o escribe `/memory pick 2,3` para la fila 2, columna 3.
WordsYou: Has levantado {{.Cards}}.
WordsComputer: El ordenador ha levantado {{.Cards}}.
WordsFaceAt: "{{.Face}} en {{.Card}}"
WordsAnd: "{{.First}} y {{.Second}}"
WordsPair: "¡Pareja!"
WordsYourTurn: Te toca.
WordsScore: Tienes {{.Points}} y el ordenador tiene {{.Number}}.
WordsFaceDown: "Boca abajo: {{.List}}."
WordsRow: "fila {{.Number}}: {{.List}}"
WordsWholeRow: toda la fila {{.Number}}

# Decks
DeckUnknown: Aquí no hay ningún mazo llamado {{.Name}}. Elige uno de la lista.
DeckGone: Ese mazo se ha quitado o cambiado desde entonces.
DeckGoneSince: El mazo {{.Name}} se ha quitado. Elige otras cartas para una nueva partida o carrera.
DeckDamaged: El mazo guardado {{.Name}} está dañado. Quien lo creó puede añadirlo de nuevo.
DeckAndFaces: Elige `deck` o `faces`, no ambos.
DeckTooSmall: Un tablero de {{.Size}} necesita {{.Min}} parejas sin caras en común, y este mazo solo tiene {{.Number}}.
DeckMissed: Falladas al principio
DeckNeverFound: Sin encontrar
DeckMore: "… y {{.Number}} más"
DeckPairs:
  one: "{{.Count}} pareja"
  many: "{{.Count}} parejas"
  other: "{{.Count}} parejas"
DeckAdded: "Añadido {{.Name}}: {{.Value}}, para tableros de hasta {{.Size}}. Juégalo con `/memory start` y su opción `deck`."
DeckAddedOwn: "Añadido {{.Name}}: {{.Value}}, para tableros de hasta {{.Size}}. Apréndelo con `/memory practice`, o juégalo con `/memory start private:true` y la opción `deck`."
DeckOwnInPublic: "{{.Name}} es un mazo tuyo, así que en un servidor solo tú puedes verlo. Usa `/memory start private:true` o `/memory practice`."
DeckOfAnother: Ese mazo es de otra persona, y solo ella puede repartirlo.
DeckListTitleOwn: Tus mazos ({{.Number}}/{{.Max}})
DeckListEmptyOwn: Aún no tienes mazos propios. Crea uno con `/memory deck add`.
DeckTooManyOwn: Puedes tener {{.Max}} mazos propios como máximo. Quita uno primero.
DeckOwnFull: Tus mazos pueden ocupar {{.Max}} MB en total. Quita uno o usa un archivo más pequeño.
DeckReplaceAsk: Ya hay un mazo llamado {{.Name}} ({{.Old}}). ¿Sustituirlo por este ({{.New}})?
DeckReplaced: Sustituido {{.Name}}. Ahora tiene {{.Value}}.
DeckKept: "{{.Name}} se queda como está, con {{.Value}}."
DeckRemoveAsk: "¿Quitar {{.Name}} ({{.Value}})? Las partidas en curso siguen. No se puede deshacer."
DeckRemoved: Quitado {{.Name}}.
DeckExported: "Aquí tienes {{.Name}}: {{.Value}}."
DeckListTitle: Mazos de este servidor ({{.Number}}/{{.Max}})
DeckListEmpty: Este servidor aún no tiene mazos propios. Crea uno con `/memory-admin deck add`.
DeckListBuiltIn: "Incluidos: {{.List}}"
DeckFirstPairs: Las primeras parejas, tal como las leí
DeckLeftOut: Omitido
DeckCheck: Guardado, pero revísalo
DeckLine: "Línea {{.Number}}, {{.Cause}}: {{.Text}}"
DeckLineTitle: un título
DeckLineHeader: un encabezado
DeckLineComment: un comentario
DeckLineNoText: una cara no tiene texto
DeckLineLongFace: una cara tiene más de {{.Max}} caracteres
DeckLineRepeated: la misma pareja ya apareció
DeckLineBadQuotes: faltan unas comillas de cierre
DeckLineExtraCell: sobra un separador
DeckLineOneFace: una sola cara, que forma pareja consigo misma
DeckLineProse: no es parte de la lista
DeckLineNoPartner: solo una cara
DeckHiddenSheet: "Una hoja oculta: {{.Text}}"
DeckLessons: "Lecciones ({{.Number}}): {{.List}}"
DeckColumnsLeftOut: "Columnas omitidas: {{.List}}"
DeckLinesLeftOut: "Líneas omitidas: {{.Number}}"
DeckMediaDropped: Se han omitido las imágenes y los sonidos.
DeckSharedTitle: Parejas que comparten una cara
DeckShared: "Líneas {{.List}}: {{.Face}}"
DeckSaved: Guardado {{.Name}}, con {{.Value}}.
DeckServerFull: Los mazos de un servidor pueden sumar {{.Max}} MB de parejas. Quita uno primero.
DeckTooLarge: Un archivo puede ocupar {{.Max}} MB como máximo. Divídelo o expórtalo sin multimedia.
DeckUnpacksTooLarge: Descomprimido, ese archivo supera los {{.Max}} MB o lo que cabe en un mazo. Deja solo las caras.
DeckOtherFormat: Leo texto, libros .xlsx sin contraseña y paquetes de Anki. Guarda ese archivo como .xlsx o «CSV UTF-8».
DeckFileDamaged: Ese archivo está dañado o incompleto. Guárdalo o expórtalo de nuevo.
# The question about a file that could be read in more than one way
DeckAsk: "{{.Name}} ({{.Value}}) aún no está guardado. ¿Está bien así?"
DeckDoubtColumns: Las caras podrían estar en otras columnas.
DeckDoubtHeader: "La línea {{.Number}} puede ser un encabezado o una pareja: {{.Text}}"
DeckDoubtSeparator: "La línea {{.Number}} podría separarse de otra forma: {{.Text}}"
DeckDoubtLone: "La línea {{.Number}} solo tiene una cara: {{.Text}}"
DeckDoubtNumbers: "El número de la línea {{.Number}} puede ser parte de la carta: {{.Text}}"
DeckDoubtAlike: Cada línea formaría pareja consigo misma.
DeckDoubtLeftOut: "Se omiten muchas líneas, como la línea {{.Number}}: {{.Text}}"
# Its menus and buttons
DeckFirstFace: "Primera cara: columna {{.Value}}"
DeckSecondFace: "Segunda cara: columna {{.Value}}"
DeckSplitAt: Separar por {{.Text}} como en {{.Value}}
DeckSplitTab: Separar por tabulaciones
DeckSplitSpace: Separar por un espacio
DeckSplitGap: Separar por espacios amplios
DeckSplitFirstComma: Separar solo por la primera coma
DeckSplitLines: Caras en líneas alternas
DeckSplitNone: Cada línea es su propia pareja
DeckLoneItself: "Cara suelta: es su propia pareja"
DeckLoneHeading: "Cara suelta: nombra una lección"
DeckLoneContinues: "Cara suelta: va con la línea previa"
DeckLoneSkipped: "Cara suelta: se omite"
ButtonHeader: Cabecera
ButtonNumbers: Números
ButtonSave: Guardar
DeckNotStored: No se ha guardado nada.
DeckBadName: El nombre de un mazo tiene de 1 a {{.Max}} caracteres.
DeckNameTaken: El nombre {{.Name}} ya viene incluido. Elige otro.
DeckNotOwn: "{{.Name}} es un mazo incluido y no se puede quitar."
DeckTooMany: Un servidor puede tener {{.Max}} mazos como máximo. Quita uno primero.
DeckNoRoom: Se ha agotado el espacio para este tipo de mazos. Quita un mazo o pide a quien aloja el bot que aumente `deck_storage`.
DeckLapsed: Esa subida ya no está pendiente. Caduca tras una hora o cuando cambia el mazo. Para usarla, añádela de nuevo.
DeckTooManyPairs: Un mazo puede tener {{.Max}} parejas como máximo. Divídelo en varios.
DeckNotUnicode: La línea {{.Number}} no está en UTF-8. Guarda el archivo como «CSV UTF-8».
DeckBadHeader: La línea {{.Number}} del encabezado de Anki tiene un valor que no conozco.
DeckOneLine: Todas las cartas están en una línea. Expórtalas con un salto de línea entre ellas.
DeckBadColumns: Indica `columns` como dos números distintos, como `1,3`.
DeckNoSuchColumn: No hay nada en la columna {{.Number}}.
DeckNoPairs: No he encontrado parejas. Escribe una por línea, como `der Hund = dog`.
DeckNoDownload: No he podido descargar ese archivo de Discord. Adjúntalo de nuevo.
DeckFormTooLate: He tardado demasiado en abrir el formulario. Inténtalo de nuevo.
SettingSize: "Tamaño: {{.Value}}"
SettingDeck: "Mazo: {{.Value}}"
SettingDeckGone: "{{.Name}} (quitado; se reparten letras)"
SettingSizeUnfilled: "{{.Size}}, pues al mazo le faltan parejas para {{.Value}}"
ButtonConfirmReplace: Sí, sustituir
ButtonConfirmRemove: Sí, quitar
# The form
DeckFormTitle: Mazo nuevo
DeckFormLabel: Una pareja por línea
DeckFormHint: Pon = entre las caras o pega de una hoja de cálculo. Una línea como «# Tema 1» abre una lección.
# Descriptions
DescribeDeck: Juega con un mazo de palabras o dibujos
DescribeDecks: Las cartas propias de este servidor
DescribeDeckAdd: Crea un mazo con un archivo o un formulario
DescribeDeckList: Muestra los mazos
DescribeDeckExport: Descarga un mazo como CSV
DescribeDeckRemove: Quita un mazo
DescribeDeckName: El nombre del mazo
DescribeDeckFile: Una lista, CSV, un libro de Excel o una exportación de Anki o Quizlet
DescribeDeckColumns: Las columnas con las caras, como 1,3
DescribeDefaultSize: El tamaño cuando no se elige ninguno
DescribeDefaultDeck: El mazo cuando no se elige ninguno, o default

# Lessons
LessonUnknown: "{{.Name}} no tiene ninguna lección llamada {{.Lesson}}. Elige una de la lista."
LessonsNone: "{{.Name}} no tiene lecciones, así que omite `lesson`."
LessonGone: Esa lección de {{.Name}} ha cambiado de nombre o se ha quitado.
LessonNeedsDeck: Una `lesson` es parte de un mazo, así que elige también un `deck`.
LessonTooSmall: Un tablero de {{.Size}} necesita {{.Min}} parejas sin caras en común, y esta lección solo tiene {{.Number}}.
LessonNone: sin lección
SettingLesson: "Lección: {{.Value}}"
SettingLessonGone: "{{.Name}} (quitada; se reparte todo el mazo)"

# Editing a deck
DeckEditHint: Cambia, añade o borra líneas. Una línea como «# Tema 1» abre una lección.
DeckNotEditable: "{{.Name}} es un mazo incluido y no se puede editar. Expórtalo y añade tu versión con otro nombre."
DeckEditTooLong: "{{.Name}} no cabe en el formulario, que admite {{.Max}} caracteres."
DeckEditByLesson: Indica una `lesson` para editarlas de una en una.
DeckEditByFile: También puedes usar `{{.Command}} export`, cambiar el archivo y dárselo a `{{.Command}} add` con el mismo nombre. El progreso de la práctica se conserva.
DeckEditAsk: "¿Guardar estos cambios en {{.Name}}?"
DeckEditSame: No ha cambiado nada en {{.Name}}.
DeckEditLapsed: Esa edición ya no está en espera. Hazla de nuevo.
DeckEditOvertaken: "{{.Name}} cambió mientras tenías el formulario abierto, así que no se ha guardado nada. Tu texto va adjunto."
DeckEditAdded: Añadidas ({{.Number}})
DeckEditChanged: Cambiadas ({{.Number}})
DeckEditRemoved: Quitadas ({{.Number}})
DeckEditOrder: Solo cambia el orden de las parejas.
# Descriptions
DescribeOwnDecks: Tus propias cartas
DescribeDeckEdit: Cambia un mazo en un formulario
DescribeLesson: Solo esta lección del mazo
DescribeDefaultLesson: La lección de ese mazo, o default para todo el mazo

# Practice
PracticeTitle: Práctica
LineOneEachSide: Pulsa una de cada lado.
LineNowRight: Ahora su pareja, a la derecha.
LineNowLeft: Ahora su pareja, a la izquierda.
LineRight: "¡Correcto!"
LineWrong: No son pareja. Otra vez.
LineCleared: "¡Tablero completado!"
PracticeDue: "Por repasar: {{.Number}}"
PracticeNew: "Nuevas hoy: {{.Number}}"
PracticeKnown: "Sabidas: {{.Number}} de {{.Max}}"
PracticeSeen: "Vistas: {{.Number}}"
PracticeDone: Eso es todo por hoy.
PracticeNextDue: El próximo repaso toca {{.When}}.
PracticeWatched: Los admins de este servidor pueden ver tu progreso en este mazo.
PracticeEnded: Esa práctica ha terminado.
PracticeWhich: Elige un `deck` para practicar, como `flags`, o crea el tuyo con `/memory deck add`.
PracticeDeckGone: El mazo {{.Name}} se ha quitado o no es tuyo. Elige otro con `/memory practice`.
PracticeAlike: Cada pareja de {{.Name}} es la misma cara dos veces, así que no hay nada que aprender. Juégalo con `/memory start`, o elige un mazo como `flags`.
ButtonStop: Parar
ButtonGoOn: Seguir
ButtonMoreNew: Más parejas nuevas
ButtonPractiseThese: Practicar estas
WordsPracticeBoard: Pulsa una pregunta y después su respuesta. Sobra una respuesta.
WordsRight: "Correcto: {{.First}} va con {{.Second}}."
WordsWrong: "Incorrecto: {{.First}} no va con {{.Second}}."
WordsChosePrompt: Has elegido {{.Face}}. Ahora pulsa su respuesta.
WordsChoseAnswer: Has elegido {{.Face}}. Ahora pulsa su pregunta.
WordsPrompts: "Preguntas: {{.List}}."
WordsAnswers: "Respuestas: {{.List}}."
WordsPrompt: "Pregunta: {{.Face}}"
WordsAnswer: "Respuesta: {{.Face}}"
# The report for a teacher
ReportBuiltIn: "{{.Name}} es un mazo incluido. Los informes solo cubren los mazos propios de este servidor."
ReportNone: Nadie ha practicado aún este mazo. Los miembros pueden hacerlo con `/memory practice`.
ReportThisWeek: "Han practicado esta semana: {{.Number}} de {{.Max}}"
ReportMostMissed: Las más falladas
ReportSpread: Miembros, según el porcentaje que saben
# Descriptions
DescribePractice: Aprende un mazo en privado. Lo que fallas vuelve
DescribePracticeDeck: El mazo que aprender. Por defecto, el último
DescribeReport: Mira cómo van los miembros con un mazo

# Events
EventRound: Ronda {{.Number}} de {{.Max}}
EventRoundOver: Esta ronda ha terminado.
EventNextRound: "Siguiente ronda: {{.When}}"
EventPodium: Clasificación final
EventTieBreak: En caso de empate, decide el puesto en la última ronda.
EventScored: Los puestos puntúan en `/memory leaderboard by:events`.
HintEvents: Un puesto final en un evento de este servidor da 10, 8, 6, 5, 4, 3, 2 o 1.
EventAdded: El evento está programado.
EventRounds:
  one: "{{.Count}} ronda de {{.Length}}"
  many: "{{.Count}} rondas de {{.Length}}"
  other: "{{.Count}} rondas de {{.Length}}"
EventZone: Se muestra en tu hora. Leo `when` en la zona del servidor, `{{.Zone}}`, que se cambia con `/memory-admin settings`.
EventsNone: Este servidor no tiene eventos. Añade uno con `/memory-admin event add`.
EventRunning: En curso
EventRemoveAsk: "{{.Name}} está en curso. ¿Terminarlo para todos los que están jugando y quitarlo?"
EventRemoved: He quitado {{.Name}}.
EventUnknown: Este servidor no tiene ese evento. `/memory-admin event list` los muestra todos.
EventNameTaken: Ya hay un evento llamado {{.Name}}. Quítalo primero o elige otro nombre.
EventsFull: Un servidor puede tener {{.Max}} eventos como máximo. Quita uno primero.
EventBadName: El nombre de un evento necesita de 1 a {{.Max}} caracteres.
EventBadRounds: Indica `rounds` de 1 a {{.Max}}.
EventBadDuration: Indica una duración de `10s` a `7d`, como `3m`, `2h` o `5d`. Un número solo son segundos.
EventOverlaps: Eso dura `{{.Length}}` con las pausas y se solaparía con su siguiente inicio. Elige una `duration` más corta, menos `rounds` o un `every` más largo.
EventRoleEveryone: Nunca menciono a todos. Elige un rol para quienes quieran enterarse.
EventRoleNotYours: "{{.Role}} no se puede mencionar, y allí te falta **Mencionar a todos**. En Ajustes del servidor, en Roles, permite que cualquiera lo mencione."
EventRoleNotMine: "{{.Role}} no se puede mencionar, y me falta **Mencionar a todos** en {{.Channel}}. Permítemelo, o permite que cualquiera mencione el rol."
EventPaused: "En pausa: nadie jugó las últimas {{.Number}} veces."
EventMissed: "Omitido la última vez: me retrasé más de una hora."
EventChannelGone: "No se publicó la última vez: el canal se eliminó."
EventForbidden: "No se publicó la última vez: no puedo ver o publicar allí."
EventThreadLocked: "No se publicó la última vez: el hilo está bloqueado."
EventRefused: "No se publicó la última vez: Discord lo rechazó, quizá por su nombre."
EventBarred: "No se publicó la última vez: `/memory-admin channels` excluye ese canal."
EventNoDeck: "No se publicó la última vez: su mazo o lección falta o no basta."
ButtonResumeEvent: Reanudar {{.Name}}
WhenUnread: No entiendo «{{.Word}}». Prueba `viernes a las 19:00` o `15 de enero 19:00`.
WhenDayOrMonth: En `{{.Date}}`, cualquiera de los números podría ser el mes. Nómbralo, como en `15 de enero`.
WhenMorningOrEvening: Podrían ser las `{{.Morning}}` o las `{{.Evening}}`. Escribe una de las dos.
WhenNoDate: Esa fecha no existe. Escríbela como `15/01/2027`.
WhenNoTime: Añade una hora, como `19:00`.
WhenBadTime: Esa hora no existe. Escríbela como `19:00`.
WhenPast: Esa hora ya ha pasado en la zona horaria del servidor.
WhenTooFar: Faltan más de dos años para eso.
WhenOtherWeekday: "`{{.Date}}` es {{.Weekday}}. Corrige la fecha o el día de la semana."
WhenOtherRepeat: "`when` y `every` no coinciden en cada cuánto se repite."
WhenWhichRepeat: ¿Cada cuánto se repite? Elígelo en `every`.
WhenMonthlyWeekday: Un evento mensual mantiene la fecha, no el día de la semana. Indica una, como `15 de enero 19:00`.
WordsWeekdays: lunes, martes/mar, miércoles, jueves, viernes, sábado, domingo
WordsMonths: enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre/setiembre, octubre, noviembre, diciembre
WordsToday: hoy/esta/esta mañana
WordsTomorrow: mañana
WordsNow: ahora/ahora mismo/ya
WordsNext: próximo/que viene
WordsMorning: de la mañana/por la mañana/en la mañana/a la mañana/madrugada
WordsAfternoon: tarde/tardes
WordsNight: noche/noches
WordsTonight: esta noche
WordsEach: cada/los/todos los/todas las/todos los días
WordsDaily: a diario/diario/diariamente/cada mañana/todas las mañanas
WordsWeekly: semanal/semanalmente/cada semana/todas las semanas
WordsMonthly: mensual/mensualmente/cada mes/todos los meses
WordsFiller: a/la/las/el/de/del/por/en la/este/desde/día/h/hs/hrs/horas/en punto/mediodía
DescribeEvent: Noches de juego y deberes que funcionan solos
DescribeEventAdd: Haz que publique una carrera a una hora fija
DescribeEventList: Ver los eventos de este servidor
DescribeEventRemove: Quitar un evento
DescribeEventName: El nombre del evento
DescribeEventChannel: Dónde publicarlo
DescribeEventWhen: En la zona del servidor, como 19:00, viernes a las 19:00 o 15 de enero 19:00
DescribeEventEvery: Cada cuánto se repite. Por defecto, nunca
DescribeEventRounds: Cuántas rondas seguidas hay. Por defecto, 1
DescribeEventDuration: Duración de cada ronda, de 10s a 7d. Por defecto, 3m
DescribeEventRole: Un rol al que mencionar al empezar
ChoiceEvents: Eventos
ChoiceEveryDay: Cada día
ChoiceEveryWeek: Cada semana
ChoiceEveryMonth: Cada mes

# Leaderboards
LeaderboardTitle: Clasificación
LeaderboardEmpty: Aún no hay nadie en esta clasificación.
LeaderboardAbsent: "{{.Name}} aún no está en esta clasificación."
LeaderboardPlayers:
  one: "{{.Count}} participante"
  many: "{{.Count}} participantes"
  other: "{{.Count}} participantes"
HintPoints: Cada pareja es un punto. Empieza una partida con `/memory start`.
HintRating: El Elo sale de las partidas entre personas. Usa `/memory start` con `mode:versus` u `opponent`.
HintPar:
  one: Media de turnos sobre el par en las últimas partidas de `mode:solo`. Hace falta {{.Count}} partida para entrar en la clasificación.
  many: Media de turnos sobre el par en las últimas partidas de `mode:solo`. Hacen falta {{.Count}} partidas para entrar en la clasificación.
  other: Media de turnos sobre el par en las últimas partidas de `mode:solo`. Hacen falta {{.Count}} partidas para entrar en la clasificación.
HintStreak: Días seguidos completando el `/memory daily`.
ScorePoints:
  one: "{{.Count}} punto"
  many: "{{.Count}} puntos"
  other: "{{.Count}} puntos"
ScoreDays:
  one: "{{.Count}} día"
  many: "{{.Count}} días"
  other: "{{.Count}} días"
NoSize: "`size` solo se aplica a las clasificaciones por puntos y por par."

# Stats
StatsTitle: "Estadísticas: {{.Name}}"
StatsNone: Aún no hay partidas aquí.
OwnStatsOnly: En un mensaje directo solo puedes ver tus propias estadísticas.
StatsTotals: "Partidas: {{.Games}} · Puntos: {{.Points}} · Victorias: {{.Wins}}"
StatsRating: "Elo: {{.Rating}} ({{.Tally}})"
StatsUnrated: "Elo: aún sin calcular"
StatsTally: victorias {{.Wins}}, empates {{.Draws}}, derrotas {{.Losses}}
StatsDaily: "Mejor racha: {{.Best}} · Tableros diarios: {{.Number}}"
StatsSolo: En solitario, en turnos sobre el par
StatsSize: "{{.Size}}: mejor {{.Best}}, media {{.Mean}}, terminadas {{.Finished}}, abandonadas {{.Abandoned}}"
StatsComputer: Contra la máquina
StatsRecent: Últimas partidas en solitario, en turnos sobre el par, desde la más antigua

# The league, and past periods
HintLeague: Cada `/memory daily` terminado antes de medianoche da 10 puntos en el par, uno menos por turno de más, y al menos 1. En caso de empate, gana el menor tiempo.
HintDailyBoard: Turnos sobre el par en `/memory daily`. En caso de empate, gana el menor tiempo.
LeaderboardWasEmpty: No hubo nadie en esta clasificación.
LeaderboardWasAbsent: "{{.Name}} no estuvo en esta clasificación."
NoSuchPeriod: Esa clasificación no tiene ese `period`. Las semanas y los meses son para puntos, liga y eventos; ayer, para el tablero diario.
LeagueEarned: "Liga: +{{.Number}}"
LeagueMeans: "La liga suma los tableros diarios: 10 puntos en el par, 1 menos por cada turno de más."
LeagueLate: Terminado tras la medianoche, así que no puntúa en la liga.
PeriodToday: Hoy
StatsTitles: "Títulos de liga: semanales {{.Weeks}}, mensuales {{.Months}}"
# Names of choices
ChoiceLeague: Liga
ChoiceDailyBoard: Tablero diario
ChoiceLastMonth: Mes pasado
ChoiceLastWeek: Semana pasada
ChoiceYesterday: Ayer

# Exclusion, export and usage
Excluded: "{{.Name}} queda fuera de las clasificaciones, podios y resúmenes de este servidor. Puede seguir jugando y sus puntos se guardan. Para deshacerlo, usa este comando con `undo:true`."
ExclusionUndone: "{{.Name}} ya no está excluido, y sus puntos vuelven a contar."
NotExcluded: "{{.Name}} no está excluido aquí, así que nada ha cambiado."
ScoresExported: Aquí están los resultados de este servidor, con una fila por jugador.
ScoresTooLarge: Los resultados son demasiado grandes para adjuntarlos. Pide a quien aloja el bot que ejecute `{{.Command}}`.
UsageTitle: Uso del {{.From}} al {{.To}}
UsageNone: En ese tiempo no ha terminado ninguna partida aquí.
UsageTotals: "Partidas: {{.Games}} · Máximo de jugadores en un día: {{.Number}}"
UsageToday: "Partidas hoy: {{.Games}} · Jugadores hoy: {{.Number}}"
UsageLegend: "🟦 Partidas (barras) · 🟡 Jugadores (línea)"
UsageAxis: Abajo están los días del mes, hasta hoy.
UsageWeek: Cada día de la semana del {{.From}}
UsageGames: "Partidas: {{.List}}"
UsagePlayers: "Jugadores: {{.List}}"
UsageAltText: "Gráfico de partidas y jugadores por día. Partidas por semana, de la más antigua: {{.List}}. Máximo de jugadores en un día de cada semana: {{.PlayerList}}."
# Descriptions of commands and options
DescribeExclude: Excluye a alguien de las clasificaciones
DescribeExcludePlayer: A quién excluir
DescribeExcludeUndo: Readmite al jugador, con sus puntos
DescribeExport: Descarga los resultados del servidor como CSV
DescribeUsage: Jugadores y partidas por día en ocho semanas

# The recap
RecapTitle: "Lo mejor de ayer: Memory diario #{{.Day}}"
RecapOverPar: "Turnos sobre el par: {{.Value}}"
RecapStreak:
  one: "Racha del servidor: {{.Count}} día"
  many: "Racha del servidor: {{.Count}} días"
  other: "Racha del servidor: {{.Count}} días"
RecapWeekChampion: Campeón de la semana pasada
RecapWeekChampions: Campeones de la semana pasada
RecapMonthChampion: Campeón del mes pasado
RecapMonthChampions: Campeones del mes pasado
RecapEvents: Los eventos de ayer
ButtonPlayToday: Jugar el tablero de hoy
# Setting it up
RecapTurnedOn: El resumen está activado. Lo publico en {{.Channel}} tras cada día en que alguien termine el tablero diario o gane un evento. Este día acaba {{.When}}.
RecapRoleChosen: "{{.Role}} es para el campeón de la semana pasada, y cambia de manos cada lunes."
RecapRoleDropped: No has indicado `role`, así que retiro {{.Role}} y dejo de darlo.
RecapTurnedOff: El resumen está desactivado, y retiro cualquier rol que haya dado.
RecapHowTo: Indica un `channel` para activarlo, y un `role` para el campeón semanal. `off` lo desactiva.
RecapOffAlone: Elige `off` o bien `channel` y `role`, no ambos.
RecapNeedsChannel: Indica también el `channel` del resumen.
RecapUnchanged: Nada ha cambiado.
RecapNotText: No puedo publicar en {{.Channel}}, que es una categoría o un foro. Elige un canal de texto.
RecapBotAbsent: "No soy miembro de este servidor, así que no puedo publicar ni dar roles. Añádeme y vuelve a intentarlo: {{.Link}}"
RecapNotInThread: "{{.Channel}} es un hilo privado en el que no estoy. Mencióname allí para añadirme o permíteme **Gestionar hilos**."
RecapLacks: Me falta **{{.Permission}}** en {{.Channel}}.
RecapGrantInChannel: Permítemelo en los ajustes del canal, en Permisos.
PermissionView: Ver canal
PermissionSend: Enviar mensajes
PermissionSendInThreads: Enviar mensajes en hilos
RecapLacksRoles: Me falta **Gestionar roles**. En Ajustes del servidor, en Roles, permíteselo a mi rol o dame uno que lo tenga.
RecapRoleAboveMe: "{{.Role}} no está por debajo de mi rol más alto. En Ajustes del servidor, en Roles, arrástralo bajo el mío o dame uno más alto."
RecapYouLackRoles: Para elegir un `role`, necesitas el permiso Gestionar roles.
RecapRoleAboveYou: "{{.Role}} no está por debajo de tu rol más alto, así que no puedes pedirme que lo dé."
RecapRoleEveryone: Todos tienen ya ese rol. Crea uno nuevo para el campeón.
RecapRoleManaged: "{{.Role}} lo gestiona una integración, así que nadie puede darlo. Crea un rol nuevo para el campeón."
RecapRolePowerful: "{{.Role}} puede gestionar o moderar, algo que ningún juego debería repartir. Crea un rol nuevo sin permisos."
RecapRolesUnread: Discord no me ha enviado los roles. Inténtalo en un momento.
# In the settings
SettingRecap: "Resumen: {{.Value}}"
SettingRecapRole: "Rol de campeón: {{.Value}}"
RecapIsOff: desactivado
RecapChannelGone: "Detenido: el canal se eliminó."
RecapChannelForbidden: "Detenido: necesito Ver canal y Enviar mensajes allí."
RecapThreadForbidden: "Detenido: necesito Ver canal y Enviar mensajes en hilos, y una invitación si el hilo es privado."
RecapThreadLocked: "Detenido: el hilo está bloqueado."
RecapPostRefused: Discord rechazó la última publicación, quizá por un nombre.
RecapDamaged: "Detenido: sus ajustes estaban dañados."
RecapRoleGone: "Detenido: el rol se eliminó."
RecapRoleForbidden: "Detenido: necesito Gestionar roles y un rol superior."
RecapRoleGrew: "Detenido: el rol ahora puede gestionar o moderar."
RecapTwoFactor: "Detenido: este servidor exige 2FA, y el dueño del bot debe activarla en su cuenta de Discord."
RecapChampionAway: "{{.Name}} ha dejado el servidor y recibirá el rol si vuelve esta semana."
RecapRoleNotBack: No he podido retirar {{.Role}} a {{.Name}}.
RecapRetries: Lo reintento cada día, o al momento si vuelves a usar `/memory-admin recap`.
RecapResume: Corrígelo y vuelve a usar `/memory-admin recap`.
# Descriptions
DescribeRecap: Publica lo mejor del día y al campeón semanal
DescribeRecapChannel: Dónde publicar el resumen
DescribeRecapRole: Un rol para el campeón semanal
DescribeRecapOff: Desactiva el resumen

# Privacy
PrivacyNotice: |-
  **Lo que guardo sobre ti**
  Tu id de Discord y tu último nombre; tus puntos, resultados, puntuación, racha y títulos en cada servidor y en mensajes directos; tus preferencias, tus mazos y tu progreso en la práctica; tus partidas y carreras; el rol de campeón que te haya dado; y a quién desafiaste o con quién jugaste por última vez. Nunca leo tus mensajes. Los admins pueden exportar los resultados de su servidor y ver tu progreso en los mazos de este.
  **Exportar** te envía todo esto en un archivo. **Borrar** lo elimina, te quita de todas las clasificaciones y partidas en curso, y retira ese rol. Si un servidor te ha excluido, conserva solo tu id. Durante uno o dos días guardo un hash con clave, para que borrar no dé un segundo intento. Los mensajes publicados siguen en Discord, y las copias de seguridad conservan tus datos hasta que se sustituyen.
Exported: Esto es lo que guardo sobre ti.
DeleteAsk: "¿Quieres eliminar tus puntos, tu Elo y tu racha en todos los servidores, tus mazos y tu progreso en la práctica, y salir de tus partidas en curso? No se puede deshacer."
Deleted: Tus datos se han eliminado. Si vuelves a jugar, empezarás de cero.
Cancelled: Cancelado. No ha cambiado nada.
AnsweredTooSoon: Has pulsado muy rápido, así que no ha cambiado nada. Pulsa otra vez si es lo que quieres.

# Server settings
ServerOnly: Este comando solo funciona en un servidor.
NotAdmin: Para esto necesitas el permiso Gestionar servidor.
SettingsTitle: Ajustes de este servidor
SettingsSaved: Guardado.
SettingsDamaged: Los ajustes guardados estaban dañados, así que estos son los predeterminados.
SettingDelay: "Tiempo a la vista: {{.Value}}"
SettingTimezone: "Zona horaria: {{.Value}}"
SettingDate: "Fecha de hoy aquí: {{.Value}}"
SettingDateMoved: La nueva zona horaria ha adelantado la fecha, así que hay un nuevo tablero diario.
SettingLanguage: "Idioma: {{.Value}}"
SettingDisplay: "Vista: {{.Value}}"
SettingChannels: "Canales: {{.Value}}"
AsDefault: "{{.Value}} (por defecto)"
AnyChannel: todos
BadDelay: Indica un tiempo entre `100ms` y `1m`, como `3s` o `2.5`, o bien `default`.
BadTimezone: No conozco esa zona horaria. Elige una de la lista, como `Europe/Berlin`.
TooManyChannels: Las partidas se pueden limitar a {{.Max}} canales como máximo. Quita uno primero.
ChannelNotListed: Ese canal no está en la lista. Usa `add` para limitar las partidas a los canales que elijas.
ChannelIsCategory: Eso es una categoría, y ahí no se puede jugar. Añade sus canales uno a uno.
ResetAskAll: ¿Quieres borrar los puntos, el Elo y las rachas de **todo el mundo** en este servidor? No se puede deshacer.
ResetAskPlayer: ¿Quieres borrar los puntos, el Elo y la racha de {{.Name}} en este servidor? No se puede deshacer.
ResetDoneAll: Se han borrado las clasificaciones.
ResetDonePlayer: Se han borrado los resultados de esa persona.

# Descriptions of commands and options
DescribeMemory: Juega a Memory, el juego de las parejas
DescribeStart: Empieza una partida en este canal
DescribeSize: Filas y columnas del tablero
DescribeStyle: Qué pasa con una pareja encontrada
DescribeFaces: Qué figuras llevan las cartas
DescribeMode: Quién puede jugar
DescribeOpponent: A quién quieres retar
DescribeComputer: Juega contra la máquina
DescribePick: Destapa una carta, o dos
DescribeCard: Fila y columna, como 2,3, o dos cartas, como 2,3 1,3
DescribeQuit: Termina la partida o sal de ella
DescribeBoard: Mueve el tablero al final del canal
DescribeDaily: Juega el tablero de hoy en privado
DescribeLeaderboard: Mira quién va en cabeza
DescribeBy: Criterio de clasificación
DescribePeriod: El periodo que cuenta
DescribeStats: Mira las estadísticas de alguien
DescribePlayer: De quién mostrar las estadísticas
DescribePrivacy: Consulta, exporta o elimina tus datos
DescribeHelp: Cómo se juega
DescribeAdmin: Configura Memory en este servidor
DescribeSettings: Muestra o cambia los ajustes
DescribeDelay: Cuánto tiempo queda a la vista un fallo, como 3s, o default
DescribeTimezone: Zona horaria en la que empiezan los días, las semanas y los meses
DescribeLanguage: El idioma de los mensajes públicos
DescribeServerDisplay: Cómo se ven las partidas públicas y las de los miembros que no han elegido
DescribeChannels: Limita las partidas a ciertos canales y sus hilos
DescribeAdd: Permite partidas en este canal
DescribeRemove: Quita este canal de la lista
DescribeClear: Vuelve a permitir partidas en todos los canales
DescribeReset: Borra las clasificaciones
DescribeResetPlayer: Borra solo los resultados de esta persona

# Names of choices
ChoiceSize:
  one: "{{.Size}} ({{.Count}} pareja)"
  many: "{{.Size}} ({{.Count}} parejas)"
  other: "{{.Size}} ({{.Count}} parejas)"
ChoiceClassic: "Clásico: las parejas quedan boca arriba"
ChoiceVanish: "Desaparición: las parejas salen del tablero"
ChoiceLetters: Letras
ChoiceDigits: Números
ChoiceSymbols: Símbolos
ChoiceEmoji: Emojis
ChoiceOpen: "Abierto: cualquiera en el canal"
ChoiceSolo: "En solitario: solo tú, contra el par"
ChoiceVersus: "Versus: de 2 a 6 personas, por turnos"
ChoiceEasy: Fácil
ChoiceMedium: Normal
ChoiceHard: Difícil
ChoicePerfect: Perfecta
ChoicePoints: Puntos
ChoiceRating: Elo
ChoicePar: Par
ChoiceStreak: Racha
ChoiceAllTime: Desde siempre
ChoiceMonth: Este mes
ChoiceWeek: Esta semana
ChoiceAuto: El idioma del servidor
