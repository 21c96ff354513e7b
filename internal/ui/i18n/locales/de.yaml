# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: Deutsch

LineSecondCard: Wähle jetzt eine zweite Karte.
LineMatch: Ein Paar! Du bekommst einen Punkt!
LinePoints: "Dein Punktestand: {{.Points}}"
LineMiss: Kein Paar! Versuch es noch mal!
LineTimedOut: "{{.Name}} hat die Zeit überschritten."
LineLeft: "{{.Name}} hat das Spiel verlassen."
LineTurn: "Am Zug: {{.Name}}"
TurnCount: "Züge: {{.Turns}}"
MorePlayers: +{{.Number}} weitere
ComputerName: Computer ({{.Level}})
Someone: Jemand
MenuRows: Karten in den Zeilen {{.Min}}–{{.Max}}

AllFound:
  one: Alle Paare in {{.Count}} Zug gefunden!
  other: Alle Paare in {{.Count}} Zügen gefunden!
AllFoundPar:
  one: Alle Paare in {{.Count}} Zug gefunden, Par {{.Par}}.
  other: Alle Paare in {{.Count}} Zügen gefunden, Par {{.Par}}.
Flawless: Keine Patzer, jeder Fehlversuch war also Pech. Ein perfektes Gedächtnis hätte es nicht besser gemacht.
Stalled: Es wurde lange nichts Neues aufgedeckt, also entscheiden die Punkte.
Wins: "{{.Name}} gewinnt!"
Draw: Unentschieden!
Ratings: "Wertungen: {{.List}}"
QuitBy: "{{.Name}} hat das Spiel beendet."
TotalPoints: "Deine Punkte insgesamt: {{.Points}}"
Goodbye: Bis bald!
GameOver: Das Spiel ist vorbei.
Abandoned: Dieses Spiel wurde nicht zu Ende gespielt.

Lobby: "{{.Name}} sucht Leute zum Mitspielen. Die Lobby schließt {{.When}}."
LobbyPlayers: "Dabei ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} fordert dich zu einer Partie Memory heraus! Die Herausforderung verfällt {{.When}}."
Declined: "{{.Name}} hat die Herausforderung abgelehnt."
Withdrawn: Das Spiel wurde abgesagt.
Lapsed: Das Spiel hat nicht rechtzeitig begonnen und wurde abgesagt.

DailyTitle: "Memory des Tages #{{.Day}}"
DailyResult:
  one: "{{.Count}} Zug, Par {{.Par}}"
  other: "{{.Count}} Züge, Par {{.Par}}"
Streak:
  one: "Serie: {{.Count}} Tag"
  other: "Serie: {{.Count}} Tage"
DailyKey: 🟩 Paar · ⬜ Pech · 🟥 Patzer
DailyDone: Morgen wartet das nächste Spielfeld auf dich.

ButtonQuit: Aufhören
ButtonConfirmQuit: Ja, aufhören
ButtonKeepPlaying: Weiterspielen
ButtonPlayAgain: Noch mal spielen
ButtonJoin: Beitreten
ButtonLeave: Verlassen
ButtonBegin: Starten
ButtonAccept: Annehmen
ButtonDecline: Ablehnen
ButtonShare: Teilen
ButtonPrevious: Zurück
ButtonNext: Weiter
ButtonExport: Exportieren
ButtonDelete: Löschen
ButtonConfirmDelete: Ja, meine Daten löschen
ButtonConfirmReset: Ja, zurücksetzen
ButtonCancel: Abbrechen

NoGame: In diesem Kanal läuft kein Spiel. Starte eins mit `/memory start`.
WrongChannel: "Auf diesem Server wird Memory hier gespielt: {{.List}}"
NotBegun: Das Spiel hat noch nicht begonnen.
AlreadyBegun: Das Spiel hat schon begonnen.
NotYourTurn: Du bist nicht am Zug. Warte auf {{.Name}}.
ComputersTurn: Du bist nicht am Zug. Warte auf den Computer.
NotPlaying: Du spielst in diesem Spiel nicht mit.
Revealing: Warte kurz, damit alle die beiden Karten sehen können.
FirstCardUp: Karte {{.Card}} ist schon aufgedeckt, wähle also nur noch eine.
SameCard: Das ist zweimal dieselbe Karte. Wähle eine andere zweite Karte.
Matched: Karte {{.Card}} gehört zu einem schon gefundenen Paar. Wähle eine verdeckte Karte.
AlreadySeated: Du bist diesem Spiel schon beigetreten.
LobbyFull: Dieses Spiel ist voll.
NotYoursToBegin: Nur {{.Name}} kann dieses Spiel starten.
TooFewPlayers: Warte, bis eine zweite Person beitritt.
AlreadyShared: Du hast dieses Ergebnis gerade erst hier geteilt.
Unreadable: Darin erkenne ich keine Karte. Gib erst die Zeile an, dann die Spalte, z. B. `2,3`.
Incomplete: Eine Karte braucht eine Zeile und eine Spalte, z. B. `2,3`.
Lettered: Zeilen und Spalten haben Nummern, keine Buchstaben. Gib erst die Zeile an, dann die Spalte, z. B. `2,3`.
TooManyCards: Ein Zug hat nur zwei Karten, z. B. `2,3 1,3`.
OffBoard: Das liegt außerhalb des Spielfelds. Die Zeilen gehen von 0 bis {{.Rows}} und die Spalten von 0 bis {{.Cols}}, z. B. `2,3`.
OpponentAndComputer: Wähle entweder `opponent` oder `computer`, nicht beides.
ModeAndRival: Ein Spiel mit `opponent` oder `computer` ist immer `versus` und kann daher nicht `{{.Mode}}` sein. Lass `mode` weg.
OpponentIsYou: Du kannst dich nicht selbst herausfordern. Probier es mit `mode:solo`.
OpponentIsBot: Du kannst keinen Bot herausfordern. Nutze die Option `computer`, um gegen mich zu spielen.
NobodyHere: In dieser Direktnachricht kann sonst niemand beitreten. Probier die Option `computer` oder spiel auf einem Server oder in einer Gruppe.
TooFewFaces: Bei `{{.Faces}}` gibt es nicht genug verschiedene Motive für ein Spielfeld der Größe {{.Size}}. Wähle ein kleineres Spielfeld oder andere Motive.
BadOption: Diesen Wert für `{{.Option}}` kenne ich nicht. Wähle einen aus der Liste.
TooFast: Du bist zu schnell. Warte kurz und versuch es noch mal.
Busy: Ich habe hier gerade zu viel zu tun. Es hat sich nichts geändert, versuch es also gleich noch mal.
NotSaved: Ich erreiche meinen Speicher gerade nicht, deshalb hat das nicht geklappt. Versuch es gleich noch mal.
Trouble: Bei mir ist etwas schiefgelaufen. Versuch es noch mal.
Unknown: Diesen Befehl oder Button kenne ich nicht. Hilfe gibt es mit `/memory help`.


LeaderboardTitle: Bestenliste
LeaderboardEmpty: Auf dieser Bestenliste steht noch niemand.
LeaderboardAbsent: "{{.Name}} steht noch nicht auf dieser Bestenliste."
LeaderboardPlayers:
  one: "{{.Count}} Person"
  other: "{{.Count}} Personen"
HintPoints: Jedes Paar ist ein Punkt. Starte ein Spiel mit `/memory start`.
HintRating: Wertungen entstehen in Spielen zwischen Menschen. Nutze `/memory start` mit `mode:versus` oder `opponent`.
HintPar:
  one: Durchschnittliche Züge über Par in den letzten Spielen mit `mode:solo`. Für eine Platzierung ist {{.Count}} Spiel nötig.
  other: Durchschnittliche Züge über Par in den letzten Spielen mit `mode:solo`. Für eine Platzierung sind {{.Count}} Spiele nötig.
HintStreak: Tage in Folge mit abgeschlossenem `/memory daily`.
ScorePoints:
  one: "{{.Count}} Punkt"
  other: "{{.Count}} Punkte"
ScoreDays:
  one: "{{.Count}} Tag"
  other: "{{.Count}} Tage"
NoSize: "`size` gilt nur für die Bestenlisten nach Punkten und nach Par."

StatsTitle: "Statistik: {{.Name}}"
OwnStatsOnly: In einer Direktnachricht kannst du nur deine eigene Statistik sehen.
StatsTotals: "Spiele: {{.Games}} · Punkte: {{.Points}} · Siege: {{.Wins}}"
StatsRating: "Wertung: {{.Rating}} ({{.Tally}})"
StatsUnrated: "Wertung: noch keine"
StatsTally: "{{.Wins}} gewonnen, {{.Draws}} unentschieden, {{.Losses}} verloren"
StatsDaily: "Längste Serie: {{.Best}} · Memorys des Tages: {{.Number}}"
StatsSolo: Solo, in Zügen über Par
StatsSize: "{{.Size}}: Bestwert {{.Best}}, Schnitt {{.Mean}}, {{.Finished}} abgeschlossen, {{.Abandoned}} abgebrochen"
StatsComputer: Gegen den Computer
StatsRecent: Letzte Solo-Spiele, in Zügen über Par, älteste zuerst

Exported: Das habe ich über dich gespeichert.
DeleteAsk: Deine Punkte, Wertungen und Serie auf allen Servern löschen und deine laufenden Spiele verlassen? Das kann nicht rückgängig gemacht werden.
Deleted: Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du von vorn an.
Cancelled: Abgebrochen. Es hat sich nichts geändert.

ServerOnly: Dieser Befehl funktioniert nur auf einem Server.
NotAdmin: Dafür brauchst du die Berechtigung „Server verwalten“.
SettingsTitle: Einstellungen dieses Servers
SettingsSaved: Gespeichert.
SettingsDamaged: Die gespeicherten Einstellungen waren beschädigt, deshalb siehst du hier die Standardwerte.
SettingDelay: "Aufdeckdauer: {{.Value}}"
SettingTimezone: "Zeitzone: {{.Value}}"
SettingLanguage: "Sprache: {{.Value}}"
SettingChannels: "Kanäle: {{.Value}}"
AsDefault: "{{.Value}} (Standard)"
AnyChannel: alle
BadDelay: Gib eine Dauer von `100ms` bis `1m` an, z. B. `3s` oder `2.5`, oder `default`.
BadTimezone: Diese Zeitzone kenne ich nicht. Wähle eine aus der Liste, z. B. `Europe/Berlin`.
TooManyChannels: Spiele lassen sich auf höchstens {{.Max}} Kanäle beschränken. Entferne zuerst einen.
ChannelNotListed: Dieser Kanal steht nicht auf der Liste. Mit `add` beschränkst du Spiele auf Kanäle deiner Wahl.
ResetAskAll: Die Punkte, Wertungen und Serien von **allen** auf diesem Server zurücksetzen? Das kann nicht rückgängig gemacht werden.
ResetAskPlayer: Punkte, Wertung und Serie von {{.Name}} auf diesem Server zurücksetzen? Das kann nicht rückgängig gemacht werden.
ResetDoneAll: Die Bestenlisten wurden zurückgesetzt.
ResetDonePlayer: Die Ergebnisse dieser Person wurden zurückgesetzt.

DescribeMemory: Spiele das Kartenspiel Memory
DescribeStart: Starte ein Spiel in diesem Kanal
DescribeSize: Zeilen und Spalten des Spielfelds
DescribeStyle: Was mit einem gefundenen Paar passiert
DescribeFaces: Was auf den Karten zu sehen ist
DescribeMode: Wer mitspielen darf
DescribeOpponent: Ein Mitglied, das du herausforderst
DescribeComputer: Spiele gegen den Computer
DescribePick: Decke eine oder zwei Karten auf
DescribeCard: Zeile und Spalte, z. B. 2,3, oder zwei Karten, z. B. 2,3 1,3
DescribeQuit: Beende oder verlasse das Spiel
DescribeBoard: Hol das Spielfeld im Kanal ganz nach unten
DescribeDaily: Spiele das Memory des Tages, ganz privat
DescribeLeaderboard: Sieh nach, wer vorne liegt
DescribeBy: Wonach sortiert wird
DescribePeriod: Der Zeitraum, der zählt
DescribeStats: Sieh dir die Statistik einer Person an
DescribePlayer: Wessen Statistik angezeigt wird
DescribePrivacy: Sieh deine Daten ein, exportiere oder lösche sie
DescribeHelp: So wird gespielt
DescribeAdmin: Richte Memory für diesen Server ein
DescribeSettings: Sieh dir die Einstellungen an oder ändere sie
DescribeDelay: Wie lange ein Fehlversuch aufgedeckt bleibt, z. B. 3s, oder default
DescribeTimezone: Die Zeitzone, in der Tage, Wochen und Monate beginnen
DescribeLanguage: Die Sprache öffentlicher Nachrichten
DescribeChannels: Beschränke Spiele auf ausgewählte Kanäle und deren Threads
DescribeAdd: Erlaube Spiele in diesem Kanal
DescribeRemove: Nimm diesen Kanal von der Liste
DescribeClear: Erlaube Spiele wieder in allen Kanälen
DescribeReset: Setze die Bestenlisten zurück
DescribeResetPlayer: Setze nur die Ergebnisse dieser Person zurück

ChoiceSize:
  one: "{{.Size}} ({{.Count}} Paar)"
  other: "{{.Size}} ({{.Count}} Paare)"
ChoiceClassic: "Klassisch: Paare bleiben aufgedeckt"
ChoiceVanish: "Verschwinden: Paare verlassen das Spielfeld"
ChoiceLetters: Buchstaben
ChoiceDigits: Ziffern
ChoiceSymbols: Symbole
ChoiceEmoji: Emojis
ChoiceOpen: "Offen: alle im Kanal"
ChoiceSolo: "Solo: nur du, gegen das Par"
ChoiceVersus: "Versus: 2 bis 6 Personen spielen reihum"
ChoiceEasy: Leicht
ChoiceMedium: Mittel
ChoiceHard: Schwer
ChoicePerfect: Perfekt
ChoicePoints: Punkte
ChoiceRating: Wertung
ChoicePar: Par
ChoiceStreak: Serie
ChoiceAllTime: Gesamte Zeit
ChoiceMonth: Dieser Monat
ChoiceWeek: Diese Woche
ChoiceAuto: Die Sprache des Servers
