# Model-translated from en-US.yaml. Corrections are welcome.
LanguageName: Español

LineSecondCard: Ahora elige la segunda carta.
LineMatch: ¡Las cartas coinciden! ¡Ganas un punto!
LinePoints: "Tus puntos actuales: {{.Points}}"
LineMiss: ¡Las cartas no coinciden! ¡Inténtalo de nuevo!
LineTimedOut: "{{.Name}} se ha quedado sin tiempo."
LineLeft: "{{.Name}} ha salido de la partida."
LineTurn: "Turno: {{.Name}}"
TurnCount: "Turnos: {{.Turns}}"
MorePlayers: "+{{.Number}} más"
ComputerName: Máquina ({{.Level}})
Someone: Alguien
MenuRows: Cartas de las filas {{.Min}}–{{.Max}}

AllFound:
  one: ¡Todas las parejas encontradas en {{.Count}} turno!
  many: ¡Todas las parejas encontradas en {{.Count}} turnos!
  other: ¡Todas las parejas encontradas en {{.Count}} turnos!
AllFoundPar:
  one: Todas las parejas encontradas en {{.Count}} turno, par {{.Par}}.
  many: Todas las parejas encontradas en {{.Count}} turnos, par {{.Par}}.
  other: Todas las parejas encontradas en {{.Count}} turnos, par {{.Par}}.
Flawless: "Ningún despiste: todos los fallos han sido mala suerte. Una memoria perfecta no lo habría hecho mejor."
Stalled: Hace mucho que no se destapa nada nuevo, así que deciden los puntos.
Wins: ¡Gana {{.Name}}!
Draw: ¡Empate!
Ratings: "Elo: {{.List}}"
QuitBy: "{{.Name}} ha puesto fin a la partida."
TotalPoints: "Tus puntos totales: {{.Points}}"
Goodbye: ¡Hasta luego!
GameOver: La partida ha terminado.
Abandoned: Esta partida se ha quedado sin terminar.

Lobby: "{{.Name}} busca gente para jugar. La sala se cierra {{.When}}."
LobbyPlayers: "Participantes ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, ¡{{.Name}} te reta a una partida de Memory! El reto caduca {{.When}}."
Declined: "{{.Name}} ha rechazado el reto."
Withdrawn: La partida se ha cancelado.
Lapsed: La partida no ha empezado a tiempo y se ha cancelado.

DailyTitle: Memory diario n.º {{.Day}}
DailyResult:
  one: "{{.Count}} turno, par {{.Par}}"
  many: "{{.Count}} turnos, par {{.Par}}"
  other: "{{.Count}} turnos, par {{.Par}}"
Streak:
  one: "Racha: {{.Count}} día"
  many: "Racha: {{.Count}} días"
  other: "Racha: {{.Count}} días"
DailyKey: 🟩 pareja · ⬜ mala suerte · 🟥 despiste
DailyDone: Vuelve mañana para jugar el siguiente tablero.

ButtonQuit: Abandonar
ButtonConfirmQuit: Sí, abandonar
ButtonKeepPlaying: Seguir jugando
ButtonPlayAgain: Volver a jugar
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

NoGame: No hay ninguna partida en este canal. Empieza una con `/memory start`.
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

StatsTitle: "Estadísticas: {{.Name}}"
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

Exported: Esto es lo que guardo sobre ti.
DeleteAsk: ¿Quieres eliminar tus puntos, tu Elo y tu racha en todos los servidores y salir de tus partidas en curso? No se puede deshacer.
Deleted: Tus datos se han eliminado. Si vuelves a jugar, empezarás de cero.
Cancelled: Cancelado. No ha cambiado nada.

ServerOnly: Este comando solo funciona en un servidor.
NotAdmin: Para esto necesitas el permiso Gestionar servidor.
SettingsTitle: Ajustes de este servidor
SettingsSaved: Guardado.
SettingsDamaged: Los ajustes guardados estaban dañados, así que estos son los predeterminados.
SettingDelay: "Tiempo a la vista: {{.Value}}"
SettingTimezone: "Zona horaria: {{.Value}}"
SettingLanguage: "Idioma: {{.Value}}"
SettingChannels: "Canales: {{.Value}}"
AsDefault: "{{.Value}} (por defecto)"
AnyChannel: todos
BadDelay: Indica un tiempo entre `100ms` y `1m`, como `3s` o `2.5`, o bien `default`.
BadTimezone: No conozco esa zona horaria. Elige una de la lista, como `Europe/Berlin`.
TooManyChannels: Las partidas se pueden limitar a {{.Max}} canales como máximo. Quita uno primero.
ChannelNotListed: Ese canal no está en la lista. Usa `add` para limitar las partidas a los canales que elijas.
ResetAskAll: ¿Quieres borrar los puntos, el Elo y las rachas de **todo el mundo** en este servidor? No se puede deshacer.
ResetAskPlayer: ¿Quieres borrar los puntos, el Elo y la racha de {{.Name}} en este servidor? No se puede deshacer.
ResetDoneAll: Se han borrado las clasificaciones.
ResetDonePlayer: Se han borrado los resultados de esa persona.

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
DescribeChannels: Limita las partidas a ciertos canales y sus hilos
DescribeAdd: Permite partidas en este canal
DescribeRemove: Quita este canal de la lista
DescribeClear: Vuelve a permitir partidas en todos los canales
DescribeReset: Borra las clasificaciones
DescribeResetPlayer: Borra solo los resultados de esta persona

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
