# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: Deutsch

# The board
LinePressOrType: Drück eine Karte oder tippe
LineChooseOrType: Wähl unten eine Karte oder tippe
LineHowToType: "`/memory pick 2,3` (Zeile, Spalte)"
LineDeadline: Der Zug endet {{.When}}.
LineFound: "{{.Name}} hat ein Paar!"
LineMissed: Kein Paar.
LineDropped: "{{.Name}} ist raus: zu spät."
LineQuitAsk: "{{.Name}}, wirklich beenden?"
ModeOpen: Offenes Spiel
ModeSolo: Solospiel
ModeVersus: Duell
ModeDaily: Tagesspiel
Computer: Computer
LineSecondCard: Wähle jetzt eine zweite Karte.
LinePickCard: Wähle eine Karte.
LineTimed: Die Zeit läuft ab der 1. Karte.
LineMatch: Ein Paar! Ein Punkt für dich!
LinePoints: "Dein Punktestand: {{.Points}}"
LineMiss: Kein Paar! Versuch es noch mal!
LineTimedOut: "{{.Name}}: Zeit abgelaufen."
LineLeft: "{{.Name}} ist ausgestiegen."
LineTurn: "Am Zug: {{.Name}}"
TurnCount: "Züge: {{.Turns}}"
MorePlayers: +{{.Number}} weitere
ComputerName: Computer ({{.Level}})
Someone: Jemand
MenuRows: Karten in den Zeilen {{.Min}}–{{.Max}}

# The end of a game
AllFound:
  one: Alle Paare in {{.Count}} Zug gefunden!
  other: Alle Paare in {{.Count}} Zügen gefunden!
Turns:
  one: "{{.Count}} Zug"
  other: "{{.Count}} Züge"
AtPar: Par! Nichts vergessen.
OverPar:
  one: "{{.Count}} Zug über Par ({{.Par}})"
  other: "{{.Count}} Züge über Par ({{.Par}})"
ParMeans: Par ist die Zugzahl bei perfektem Gedächtnis.
MarksKey: 🟩 Paar · ⬜ Pech
MarksKeySlip: "🟥 Patzer: Karte vergessen"
LastPair: "Letztes Paar: {{.Text}}"
SlipsAndLuck: "Patzer (Karte vergessen oder Zeit um): {{.Slips}} · Pech (zwei neue Karten): {{.Unlucky}}"
Forfeited: Alle anderen haben das Spiel verlassen.
NoContest: Niemand hat eine Karte aufgedeckt, also zählt dieses Spiel nicht.
RatingsUnmoved: Spiele gegen dieselbe Person zählen innerhalb eines Tages immer weniger, nach dreien gar nicht mehr.
Stalled: Es wurde lange nichts Neues aufgedeckt, also entscheiden die Punkte.
Wins: "{{.Name}} gewinnt!"
Draw: Unentschieden!
Ratings: "Wertungen: {{.List}}"
QuitBy: "{{.Name}} hat das Spiel beendet."
TotalPoints: "Deine Punkte insgesamt: {{.Points}}"
Goodbye: Bis bald!
GameOver: Das Spiel ist vorbei.
Abandoned: Dieses Spiel wurde nicht zu Ende gespielt.

# Lobbies and challenges
Lobby: "{{.Name}} sucht Leute zum Mitspielen. Die Lobby schließt {{.When}}."
LobbyPlayers: "Dabei ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} fordert dich zu einer Partie Memory heraus! Die Herausforderung verfällt {{.When}}."
Declined: "{{.Name}} hat die Herausforderung abgelehnt."
Withdrawn: Das Spiel wurde abgesagt.
Lapsed: Das Spiel hat nicht rechtzeitig begonnen und wurde abgesagt.

# The daily board
DailyTitle: "Memory des Tages #{{.Day}}"
Streak:
  one: "Serie: {{.Count}} Tag"
  other: "Serie: {{.Count}} Tage"
DailyDone: Morgen gibt es ein neues Spielfeld.
DailyNextReady: "Ein neuer Tag hat begonnen: Mit `/memory daily` gibt es das nächste Spielfeld."
DailyWaits: Der Tag dieses Spielfelds hat auf diesem Server noch nicht begonnen. Es zählt hier {{.When}}.
DailyUsed: Du hattest deinen Versuch für das heutige Spielfeld. Morgen wartet das nächste auf dich.

# Races
ModeRace: Rennen
RaceTitle: Memory-Rennen
RaceRound: Runde {{.Number}}
RaceRules: Alle haben einen Versuch mit denselben Karten. Es gewinnen die meisten Paare, dann die wenigsten Züge, dann die kürzeste Zeit.
RaceOver: Dieses Rennen ist vorbei.
RaceEmpty: Niemand wurde platziert.
RaceTotals:
  one: Gesamt nach {{.Count}} Runde
  other: Gesamt nach {{.Count}} Runden
RaceNextUntil: Die nächste Runde kann bis {{.Time}} starten.
LineRaceEnds: Rennen endet {{.When}}.
LineRacePlace: Platz {{.Number}} · endet {{.When}}
RacePlaceSoFar: "Dein Platz bisher: {{.Number}}"
LineRaceUnranked: Du wirst hier nicht gewertet.
RaceFinalPlace: "Dein Endplatz: {{.Number}}"
RaceYourPlace: "Dein Platz in dieser Runde: {{.Number}} von {{.Max}}"
RaceYourTotal: "Dein Platz über alle Runden: {{.Number}} ({{.Score}})"
RaceNoPlace: Du hast in dieser Runde keinen Platz.
RaceRunning: In diesem Kanal läuft ein Rennen.
RaceFull: Dieses Rennen ist voll.
RaceTryUsed: Du hattest deinen Versuch in dieser Runde.
RaceEndAsk: Diese Runde jetzt für alle beenden, die gerade spielen?
RaceEnded: Du hast die Runde beendet.
RaceNotKept: Der Stand dieses Rennens ist nicht mehr gespeichert.
RoundDealt: Die nächste Runde wurde schon gestartet.
NotYourRace: Nur {{.Name}} oder ein Mitglied mit „Nachrichten verwalten“ kann dieses Rennen beenden oder die nächste Runde starten.
AdviseJoinRace: Mach mit `/memory race` beim laufenden Rennen mit.
BadDuration: Gib eine Dauer von `10s` bis `10m` an, etwa `90s` oder `3m`. Eine Zahl allein bedeutet Sekunden.
ButtonPlay: Spielen
ButtonEndRace: Beenden
ButtonConfirmEndRace: Ja, beenden
ButtonKeepRacing: Rennen weiterlaufen lassen
ButtonNextRound: Nächste Runde
ButtonMyPlace: Mein Platz
DescribeRace: Ein Rennen für den ganzen Kanal, auf privaten Spielfeldern
DescribeDuration: "Dauer des Rennens, 10s bis 10m. Standard: 3m"

# Buttons
ButtonQuit: Aufhören
ButtonConfirmQuit: Ja, aufhören
ButtonKeepPlaying: Weiterspielen
ButtonPlayAgain: Noch mal spielen
ButtonPlayPrivately: Privat spielen
ButtonCardsAlone: Nur Karten
ButtonShowGrid: Raster zeigen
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

# Refusals
NoGame: In diesem Kanal läuft kein Spiel. Starte eins mit `/memory start`.
BusyGame: Hier läuft ein Spiel von {{.Name}}.
BusyLobby: Hier ist eine Lobby von {{.Name}} offen.
BusyLobbyUntil: Sie schließt {{.When}}.
GameEnded: Dieses Spiel ist vorbei oder nicht in diesem Kanal.
NotYours: Du kannst dieses Spiel nicht beenden.
QuitAnother: Das würde ein anderes Spiel beenden ({{.Value}}), nicht dein eben gespieltes. Wenn du das willst, gib noch einmal `/memory quit` ein.
ChallengePending: Hier hat noch kein Spiel begonnen. Eine Herausforderung wartet darauf, dass {{.Name}} sie annimmt.
OnlyInvited: Nur {{.Name}} kann diese Herausforderung annehmen.
NotRivals: Diese Revanche ist zwischen zwei anderen.
NobodySees: Dieser Server zeigt meine Antworten nur dir, also könnte niemand beitreten. Spiel allein oder gegen den `computer`, oder bitte einen Admin, mich hinzuzufügen.
AdvisePick: Spiel mit `/memory pick` weiter oder finde es mit `/memory board`.
AdviseJoin: Finde sie mit `/memory board` und drück auf Beitreten.
AdviseQuit: Du kannst es mit `/memory quit` beenden.
AdviseForfeit: Du kannst mit `/memory quit` aufgeben.
AdviseWait: Ein Mitglied mit „Nachrichten verwalten“ kann es beenden, und {{.When}} auch alle anderen, wenn niemand zieht.
AdviseStart: Starte ein neues mit `/memory start`.
AdviseCurrent: Das aktuelle findest du mit `/memory board`.
AdviseDaily: Das heutige Spielfeld findest du mit `/memory daily`.
SavedByNewer: Eine neuere Version von mir hat dafür etwas gespeichert, das ich nicht anrühre. Bitte meinen Betreiber um ein Update.
DiscordRefused: Discord lässt mich das hier nicht zeigen, vielleicht wegen der automatischen Moderation des Servers.
DiscordMalformed: Discord hat meine Antwort nicht angenommen. Der Fehler liegt bei mir, also sag bitte meinem Betreiber Bescheid.
FileRefused: Discord hat mich die Datei hier nicht anhängen lassen. Versuch es dort, wo ich „Dateien anhängen“ darf.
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


# Help
HelpRules: "**Memory**: Deck pro Zug zwei Karten auf. Ein Paar gibt einen Punkt. Sonst werden sie wieder verdeckt, also merk sie dir!"
HelpStart: solo, Duell, Decks
HelpPick: "Zeile, Spalte: `2,3`"
HelpDaily: ein Versuch am Tag
HelpRace: alle zugleich
HelpPractice: ein Deck lernen
HelpPreferences: Darstellung
HelpPrivacy: deine Daten
ButtonStart: Spiel starten

# Private boards, and playing by ear
DescribePrivate: "Ein Spielfeld nur für dich: solo oder gegen den Computer"
DescribePreferences: Zeig oder ändere, wie Spiele für dich aussehen
DescribeDisplay: Ein Raster mit Buttons, nur Karten oder Worte für einen Screenreader
ChoiceBoard: "Spielfeld: ein Raster mit Buttons"
ChoiceCards: "Nur Karten: Buttons mit Bildern"
ChoiceWords: "Worte: für Screenreader"
ChoiceAsServer: Wie vom jeweiligen Server gewählt
DisplayIsBoard: Deine privaten Spiele haben ein Raster über den Buttons. Wähle `display:cards`, um nur Bildkarten zu sehen, oder `display:words` für einen Screenreader.
DisplayIsCards: Deine privaten Spiele zeigen nur die Karten. Wähle `display:board` für das Raster oder `display:words` für einen Screenreader.
DisplayIsWords: "Deine Spiele werden in Worten erzählt. Spiel in deinem Tempo mit `/memory start private:true` oder `/memory daily`. Ein laufendes Spiel wechselt beim nächsten getippten Befehl, etwa `/memory board`."
PrivateAlone: Ein privates Spielfeld siehst nur du, also kann niemand mitspielen. Lass `mode` und `opponent` weg, oder `private`.
BusyPrivate: Hier läuft ein privates Spiel von dir.
AdvisePrivate: "Mit `/memory start private:true` kannst du hier allein spielen."
NobodySeesTyped: Dieser Server zeigt meine Antworten nur dir, also nutze die Knöpfe am Spielfeld.
LineQuitOneTry: Beenden? Nur ein Versuch!
LineFaceDown: "Verdeckt:"
LinePairsLeft:
  one: Noch {{.Count}} Paar
  other: Noch {{.Count}} Paare
WordsNewBoard: Ein neues Spielfeld mit {{.Rows}} Zeilen und {{.Cols}} Spalten, ab 0 gezählt. Drück eine Karte oder tippe `/memory pick 2,3` für Zeile 2, Spalte 3.
WordsYou: Du hast {{.Cards}} aufgedeckt.
WordsComputer: Der Computer hat {{.Cards}} aufgedeckt.
WordsFaceAt: "{{.Face}} auf {{.Card}}"
WordsAnd: "{{.First}} und {{.Second}}"
WordsPair: Ein Paar!
WordsYourTurn: Du bist dran.
WordsScore: Du hast {{.Points}}, der Computer hat {{.Number}}.
WordsFaceDown: "Verdeckt: {{.List}}."
WordsRow: "Zeile {{.Number}}: {{.List}}"
WordsWholeRow: die ganze Zeile {{.Number}}

# Decks
DeckUnknown: Hier gibt es kein Deck namens {{.Name}}. Wähle eins aus der Liste.
DeckGone: Dieses Deck wurde inzwischen entfernt oder geändert.
DeckGoneSince: Das Deck {{.Name}} wurde entfernt. Wähle andere Karten für ein neues Spiel oder Rennen.
DeckDamaged: Das gespeicherte Deck {{.Name}} ist beschädigt. Wer es erstellt hat, kann es neu hinzufügen.
DeckAndFaces: Wähle entweder `deck` oder `faces`, nicht beides.
DeckTooSmall: Ein Spielfeld mit {{.Size}} braucht {{.Min}} Paare ohne gemeinsames Motiv, dieses Deck hat nur {{.Number}}.
DeckMissed: Zuerst verfehlt
DeckNeverFound: Nie gefunden
DeckMore: "… und {{.Number}} weitere"
DeckPairs:
  one: "{{.Count}} Paar"
  other: "{{.Count}} Paare"
DeckAdded: "{{.Name}} hinzugefügt: {{.Value}}, für Spielfelder bis {{.Size}}. Spiel es mit `/memory start` und der Option `deck`."
DeckAddedOwn: "{{.Name}} hinzugefügt: {{.Value}}, für Spielfelder bis {{.Size}}. Lerne es mit `/memory practice` oder spiel es mit `/memory start private:true` und der Option `deck`."
DeckOwnInPublic: "{{.Name}} ist dein eigenes Deck, auf einem Server darfst also nur du es sehen. Nutze `/memory start private:true` oder `/memory practice`."
DeckOfAnother: Dieses Deck gehört jemand anderem, und nur diese Person kann es austeilen.
DeckListTitleOwn: Deine eigenen Decks ({{.Number}}/{{.Max}})
DeckListEmptyOwn: Du hast noch keine eigenen Decks. Erstelle eins mit `/memory deck add`.
DeckTooManyOwn: Du kannst höchstens {{.Max}} eigene Decks haben. Entferne zuerst eins.
DeckOwnFull: Deine eigenen Decks fassen zusammen {{.Max}} MB. Entferne eins oder nimm eine kleinere Datei.
DeckReplaceAsk: Es gibt schon ein Deck namens {{.Name}} ({{.Old}}). Durch dieses ersetzen ({{.New}})?
DeckReplaced: "{{.Name}} ersetzt. Es hat jetzt {{.Value}}."
DeckKept: "{{.Name}} bleibt, wie es ist: {{.Value}}."
DeckRemoveAsk: "{{.Name}} ({{.Value}}) entfernen? Laufende Spiele gehen weiter. Das lässt sich nicht rückgängig machen."
DeckRemoved: "{{.Name}} entfernt."
DeckExported: "Hier ist {{.Name}}: {{.Value}}."
DeckListTitle: Decks dieses Servers ({{.Number}}/{{.Max}})
DeckListEmpty: Dieser Server hat noch keine eigenen Decks. Erstelle eins mit `/memory-admin deck add`.
DeckListBuiltIn: "Eingebaut: {{.List}}"
DeckFirstPairs: Die ersten Paare, wie ich sie gelesen habe
DeckLeftOut: Ausgelassen
DeckCheck: Übernommen, aber bitte prüfen
DeckLine: "Zeile {{.Number}}, {{.Cause}}: {{.Text}}"
DeckLineTitle: ein Titel
DeckLineHeader: eine Kopfzeile
DeckLineComment: ein Kommentar
DeckLineNoText: ein Motiv hat keinen Text
DeckLineLongFace: ein Motiv hat über {{.Max}} Zeichen
DeckLineRepeated: dasselbe Paar kam schon vor
DeckLineBadQuotes: ein Anführungszeichen ist nicht geschlossen
DeckLineExtraCell: ein Trennzeichen zu viel
DeckLineOneFace: ein Motiv, das mit sich selbst ein Paar bildet
DeckLineProse: nicht Teil der Liste
DeckLineNoPartner: nur ein Motiv
DeckHiddenSheet: "Ein ausgeblendetes Blatt: {{.Text}}"
DeckLessons: "Lektionen ({{.Number}}): {{.List}}"
DeckColumnsLeftOut: "Ausgelassene Spalten: {{.List}}"
DeckLinesLeftOut: "Ausgelassene Zeilen: {{.Number}}"
DeckMediaDropped: Bilder und Töne wurden ausgelassen.
DeckSharedTitle: Paare mit gemeinsamem Motiv
DeckShared: "Zeilen {{.List}}: {{.Face}}"
DeckSaved: "{{.Name}} ist gespeichert und hat {{.Value}}."
DeckServerFull: Die Decks eines Servers fassen zusammen {{.Max}} MB an Paaren. Entferne zuerst eins.
DeckTooLarge: Eine Datei darf höchstens {{.Max}} MB groß sein. Teile sie auf oder exportiere sie ohne Medien.
DeckUnpacksTooLarge: Diese Datei ist entpackt größer als {{.Max}} MB oder zu groß für ein Deck. Behalte nur die Motive.
DeckOtherFormat: Ich lese Text, .xlsx-Arbeitsmappen ohne Passwort und Anki-Pakete. Speichere die Datei als .xlsx oder „CSV UTF-8“.
DeckFileDamaged: Diese Datei ist beschädigt oder unvollständig. Speichere oder exportiere sie neu.
# The question about a file that could be read in more than one way
DeckAsk: "{{.Name}} ({{.Value}}) ist noch nicht gespeichert. Stimmt das so?"
DeckDoubtColumns: Die Motive könnten in anderen Spalten stehen.
DeckDoubtHeader: "Zeile {{.Number}} kann eine Kopfzeile oder ein Paar sein: {{.Text}}"
DeckDoubtSeparator: "Zeile {{.Number}} ließe sich auch anders trennen: {{.Text}}"
DeckDoubtLone: "Zeile {{.Number}} hat nur ein Motiv: {{.Text}}"
DeckDoubtNumbers: "Die Zahl in Zeile {{.Number}} gehört vielleicht zur Karte: {{.Text}}"
DeckDoubtAlike: Jede Zeile würde mit sich selbst ein Paar bilden.
DeckDoubtLeftOut: "Viele Zeilen werden ausgelassen, etwa Zeile {{.Number}}: {{.Text}}"
# Its menus and buttons
DeckFirstFace: "Erstes Motiv: Spalte {{.Value}}"
DeckSecondFace: "Zweites Motiv: Spalte {{.Value}}"
DeckSplitAt: Bei {{.Text}} trennen, wie in {{.Value}}
DeckSplitTab: Bei Tabulatoren trennen
DeckSplitSpace: Bei einem Leerzeichen trennen
DeckSplitGap: Bei großen Lücken trennen
DeckSplitFirstComma: Nur beim ersten Komma trennen
DeckSplitLines: Motive in abwechselnden Zeilen
DeckSplitNone: "Jede Zeile: Paar mit sich selbst"
DeckLoneItself: "Einzelmotiv: Paar mit sich selbst"
DeckLoneHeading: "Einzelmotiv: Name einer Lektion"
DeckLoneContinues: "Einzelmotiv: gehört zur Zeile davor"
DeckLoneSkipped: "Einzelmotiv: wird ausgelassen"
ButtonHeader: Kopfzeile
ButtonNumbers: Zahlen
ButtonSave: Sichern
DeckNotStored: Nichts wurde gespeichert.
DeckBadName: Der Name eines Decks hat 1 bis {{.Max}} Zeichen.
DeckNameTaken: Der Name {{.Name}} ist schon eingebaut. Wähle einen anderen.
DeckNotOwn: "{{.Name}} ist ein eingebautes Deck und lässt sich nicht entfernen."
DeckTooMany: Ein Server kann höchstens {{.Max}} Decks haben. Entferne zuerst eins.
DeckNoRoom: Der Platz, den der Betreiber des Bots für solche Decks vorsieht, ist voll. Entferne ein Deck oder bitte ihn, `deck_storage` zu erhöhen.
DeckLapsed: Dieser Upload liegt nicht mehr bereit. Er verfällt nach einer Stunde oder wenn sich das Deck ändert. Füge ihn neu hinzu, um ihn zu nutzen.
DeckTooManyPairs: Ein Deck kann höchstens {{.Max}} Paare haben. Teile es auf.
DeckNotUnicode: Zeile {{.Number}} ist nicht in UTF-8. Speichere die Datei als „CSV UTF-8“.
DeckBadHeader: Zeile {{.Number}} im Kopf der Anki-Datei hat einen Wert, den ich nicht kenne.
DeckOneLine: Alle Karten stehen in einer Zeile. Exportiere sie mit einer neuen Zeile je Karte.
DeckBadColumns: Gib `columns` als zwei verschiedene Zahlen an, etwa `1,3`.
DeckNoSuchColumn: Spalte {{.Number}} ist leer.
DeckNoPairs: Ich habe keine Paare gefunden. Schreib eins pro Zeile, etwa `der Hund = dog`.
DeckNoDownload: Ich konnte die Datei nicht von Discord holen. Häng sie noch einmal an.
DeckFormTooLate: Ich war zu langsam, um das Formular zu öffnen. Versuch es noch einmal.
SettingSize: "Größe: {{.Value}}"
SettingDeck: "Deck: {{.Value}}"
SettingDeckGone: "{{.Name}} (entfernt, daher Buchstaben)"
SettingSizeUnfilled: "{{.Size}}, da das Deck zu wenige Paare für {{.Value}} hat"
ButtonConfirmReplace: Ja, ersetzen
ButtonConfirmRemove: Ja, entfernen
# The form
DeckFormTitle: Neues Deck
DeckFormLabel: Ein Paar pro Zeile
DeckFormHint: Trenne Paare mit = oder füge eine Tabelle ein. Eine Zeile wie „# Woche 1“ beginnt eine Lektion.
# Descriptions
DescribeDeck: Spiel mit einem Deck aus Wörtern oder Bildern
DescribeDecks: Eigene Karten dieses Servers
DescribeDeckAdd: Erstelle ein Deck aus einer Datei oder im Formular
DescribeDeckList: Liste die Decks auf
DescribeDeckExport: Hol ein Deck als CSV-Datei
DescribeDeckRemove: Entferne ein Deck
DescribeDeckName: Der Name des Decks
DescribeDeckFile: Eine Liste, CSV, eine Excel-Arbeitsmappe oder ein Export aus Anki oder Quizlet
DescribeDeckColumns: Die Spalten mit den Motiven, etwa 1,3
DescribeDefaultSize: Die Größe, wenn keine gewählt wird
DescribeDefaultDeck: Das Deck, wenn keins gewählt wird, oder default

# Lessons
LessonUnknown: "{{.Name}} hat keine Lektion namens {{.Lesson}}. Wähle eine aus der Liste."
LessonsNone: "{{.Name}} hat keine Lektionen, lass `lesson` also weg."
LessonGone: Diese Lektion von {{.Name}} wurde umbenannt oder entfernt.
LessonNeedsDeck: Eine `lesson` ist Teil eines Decks, wähle also auch ein `deck`.
LessonTooSmall: Ein Spielfeld mit {{.Size}} braucht {{.Min}} Paare ohne gemeinsames Motiv, diese Lektion hat nur {{.Number}}.
LessonNone: keine Lektion
SettingLesson: "Lektion: {{.Value}}"
SettingLessonGone: "{{.Name}} (entfernt, daher das ganze Deck)"

# Editing a deck
DeckEditHint: Ändere, ergänze oder lösche Zeilen. Eine Zeile wie „# Woche 1“ beginnt eine Lektion.
DeckNotEditable: "{{.Name}} ist eingebaut und lässt sich nicht bearbeiten. Exportiere es und füge deine Fassung unter anderem Namen hinzu."
DeckEditTooLong: "{{.Name}} ist zu lang für das Formular, das {{.Max}} Zeichen fasst."
DeckEditByLesson: Gib eine `lesson` an, um sie einzeln zu bearbeiten.
DeckEditByFile: Du kannst auch `{{.Command}} export` nutzen, die Datei ändern und sie unter demselben Namen an `{{.Command}} add` geben. Der Lernfortschritt bleibt erhalten.
DeckEditAsk: Diese Änderungen an {{.Name}} speichern?
DeckEditSame: An {{.Name}} hat sich nichts geändert.
DeckEditLapsed: Diese Änderung wartet nicht mehr. Nimm sie noch einmal vor.
DeckEditOvertaken: "{{.Name}} wurde geändert, während dein Formular offen war, daher wurde nichts gespeichert. Dein Text ist angehängt."
DeckEditAdded: Hinzugefügt ({{.Number}})
DeckEditChanged: Geändert ({{.Number}})
DeckEditRemoved: Entfernt ({{.Number}})
DeckEditOrder: Nur die Reihenfolge der Paare ändert sich.
# Descriptions
DescribeOwnDecks: Deine eigenen Karten
DescribeDeckEdit: Ändere ein Deck in einem Formular
DescribeLesson: Nur diese Lektion des Decks
DescribeDefaultLesson: Die Lektion dieses Decks, oder default für das ganze

# Practice
PracticeTitle: Üben
LineOneEachSide: Drück eins auf jeder Seite.
LineNowRight: Nun das Gegenstück rechts.
LineNowLeft: Nun das Gegenstück links.
LineRight: Richtig!
LineWrong: Kein Paar. Noch mal!
LineCleared: Alles gefunden!
PracticeDue: "Fällig: {{.Number}}"
PracticeNew: "Heute neu: {{.Number}}"
PracticeKnown: "Gekonnt: {{.Number}} von {{.Max}}"
PracticeSeen: "Gesehen: {{.Number}}"
PracticeDone: Das war alles für heute.
PracticeNextDue: Die nächsten Paare sind {{.When}} fällig.
PracticeWatched: Die Admins dieses Servers sehen deinen Fortschritt in diesem Deck.
PracticeEnded: Diese Übung ist beendet.
PracticeWhich: Wähle ein `deck` zum Üben, etwa `flags`, oder erstelle ein eigenes mit `/memory deck add`.
PracticeDeckGone: Das Deck {{.Name}} wurde entfernt oder gehört nicht dir. Wähle ein anderes mit `/memory practice`.
PracticeAlike: Jedes Paar in {{.Name}} zeigt zweimal dasselbe Motiv, es gibt also nichts zu lernen. Spiel es mit `/memory start` oder wähle ein Deck wie `flags`.
ButtonStop: Stopp
ButtonGoOn: Weiterüben
ButtonMoreNew: Mehr neue Paare
ButtonPractiseThese: Diese üben
WordsPracticeBoard: Drück eine Frage und dann ihre Antwort. Eine Antwort bleibt übrig.
WordsRight: "Richtig: {{.First}} gehört zu {{.Second}}."
WordsWrong: "Falsch: {{.First}} gehört nicht zu {{.Second}}."
WordsChosePrompt: Du hast {{.Face}} gewählt. Drück jetzt die Antwort dazu.
WordsChoseAnswer: Du hast {{.Face}} gewählt. Drück jetzt die Frage dazu.
WordsPrompts: "Fragen: {{.List}}."
WordsAnswers: "Antworten: {{.List}}."
WordsPrompt: "Frage: {{.Face}}"
WordsAnswer: "Antwort: {{.Face}}"
# The report for a teacher
ReportBuiltIn: "{{.Name}} ist eingebaut. Einen Bericht gibt es nur für die eigenen Decks dieses Servers."
ReportNone: Noch niemand hat dieses Deck geübt. Das geht mit `/memory practice`.
ReportThisWeek: "Diese Woche geübt: {{.Number}} von {{.Max}}"
ReportMostMissed: Am häufigsten verfehlt
ReportSpread: Mitglieder nach dem Anteil, den sie können, in Prozent
# Descriptions
DescribePractice: Lerne ein Deck, ganz privat. Was du verfehlst, kommt wieder
DescribePracticeDeck: Das Deck zum Lernen. Standard ist dein letztes
DescribeReport: Sieh, wie weit die Mitglieder mit einem Deck sind

# Events
EventRound: Runde {{.Number}} von {{.Max}}
EventRoundOver: Diese Runde ist vorbei.
EventNextRound: "Nächste Runde: {{.When}}"
EventPodium: Endstand
EventTieBreak: Bei Gleichstand zählt der Platz in der letzten Runde.
EventScored: Die Plätze zählen für `/memory leaderboard by:events`.
HintEvents: Ein Endplatz bei einem Event dieses Servers bringt 10, 8, 6, 5, 4, 3, 2 oder 1.
EventAdded: Das Event ist geplant.
EventRounds:
  one: "{{.Count}} Runde zu {{.Length}}"
  other: "{{.Count}} Runden zu je {{.Length}}"
EventZone: In deiner Ortszeit angezeigt. `when` lese ich in der Zeitzone des Servers, `{{.Zone}}`, die du mit `/memory-admin settings` änderst.
EventsNone: Dieser Server hat keine Events. Plane eines mit `/memory-admin event add`.
EventRunning: Läuft gerade
EventRemoveAsk: "{{.Name}} läuft gerade. Für alle beenden, die spielen, und entfernen?"
EventRemoved: Ich habe {{.Name}} entfernt.
EventUnknown: Dieser Server hat kein solches Event. `/memory-admin event list` zeigt alle.
EventNameTaken: Es gibt schon ein Event namens {{.Name}}. Entferne es zuerst oder wähle einen anderen Namen.
EventsFull: Ein Server kann höchstens {{.Max}} Events haben. Entferne zuerst eines.
EventBadName: Der Name eines Events braucht 1 bis {{.Max}} Zeichen.
EventBadRounds: Gib für `rounds` 1 bis {{.Max}} an.
EventBadDuration: Gib eine Dauer von `10s` bis `7d` an, etwa `3m`, `2h` oder `5d`. Eine Zahl allein bedeutet Sekunden.
EventOverlaps: Das dauert samt Pausen `{{.Length}}` und reicht in den nächsten Start hinein. Wähle eine kürzere `duration`, weniger `rounds` oder ein längeres `every`.
EventRoleEveryone: Ich pinge nie alle an. Wähle eine Rolle für die, die davon hören wollen.
EventRoleNotYours: "{{.Role}} kann nicht erwähnt werden, und dir fehlt dort **Alle erwähnen**. Erlaube in den Servereinstellungen unter Rollen allen, sie zu erwähnen."
EventRoleNotMine: "{{.Role}} kann nicht erwähnt werden, und mir fehlt **Alle erwähnen** in {{.Channel}}. Erlaube mir das, oder erlaube allen, die Rolle zu erwähnen."
EventPaused: "Pausiert: Bei den letzten {{.Number}} Starts spielte niemand."
EventMissed: "Zuletzt ausgelassen: Ich war über eine Stunde zu spät."
EventChannelGone: "Zuletzt nicht gepostet: Der Kanal wurde gelöscht."
EventForbidden: "Zuletzt nicht gepostet: Ich darf dort nicht lesen oder posten."
EventThreadLocked: "Zuletzt nicht gepostet: Der Thread ist gesperrt."
EventRefused: "Zuletzt nicht gepostet: Discord lehnte es ab, vielleicht wegen des Namens."
EventBarred: "Zuletzt nicht gepostet: `/memory-admin channels` schließt den Kanal aus."
EventNoDeck: "Zuletzt nicht gepostet: Deck oder Lektion fehlt oder ist zu klein."
ButtonResumeEvent: "{{.Name}} fortsetzen"
WhenUnread: „{{.Word}}“ verstehe ich nicht. Versuch `Freitag 19:00` oder `15. Januar 19 Uhr`.
WhenDayOrMonth: In `{{.Date}}` könnte jede Zahl der Monat sein. Nenne den Monat, etwa `15. Januar`.
WhenMorningOrEvening: Das kann `{{.Morning}}` oder `{{.Evening}}` sein. Schreib eines davon.
WhenNoDate: Dieses Datum gibt es nicht. Schreib es wie `15.01.2027`.
WhenNoTime: Gib eine Uhrzeit dazu, etwa `19:00`.
WhenBadTime: Diese Uhrzeit gibt es nicht. Schreib sie wie `19:00`.
WhenPast: Diese Zeit ist in der Zeitzone des Servers schon vorbei.
WhenTooFar: Das ist über zwei Jahre entfernt.
WhenOtherWeekday: "`{{.Date}}` ist ein {{.Weekday}}. Korrigiere das Datum oder den Wochentag."
WhenOtherRepeat: "`when` und `every` widersprechen sich bei der Wiederholung."
WhenWhichRepeat: Wie oft soll sich das wiederholen? Wähle es in `every`.
WhenMonthlyWeekday: "Ein monatliches Event behält sein Datum, nicht den Wochentag. Gib eines an: `15. Januar 19:00`."
WordsWeekdays: Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag/Sonnabend, Sonntag/so
WordsMonths: Januar/Jänner, Februar, März/Maerz/mrz, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
WordsToday: heute/heut/heute morgen/heut morgen/diesen morgen
WordsTomorrow: morgen
WordsNow: jetzt/sofort
WordsNext: nächsten/nächster/naechsten/kommenden/kommender
WordsMorning: morgens/am morgen/früh/frueh/in der früh/vormittag/vormittags
WordsAfternoon: nachmittag/nachmittags
WordsNight: abend/abends
WordsTonight: heute abend
WordsEach: jeden/jeder
WordsDaily: täglich/taeglich/jeden tag/jeden morgen
WordsWeekly: wöchentlich/woechentlich/jede woche
WordsMonthly: monatlich/jeden monat
WordsFiller: um/uhr/am/ab/den/dem/der/diesen/immer/mittag/mittags
DescribeEvent: Spieleabende und Hausaufgaben, die von selbst laufen
DescribeEventAdd: Ein Rennen zu fester Zeit posten lassen
DescribeEventList: Die Events dieses Servers ansehen
DescribeEventRemove: Ein Event entfernen
DescribeEventName: Der Name des Events
DescribeEventChannel: Wo es erscheint
DescribeEventWhen: In der Zeitzone des Servers, etwa 19:00, Freitag 19 Uhr oder 15. Januar 19:00
DescribeEventEvery: "Wie oft es sich wiederholt. Standard: nie"
DescribeEventRounds: "Wie viele Runden aufeinander folgen. Standard: 1"
DescribeEventDuration: "Dauer jeder Runde, 10s bis 7d. Standard: 3m"
DescribeEventRole: Eine Rolle, die beim Start gepingt wird
ChoiceEvents: Events
ChoiceEveryDay: Jeden Tag
ChoiceEveryWeek: Jede Woche
ChoiceEveryMonth: Jeden Monat

# Leaderboards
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

# Stats
StatsTitle: "Statistik: {{.Name}}"
StatsNone: Hier gab es noch keine Spiele.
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

# The league, and past periods
HintLeague: Jedes bis Mitternacht beendete `/memory daily` bringt bei Par 10 Punkte, je Zug darüber einen weniger, mindestens 1. Bei Gleichstand gewinnt die kürzere Zeit.
HintDailyBoard: Züge über Par in `/memory daily`. Bei Gleichstand gewinnt die kürzere Zeit.
LeaderboardWasEmpty: Niemand stand auf dieser Bestenliste.
LeaderboardWasAbsent: "{{.Name}} stand nicht auf dieser Bestenliste."
NoSuchPeriod: Diese Bestenliste hat diesen `period` nicht. Wochen und Monate gelten für Punkte, Liga und Events, gestern für das Tagesspiel.
LeagueEarned: "Liga: +{{.Number}}"
LeagueMeans: "Die Liga zählt die Tagesspiele zusammen: 10 Punkte bei Par, je Zug darüber 1 weniger."
LeagueLate: Nach Mitternacht beendet, daher keine Ligapunkte.
PeriodToday: Heute
StatsTitles: "Ligatitel: Woche {{.Weeks}}, Monat {{.Months}}"
# Names of choices
ChoiceLeague: Liga
ChoiceDailyBoard: Tagesspiel
ChoiceLastMonth: Letzter Monat
ChoiceLastWeek: Letzte Woche
ChoiceYesterday: Gestern

# Exclusion, export and usage
Excluded: "{{.Name}} erscheint auf diesem Server nicht mehr in Bestenlisten, Rennen und Rückblicken. Spielen geht weiter, die Punkte bleiben erhalten. Rückgängig machst du das mit diesem Befehl und `undo:true`."
ExclusionUndone: "{{.Name}} ist nicht mehr ausgeschlossen, die Punkte zählen wieder."
NotExcluded: "{{.Name}} ist hier nicht ausgeschlossen, also hat sich nichts geändert."
ScoresExported: Hier sind die Ergebnisse dieses Servers, eine Zeile pro Person.
ScoresTooLarge: Die Ergebnisse sind zu groß für einen Anhang. Bitte den Betreiber des Bots, `{{.Command}}` auszuführen.
UsageTitle: Nutzung vom {{.From}} bis {{.To}}
UsageNone: In dieser Zeit wurde hier kein Spiel beendet.
UsageTotals: "Spiele: {{.Games}} · Meiste Spielende an einem Tag: {{.Number}}"
UsageToday: "Spiele heute: {{.Games}} · Spielende heute: {{.Number}}"
UsageLegend: "🟦 Spiele (Balken) · 🟡 Spielende (Linie)"
UsageAxis: Unten stehen die Tage des Monats, bis heute.
UsageWeek: Jeder Tag der Woche ab {{.From}}
UsageGames: "Spiele: {{.List}}"
UsagePlayers: "Spielende: {{.List}}"
UsageAltText: "Diagramm der Spiele und Spielenden pro Tag. Spiele je Woche, älteste zuerst: {{.List}}. Meiste Spielende an einem Tag je Woche: {{.PlayerList}}."
# Descriptions of commands and options
DescribeExclude: Schließe jemanden von den Bestenlisten aus
DescribeExcludePlayer: Wer ausgeschlossen wird
DescribeExcludeUndo: Nimm die Person samt Punkten wieder auf
DescribeExport: Hol die Ergebnisse des Servers als CSV-Datei
DescribeUsage: Spielende und Spiele pro Tag in acht Wochen

# The recap
RecapTitle: "Die Besten von gestern: Memory-Tagesspiel #{{.Day}}"
RecapOverPar: "Züge über Par: {{.Value}}"
RecapStreak:
  one: "Server-Serie: {{.Count}} Tag"
  other: "Server-Serie: {{.Count}} Tage"
RecapWeekChampion: Champion der letzten Woche
RecapWeekChampions: Champions der letzten Woche
RecapMonthChampion: Champion des letzten Monats
RecapMonthChampions: Champions des letzten Monats
RecapEvents: Die Events von gestern
ButtonPlayToday: Heutiges Spiel spielen
# Setting it up
RecapTurnedOn: Der Rückblick ist an. Ich poste ihn in {{.Channel}} nach jedem Tag, an dem jemand das Tagesspiel beendet oder ein Event gewonnen hat. Dieser Tag endet {{.When}}.
RecapRoleChosen: "{{.Role}} geht an den Champion der letzten Woche und wandert jeden Montag weiter."
RecapRoleDropped: Du hast keine `role` angegeben, also nehme ich {{.Role}} zurück und vergebe sie nicht mehr.
RecapTurnedOff: Der Rückblick ist aus, und ich nehme jede vergebene Rolle zurück.
RecapHowTo: Gib einen `channel` an, um ihn einzuschalten, und eine `role` für den Wochen-Champion. `off` schaltet ihn aus.
RecapOffAlone: Wähle entweder `off` oder `channel` und `role`, nicht beides.
RecapNeedsChannel: Gib auch den `channel` für den Rückblick an.
RecapUnchanged: Nichts hat sich geändert.
RecapNotText: "{{.Channel}} ist eine Kategorie oder ein Forum, dort kann ich nicht posten. Wähle einen Textkanal."
RecapBotAbsent: "Ich bin kein Mitglied dieses Servers und kann weder posten noch Rollen vergeben. Füge mich hinzu und versuch es erneut: {{.Link}}"
RecapNotInThread: "{{.Channel}} ist ein privater Thread, in dem ich nicht bin. Erwähne mich dort, um mich hinzuzufügen, oder erlaube mir **Threads verwalten**."
RecapLacks: Mir fehlt **{{.Permission}}** in {{.Channel}}.
RecapGrantInChannel: Erlaube es mir in den Kanaleinstellungen unter Berechtigungen.
PermissionView: Kanal anzeigen
PermissionSend: Nachrichten senden
PermissionSendInThreads: Nachrichten in Threads senden
RecapLacksRoles: Mir fehlt **Rollen verwalten**. Erlaube es meiner Rolle in den Servereinstellungen unter Rollen, oder gib mir eine Rolle damit.
RecapRoleAboveMe: "{{.Role}} steht nicht unter meiner höchsten Rolle. Zieh sie in den Servereinstellungen unter meine, oder gib mir eine höhere."
RecapYouLackRoles: Um eine `role` zu wählen, brauchst du die Berechtigung „Rollen verwalten“.
RecapRoleAboveYou: "{{.Role}} steht nicht unter deiner höchsten Rolle, also kannst du sie mich nicht vergeben lassen."
RecapRoleEveryone: Diese Rolle haben schon alle. Erstelle eine neue für den Champion.
RecapRoleManaged: "{{.Role}} wird von einer Integration verwaltet und lässt sich nicht vergeben. Erstelle eine neue Rolle für den Champion."
RecapRolePowerful: "{{.Role}} darf verwalten oder moderieren, das sollte kein Spiel vergeben. Erstelle eine neue Rolle ohne Berechtigungen."
RecapRolesUnread: Discord hat mir die Rollen nicht geschickt. Versuch es gleich noch einmal.
# In the settings
SettingRecap: "Rückblick: {{.Value}}"
SettingRecapRole: "Champion-Rolle: {{.Value}}"
RecapIsOff: aus
RecapChannelGone: "Gestoppt: Der Kanal wurde gelöscht."
RecapChannelForbidden: "Gestoppt: Ich brauche dort „Kanal anzeigen“ und „Nachrichten senden“."
RecapThreadForbidden: "Gestoppt: Ich brauche „Kanal anzeigen“, „Nachrichten in Threads senden“ und bei privaten Threads eine Einladung."
RecapThreadLocked: "Gestoppt: Der Thread ist gesperrt."
RecapPostRefused: Discord hat den letzten Post abgelehnt, vielleicht wegen eines Namens.
RecapDamaged: "Gestoppt: Die Einstellungen waren beschädigt."
RecapRoleGone: "Gestoppt: Die Rolle wurde gelöscht."
RecapRoleForbidden: "Gestoppt: Ich brauche „Rollen verwalten“ und eine höhere Rolle."
RecapRoleGrew: "Gestoppt: Die Rolle darf jetzt verwalten oder moderieren."
RecapTwoFactor: "Gestoppt: Der Server verlangt 2FA. Der Besitzer des Bots muss sie für sein Discord-Konto aktivieren."
RecapChampionAway: "{{.Name}} hat den Server verlassen und erhält die Rolle bei Rückkehr in dieser Woche."
RecapRoleNotBack: Ich konnte {{.Role}} nicht von {{.Name}} zurücknehmen.
RecapRetries: Ich versuche es täglich erneut, oder sofort, wenn du `/memory-admin recap` ausführst.
RecapResume: Behebe das und führe `/memory-admin recap` erneut aus.
# Descriptions
DescribeRecap: Poste die Tagesbesten und den Wochen-Champion
DescribeRecapChannel: Wo der Rückblick erscheint
DescribeRecapRole: Eine Rolle für den Wochen-Champion
DescribeRecapOff: Schalte den Rückblick aus

# Privacy
PrivacyNotice: |-
  **Was ich über dich speichere**
  Deine Discord-ID und deinen letzten Namen; Punkte, Ergebnisse, Wertung, Serie und Titel je Server und in Direktnachrichten; deine Einstellungen, deine eigenen Decks und deinen Lernfortschritt; deine Spiele und Rennen; eine von mir vergebene Champion-Rolle; und wen du zuletzt herausgefordert oder gegen wen du gespielt hast. Ich lese nie deine Nachrichten. Admins können die Ergebnisse ihres Servers exportieren und deinen Fortschritt in seinen Decks sehen.
  **Exportieren** schickt dir all das als Datei. **Löschen** entfernt es, streicht dich aus allen Bestenlisten und laufenden Spielen und nimmt die Rolle zurück. Hat dich ein Server ausgeschlossen, behält er nur deine ID. Ein bis zwei Tage behalte ich einen Hash mit Schlüssel, damit Löschen keinen zweiten Versuch bringt. Gepostete Nachrichten bleiben in Discord, und Backups des Betreibers behalten deine Daten, bis sie ersetzt werden.
Exported: Das habe ich über dich gespeichert.
DeleteAsk: Deine Punkte, Wertungen und Serie auf allen Servern, deine eigenen Decks und deinen Lernfortschritt löschen und deine laufenden Spiele verlassen? Das kann nicht rückgängig gemacht werden.
Deleted: Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du von vorn an.
Cancelled: Abgebrochen. Es hat sich nichts geändert.
AnsweredTooSoon: Das ging schnell, also hat sich nichts geändert. Drück noch einmal, wenn du es so meinst.

# Server settings
ServerOnly: Dieser Befehl funktioniert nur auf einem Server.
NotAdmin: Dafür brauchst du die Berechtigung „Server verwalten“.
SettingsTitle: Einstellungen dieses Servers
SettingsSaved: Gespeichert.
SettingsDamaged: Die gespeicherten Einstellungen waren beschädigt, deshalb siehst du hier die Standardwerte.
SettingDelay: "Aufdeckdauer: {{.Value}}"
SettingTimezone: "Zeitzone: {{.Value}}"
SettingDate: "Heutiges Datum hier: {{.Value}}"
SettingDateMoved: Die neue Zeitzone hat das Datum vorgerückt, also hat ein neues Tagesspiel begonnen.
SettingLanguage: "Sprache: {{.Value}}"
SettingDisplay: "Anzeige: {{.Value}}"
SettingChannels: "Kanäle: {{.Value}}"
AsDefault: "{{.Value}} (Standard)"
AnyChannel: alle
BadDelay: Gib eine Dauer von `100ms` bis `1m` an, z. B. `3s` oder `2.5`, oder `default`.
BadTimezone: Diese Zeitzone kenne ich nicht. Wähle eine aus der Liste, z. B. `Europe/Berlin`.
TooManyChannels: Spiele lassen sich auf höchstens {{.Max}} Kanäle beschränken. Entferne zuerst einen.
ChannelNotListed: Dieser Kanal steht nicht auf der Liste. Mit `add` beschränkst du Spiele auf Kanäle deiner Wahl.
ChannelIsCategory: Das ist eine Kategorie, darin kann niemand spielen. Füge ihre Kanäle einzeln hinzu.
ResetAskAll: Die Punkte, Wertungen und Serien von **allen** auf diesem Server zurücksetzen? Das kann nicht rückgängig gemacht werden.
ResetAskPlayer: Punkte, Wertung und Serie von {{.Name}} auf diesem Server zurücksetzen? Das kann nicht rückgängig gemacht werden.
ResetDoneAll: Die Bestenlisten wurden zurückgesetzt.
ResetDonePlayer: Die Ergebnisse dieser Person wurden zurückgesetzt.

# Descriptions of commands and options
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
DescribeServerDisplay: Wie öffentliche Spiele aussehen und die von Mitgliedern ohne eigene Wahl
DescribeChannels: Beschränke Spiele auf ausgewählte Kanäle und deren Threads
DescribeAdd: Erlaube Spiele in diesem Kanal
DescribeRemove: Nimm diesen Kanal von der Liste
DescribeClear: Erlaube Spiele wieder in allen Kanälen
DescribeReset: Setze die Bestenlisten zurück
DescribeResetPlayer: Setze nur die Ergebnisse dieser Person zurück

# Names of choices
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
