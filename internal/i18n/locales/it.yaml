# Model-translated from en-US.yaml. Corrections are welcome.
LanguageName: Italiano

# The board
LinePressOrType: Premi una carta o scrivi
LineChooseOrType: Scegli una carta sotto o scrivi
LineHowToType: "`/memory pick 2,3` (riga, colonna)"
LineDeadline: Il turno finisce {{.When}}.
LineFound: "{{.Name}} fa coppia!"
LineMissed: Nessuna coppia.
LineDropped: "{{.Name}} è fuori tempo."
LineQuitAsk: "{{.Name}}, uscire davvero?"
ModeOpen: Partita aperta
ModeSolo: In solitaria
ModeVersus: Sfida
ModeDaily: Tabellone del giorno
Computer: Computer
LineSecondCard: Ora scegli la seconda carta.
LinePickCard: Scegli una carta.
LineTimed: Il tempo parte dalla 1ª carta.
LineMatch: Coppia! Guadagni un punto!
LinePoints: "I tuoi punti attuali: {{.Points}}"
LineMiss: Le carte sono diverse! Riprova!
LineTimedOut: "{{.Name}} ha esaurito il tempo."
LineLeft: "{{.Name}} ha lasciato la partita."
LineTurn: "Turno: {{.Name}}"
TurnCount: "Turni: {{.Turns}}"
MorePlayers: e {{.Number}} in più
ComputerName: Computer ({{.Level}})
Someone: Qualcuno
MenuRows: Carte delle righe {{.Min}}–{{.Max}}

# The end of a game
AllFound:
  one: Tutte le coppie trovate in {{.Count}} turno!
  many: Tutte le coppie trovate in {{.Count}} turni!
  other: Tutte le coppie trovate in {{.Count}} turni!
Turns:
  one: "{{.Count}} turno"
  many: "{{.Count}} turni"
  other: "{{.Count}} turni"
AtPar: Par! Nessuna dimenticanza.
OverPar:
  one: "{{.Count}} turno sopra il par ({{.Par}})"
  many: "{{.Count}} turni sopra il par ({{.Par}})"
  other: "{{.Count}} turni sopra il par ({{.Par}})"
ParMeans: "Par: i turni con una memoria perfetta."
MarksKey: 🟩 coppia · ⬜ sfortuna
MarksKeySlip: "🟥 svista: carta dimenticata"
LastPair: "Ultima coppia: {{.Text}}"
SlipsAndLuck: "Sviste (carta dimenticata o tempo scaduto): {{.Slips}} · Sfortuna (due carte nuove): {{.Unlucky}}"
Forfeited: Tutti gli altri hanno lasciato la partita.
NoContest: Nessuno ha scoperto una carta, quindi questa partita non conta.
RatingsUnmoved: In un giorno le partite contro lo stesso avversario contano sempre meno, e dopo tre nulla.
Stalled: Da molto tempo non si scopre niente di nuovo, quindi decidono i punti.
Wins: Vince {{.Name}}!
Draw: Pareggio!
Ratings: "Elo: {{.List}}"
QuitBy: "{{.Name}} ha terminato la partita."
TotalPoints: "I tuoi punti totali: {{.Points}}"
Goodbye: A presto!
GameOver: La partita è finita.
Abandoned: Questa partita è rimasta a metà.

# Lobbies and challenges
Lobby: "{{.Name}} cerca qualcuno con cui giocare. La lobby si chiude {{.When}}."
LobbyPlayers: "Partecipanti ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} ti sfida a una partita a Memory! La sfida scade {{.When}}."
Declined: "{{.Name}} ha rifiutato la sfida."
Withdrawn: La partita è stata annullata.
Lapsed: La partita non è iniziata in tempo ed è stata annullata.

# The daily board
DailyTitle: Memory del giorno n. {{.Day}}
Streak:
  one: "Serie: {{.Count}} giorno"
  many: "Serie: {{.Count}} giorni"
  other: "Serie: {{.Count}} giorni"
DailyDone: Domani arriva un nuovo tabellone.
DailyNextReady: "È iniziato un nuovo giorno: trovi il prossimo tabellone con `/memory daily`."
DailyWaits: Il giorno di questo tabellone non è ancora iniziato in questo server. Qui conterà {{.When}}.
DailyUsed: Hai già usato il tuo tentativo sul tabellone di oggi. Torna domani per il prossimo.

# Races
ModeRace: Gara
RaceTitle: Gara di Memory
RaceRound: Round {{.Number}}
RaceRules: Tutti hanno un tentativo con le stesse carte. Vince chi trova più coppie, poi chi usa meno turni, poi meno tempo.
RaceOver: Questa gara è finita.
RaceEmpty: Nessuno si è classificato.
RaceTotals:
  one: Totale dopo {{.Count}} round
  many: Totale dopo {{.Count}} round
  other: Totale dopo {{.Count}} round
RaceNextUntil: Il prossimo round si può avviare fino alle {{.Time}}.
LineRaceEnds: La gara finisce {{.When}}.
LineRacePlace: "{{.Number}}º posto · fine {{.When}}"
RacePlaceSoFar: "Il tuo posto finora: {{.Number}}"
LineRaceUnranked: Qui sei fuori classifica.
RaceFinalPlace: "Il tuo posto finale: {{.Number}}"
RaceYourPlace: "Il tuo posto in questo round: {{.Number}} su {{.Max}}"
RaceYourTotal: "Il tuo posto nel totale: {{.Number}} ({{.Score}})"
RaceNoPlace: Non hai un posto in questo round.
RaceRunning: In questo canale è in corso una gara.
RaceFull: Questa gara è al completo.
RaceTryUsed: Hai già usato il tuo tentativo in questo round.
RaceEndAsk: Terminare ora questo round, per tutti quelli che stanno giocando?
RaceEnded: Hai terminato il round.
RaceNotKept: La classifica di quella gara non è più conservata.
RoundDealt: Il round successivo è già stato avviato.
NotYourRace: Solo {{.Name}} o chi ha Gestire i messaggi può chiudere questa gara o avviare il prossimo round.
AdviseJoinRace: Unisciti alla gara in corso con `/memory race`.
BadDuration: Indica una durata da `10s` a `10m`, come `90s` o `3m`. Un numero da solo indica i secondi.
ButtonPlay: Gioca
ButtonEndRace: Termina
ButtonConfirmEndRace: Sì, termina
ButtonKeepRacing: Fai continuare la gara
ButtonNextRound: Prossimo round
ButtonMyPlace: Il mio posto
DescribeRace: Una gara per tutto il canale, su tabelloni privati
DescribeDuration: "Durata della gara, da 10s a 10m. Predefinita: 3m"

# Buttons
ButtonQuit: Abbandona
ButtonConfirmQuit: Sì, abbandona
ButtonKeepPlaying: Continua a giocare
ButtonPlayAgain: Gioca ancora
ButtonPlayPrivately: Gioca in privato
ButtonCardsAlone: Solo carte
ButtonShowGrid: Mostra griglia
ButtonJoin: Unisciti
ButtonLeave: Esci
ButtonBegin: Inizia
ButtonAccept: Accetta
ButtonDecline: Rifiuta
ButtonShare: Condividi
ButtonPrevious: Indietro
ButtonNext: Avanti
ButtonExport: Esporta
ButtonDelete: Elimina
ButtonConfirmDelete: Sì, elimina i miei dati
ButtonConfirmReset: Sì, azzera
ButtonCancel: Annulla

# Refusals
NoGame: Non c’è nessuna partita in questo canale. Avviane una con `/memory start`.
BusyGame: "{{.Name}} ha una partita in corso qui."
BusyLobby: "{{.Name}} ha una lobby aperta qui."
BusyLobbyUntil: Si chiude {{.When}}.
GameEnded: Quella partita è finita o non è in questo canale.
NotYours: Non puoi chiudere questa partita.
QuitAnother: Così chiuderesti un'altra partita ({{.Value}}), non quella appena giocata. Se è ciò che vuoi, scrivi di nuovo `/memory quit`.
ChallengePending: Qui non è iniziata nessuna partita. Una sfida attende che {{.Name}} la accetti.
OnlyInvited: Solo {{.Name}} può accettare questa sfida.
NotRivals: Questa rivincita è tra altri due giocatori.
NobodySees: Questo server mostra le mie risposte solo a te, quindi nessuno potrebbe unirsi. Gioca in solitaria o contro il `computer`, o chiedi a un admin di aggiungermi.
AdvisePick: Continua con `/memory pick` o ritrovala con `/memory board`.
AdviseJoin: Ritrovala con `/memory board` e premi Unisciti.
AdviseQuit: Puoi chiuderla con `/memory quit`.
AdviseForfeit: Puoi arrenderti con `/memory quit`.
AdviseWait: Può chiuderla chi ha Gestire i messaggi, e chiunque {{.When}} se nessuno muove.
AdviseStart: Iniziane una nuova con `/memory start`.
AdviseCurrent: Trova quella attuale con `/memory board`.
AdviseDaily: Trova il tabellone di oggi con `/memory daily`.
SavedByNewer: Una mia versione più recente ha salvato dati che servono qui, e non li tocco. Chiedi a chi mi ospita di aggiornarmi.
DiscordRefused: Discord non mi lascia mostrarlo qui, forse per la moderazione automatica del server.
DiscordMalformed: Discord non ha accettato la mia risposta. È un errore mio, quindi avvisa chi mi ospita.
FileRefused: Discord non mi ha lasciato allegare il file qui. Riprova dove ho il permesso Allegare file.
WrongChannel: "In questo server si gioca a Memory in: {{.List}}"
NotBegun: La partita non è ancora iniziata.
AlreadyBegun: La partita è già iniziata.
NotYourTurn: Non è il tuo turno. Aspetta {{.Name}}.
ComputersTurn: Non è il tuo turno. Aspetta il computer.
NotPlaying: Non partecipi a questa partita.
Revealing: Aspetta un attimo, così tutti possono vedere quelle due carte.
FirstCardUp: La carta {{.Card}} è già scoperta, quindi scegline solo un’altra.
SameCard: Hai scelto due volte la stessa carta. Scegli una seconda carta diversa.
Matched: La carta {{.Card}} fa già parte di una coppia trovata. Scegline una coperta.
AlreadySeated: Partecipi già a questa partita.
LobbyFull: Questa partita è al completo.
NotYoursToBegin: Solo {{.Name}} può iniziare questa partita.
TooFewPlayers: Aspetta che si unisca un’altra persona.
AlreadyShared: Hai appena condiviso questo risultato qui.
Unreadable: Non capisco di che carta si tratta. Indica la riga e poi la colonna, ad esempio `2,3`.
Incomplete: Per una carta servono sia la riga sia la colonna, ad esempio `2,3`.
Lettered: Righe e colonne hanno numeri, non lettere. Indica la riga e poi la colonna, ad esempio `2,3`.
TooManyCards: In un turno si scoprono solo due carte, ad esempio `2,3 1,3`.
OffBoard: È fuori dal tabellone. Le righe vanno da 0 a {{.Rows}} e le colonne da 0 a {{.Cols}}, ad esempio `2,3`.
OpponentAndComputer: Scegli `opponent` oppure `computer`, non entrambi.
ModeAndRival: Una partita con `opponent` o `computer` è `versus`, quindi non può essere `{{.Mode}}`. Togli l’opzione `mode`.
OpponentIsYou: "Non puoi sfidarti: serve un’altra persona. Prova `mode:solo`."
OpponentIsBot: Non puoi sfidare un bot. Usa l’opzione `computer` per giocare contro di me.
NobodyHere: Nessun altro può unirsi in questo messaggio diretto. Prova l’opzione `computer`, oppure gioca in un server o in un gruppo.
TooFewFaces: Il set `{{.Faces}}` non ha abbastanza figure diverse per un tabellone {{.Size}}. Scegli un tabellone più piccolo o altre figure.
BadOption: Non conosco quel valore di `{{.Option}}`. Scegline uno dall’elenco.
TooFast: Stai andando troppo in fretta. Aspetta un attimo e riprova.
Busy: Ho troppo da fare qui in questo momento. Non è cambiato nulla, quindi riprova tra poco.
NotSaved: Al momento non riesco ad accedere al mio archivio, quindi l’azione non è andata a buon fine. Riprova tra poco.
Trouble: Qualcosa è andato storto da parte mia. Riprova.
Unknown: Non conosco quel comando o pulsante. Consulta `/memory help`.


# Help
HelpRules: "**Memory**: gira due carte a turno. Una coppia vale un punto. Altrimenti tornano coperte: ricordale!"
HelpStart: da soli, sfide, mazzi
HelpPick: "riga, colonna: `2,3`"
HelpDaily: un tentativo al giorno
HelpRace: tutti insieme
HelpPractice: impara un mazzo
HelpPreferences: aspetto
HelpPrivacy: i tuoi dati
ButtonStart: Inizia una partita

# Private boards, and playing by ear
DescribePrivate: "Un tabellone che vedi solo tu: da soli o contro il computer"
DescribePreferences: Mostra o cambia come vedi le partite
DescribeDisplay: Una griglia con pulsanti, solo carte o parole per uno screen reader
ChoiceBoard: "Tabellone: una griglia con pulsanti"
ChoiceCards: "Solo carte: pulsanti con figure"
ChoiceWords: "Parole: per screen reader"
ChoiceAsServer: Come sceglie ogni server
DisplayIsBoard: Le tue partite private hanno una griglia sopra i pulsanti. Per le sole carte con figure scegli `display:cards`, e per uno screen reader `display:words`.
DisplayIsCards: Le tue partite private mostrano solo le carte. Per la griglia scegli `display:board`, e per uno screen reader `display:words`.
DisplayIsWords: "Le tue partite sono raccontate a parole. Gioca con calma con `/memory start private:true` o `/memory daily`. Una partita in corso cambia al prossimo comando scritto, come `/memory board`."
PrivateAlone: Un tabellone privato lo vedi solo tu, quindi nessun altro può giocarci. Togli `mode` e `opponent`, oppure `private`.
BusyPrivate: Hai una partita privata in corso qui.
AdvisePrivate: "Puoi giocare in solitaria qui con `/memory start private:true`."
NobodySeesTyped: Questo server mostra le mie risposte solo a te, quindi usa i pulsanti del tabellone.
LineQuitOneTry: Uscire? È l'unico tentativo.
LineFaceDown: "Coperte:"
LinePairsLeft:
  one: Resta {{.Count}} coppia
  many: Restano {{.Count}} coppie
  other: Restano {{.Count}} coppie
WordsNewBoard: Un nuovo tabellone di {{.Rows}} righe e {{.Cols}} colonne, contate da 0. Premi una carta o scrivi `/memory pick 2,3` per riga 2, colonna 3.
WordsYou: Hai girato {{.Cards}}.
WordsComputer: Il computer ha girato {{.Cards}}.
WordsFaceAt: "{{.Face}} in {{.Card}}"
WordsAnd: "{{.First}} e {{.Second}}"
WordsPair: Una coppia!
WordsYourTurn: Tocca a te.
WordsScore: Tu hai {{.Points}}, il computer ha {{.Number}}.
WordsFaceDown: "Coperte: {{.List}}."
WordsRow: "riga {{.Number}}: {{.List}}"
WordsWholeRow: tutta la riga {{.Number}}

# Decks
DeckUnknown: Qui non c'è un mazzo chiamato {{.Name}}. Scegline uno dall'elenco.
DeckGone: Nel frattempo quel mazzo è stato rimosso o cambiato.
DeckGoneSince: Il mazzo {{.Name}} è stato rimosso. Scegli altre carte per una nuova partita o gara.
DeckDamaged: Il mazzo salvato {{.Name}} è danneggiato. Chi l’ha creato può aggiungerlo di nuovo.
DeckAndFaces: Scegli `deck` o `faces`, non entrambi.
DeckTooSmall: Un tabellone {{.Size}} richiede {{.Min}} coppie senza facce in comune, e questo mazzo ne ha solo {{.Number}}.
DeckMissed: Mancate all’inizio
DeckNeverFound: Mai trovate
DeckMore: "… e altre {{.Number}}"
DeckPairs:
  one: "{{.Count}} coppia"
  many: "{{.Count}} coppie"
  other: "{{.Count}} coppie"
DeckAdded: "Aggiunto {{.Name}}: {{.Value}}, per tabelloni fino a {{.Size}}. Giocalo con `/memory start` e l'opzione `deck`."
DeckAddedOwn: "Aggiunto {{.Name}}: {{.Value}}, per tabelloni fino a {{.Size}}. Imparalo con `/memory practice`, o giocalo con `/memory start private:true` e l’opzione `deck`."
DeckOwnInPublic: "{{.Name}} è un mazzo tuo, quindi in un server puoi vederlo solo tu. Usa `/memory start private:true` o `/memory practice`."
DeckOfAnother: Quel mazzo è di un'altra persona, e solo lei può distribuirlo.
DeckListTitleOwn: I tuoi mazzi ({{.Number}}/{{.Max}})
DeckListEmptyOwn: Non hai ancora mazzi tuoi. Creane uno con `/memory deck add`.
DeckTooManyOwn: Puoi avere al massimo {{.Max}} mazzi tuoi. Prima rimuovine uno.
DeckOwnFull: I tuoi mazzi possono occupare {{.Max}} MB in tutto. Rimuovine uno, o usa un file più piccolo.
DeckReplaceAsk: C'è già un mazzo chiamato {{.Name}} ({{.Old}}). Sostituirlo con questo ({{.New}})?
DeckReplaced: Sostituito {{.Name}}. Ora ha {{.Value}}.
DeckKept: "{{.Name}} resta com'è, con {{.Value}}."
DeckRemoveAsk: Rimuovere {{.Name}} ({{.Value}})? Le partite in corso continuano. Non si può annullare.
DeckRemoved: Rimosso {{.Name}}.
DeckExported: "Ecco {{.Name}}: {{.Value}}."
DeckListTitle: Mazzi di questo server ({{.Number}}/{{.Max}})
DeckListEmpty: Questo server non ha ancora mazzi propri. Creane uno con `/memory-admin deck add`.
DeckListBuiltIn: "Inclusi: {{.List}}"
DeckFirstPairs: Le prime coppie, come le ho lette
DeckLeftOut: Escluso
DeckCheck: Tenuto, ma da controllare
DeckLine: "Riga {{.Number}}, {{.Cause}}: {{.Text}}"
DeckLineTitle: un titolo
DeckLineHeader: un'intestazione
DeckLineComment: un commento
DeckLineNoText: una faccia è senza testo
DeckLineLongFace: una faccia supera {{.Max}} caratteri
DeckLineRepeated: la stessa coppia c'era già
DeckLineBadQuotes: virgolette non chiuse
DeckLineExtraCell: un separatore di troppo
DeckLineOneFace: una sola faccia, che fa coppia con sé stessa
DeckLineProse: non fa parte dell'elenco
DeckLineNoPartner: una sola faccia
DeckHiddenSheet: "Un foglio nascosto: {{.Text}}"
DeckLessons: "Lezioni ({{.Number}}): {{.List}}"
DeckColumnsLeftOut: "Colonne escluse: {{.List}}"
DeckLinesLeftOut: "Righe escluse: {{.Number}}"
DeckMediaDropped: Immagini e suoni sono stati esclusi.
DeckSharedTitle: Coppie con una faccia in comune
DeckShared: "Righe {{.List}}: {{.Face}}"
DeckSaved: Salvato {{.Name}}, con {{.Value}}.
DeckServerFull: I mazzi di un server possono contenere in tutto {{.Max}} MB di coppie. Prima rimuovine uno.
DeckTooLarge: Un file può pesare al massimo {{.Max}} MB. Dividilo o esportalo senza contenuti multimediali.
DeckUnpacksTooLarge: Una volta estratto, quel file supera i {{.Max}} MB o la capienza di un mazzo. Tieni solo le facce.
DeckOtherFormat: Leggo testo, cartelle di lavoro .xlsx senza password e pacchetti Anki. Salva quel file come .xlsx o «CSV UTF-8».
DeckFileDamaged: Quel file è danneggiato o incompleto. Salvalo o esportalo di nuovo.
# The question about a file that could be read in more than one way
DeckAsk: "{{.Name}} ({{.Value}}) non è ancora salvato. Va bene così?"
DeckDoubtColumns: Le facce potrebbero essere in altre colonne.
DeckDoubtHeader: "La riga {{.Number}} può essere un'intestazione o una coppia: {{.Text}}"
DeckDoubtSeparator: "La riga {{.Number}} si potrebbe dividere in un altro modo: {{.Text}}"
DeckDoubtLone: "La riga {{.Number}} ha una sola faccia: {{.Text}}"
DeckDoubtNumbers: "Il numero alla riga {{.Number}} può far parte della carta: {{.Text}}"
DeckDoubtAlike: Ogni riga farebbe coppia con sé stessa.
DeckDoubtLeftOut: "Molte righe sono escluse, come la riga {{.Number}}: {{.Text}}"
# Its menus and buttons
DeckFirstFace: "Prima faccia: colonna {{.Value}}"
DeckSecondFace: "Seconda faccia: colonna {{.Value}}"
DeckSplitAt: Dividi a {{.Text}} come in {{.Value}}
DeckSplitTab: Dividi alle tabulazioni
DeckSplitSpace: Dividi a uno spazio
DeckSplitGap: Dividi agli spazi ampi
DeckSplitFirstComma: Dividi solo alla prima virgola
DeckSplitLines: Facce su righe alterne
DeckSplitNone: Ogni riga fa coppia con sé stessa
DeckLoneItself: "Faccia sola: coppia con sé stessa"
DeckLoneHeading: "Faccia sola: nome di una lezione"
DeckLoneContinues: "Faccia sola: unita alla riga sopra"
DeckLoneSkipped: "Faccia sola: esclusa"
ButtonHeader: Intestaz.
ButtonNumbers: Numeri
ButtonSave: Salva
DeckNotStored: Non è stato salvato nulla.
DeckBadName: Il nome di un mazzo ha da 1 a {{.Max}} caratteri.
DeckNameTaken: Il nome {{.Name}} è già incluso. Scegline un altro.
DeckNotOwn: "{{.Name}} è un mazzo incluso e non si può rimuovere."
DeckTooMany: Un server può avere al massimo {{.Max}} mazzi. Prima rimuovine uno.
DeckNoRoom: Lo spazio concesso a questi mazzi è esaurito. Rimuovi un mazzo, o chiedi a chi ospita il bot di aumentare `deck_storage`.
DeckLapsed: Quel caricamento non è più in attesa. Scade dopo un'ora, o quando il mazzo cambia. Per usarlo, aggiungilo di nuovo.
DeckTooManyPairs: Un mazzo può avere al massimo {{.Max}} coppie. Dividilo.
DeckNotUnicode: La riga {{.Number}} non è in UTF-8. Salva il file come «CSV UTF-8».
DeckBadHeader: La riga {{.Number}} dell'intestazione di Anki ha un valore che non conosco.
DeckOneLine: Tutte le carte sono su una riga. Esportale con un a capo tra le carte.
DeckBadColumns: Indica `columns` con due numeri diversi, come `1,3`.
DeckNoSuchColumn: La colonna {{.Number}} è vuota.
DeckNoPairs: Non ho trovato coppie. Scrivine una per riga, come `der Hund = dog`.
DeckNoDownload: Non ho potuto scaricare quel file da Discord. Allegalo di nuovo.
DeckFormTooLate: Ho tardato troppo ad aprire il modulo. Riprova.
SettingSize: "Dimensione: {{.Value}}"
SettingDeck: "Mazzo: {{.Value}}"
SettingDeckGone: "{{.Name}} (rimosso, quindi lettere)"
SettingSizeUnfilled: "{{.Size}}, perché il mazzo ha poche coppie per {{.Value}}"
ButtonConfirmReplace: Sì, sostituisci
ButtonConfirmRemove: Sì, rimuovi
# The form
DeckFormTitle: Nuovo mazzo
DeckFormLabel: Una coppia per riga
DeckFormHint: Metti = tra le facce, o incolla da una tabella. Una riga come "# Unità 1" apre una lezione.
# Descriptions
DescribeDeck: Gioca con un mazzo di parole o immagini
DescribeDecks: Le carte di questo server
DescribeDeckAdd: Crea un mazzo da un file o con un modulo
DescribeDeckList: Elenca i mazzi
DescribeDeckExport: Scarica un mazzo in CSV
DescribeDeckRemove: Rimuovi un mazzo
DescribeDeckName: Il nome del mazzo
DescribeDeckFile: Un elenco, un CSV, una cartella di lavoro Excel o un'esportazione da Anki o Quizlet
DescribeDeckColumns: Le colonne con le facce, come 1,3
DescribeDefaultSize: La dimensione quando non se ne sceglie una
DescribeDefaultDeck: Il mazzo quando non se ne sceglie uno, o default

# Lessons
LessonUnknown: "{{.Name}} non ha una lezione chiamata {{.Lesson}}. Scegline una dall’elenco."
LessonsNone: "{{.Name}} non ha lezioni, quindi ometti `lesson`."
LessonGone: Quella lezione di {{.Name}} è stata rinominata o rimossa.
LessonNeedsDeck: Una `lesson` fa parte di un mazzo, quindi scegli anche un `deck`.
LessonTooSmall: Un tabellone {{.Size}} richiede {{.Min}} coppie senza facce in comune, e questa lezione ne ha solo {{.Number}}.
LessonNone: nessuna lezione
SettingLesson: "Lezione: {{.Value}}"
SettingLessonGone: "{{.Name}} (rimossa, quindi tutto il mazzo)"

# Editing a deck
DeckEditHint: Modifica, aggiungi o elimina righe. Una riga come "# Unità 1" apre una lezione.
DeckNotEditable: "{{.Name}} è un mazzo incluso e non si può modificare. Esportalo, e aggiungi la tua versione con un altro nome."
DeckEditTooLong: "{{.Name}} non entra nel modulo, che contiene {{.Max}} caratteri."
DeckEditByLesson: Indica una `lesson` per modificarne una alla volta.
DeckEditByFile: Puoi anche usare `{{.Command}} export`, modificare il file e darlo a `{{.Command}} add` con lo stesso nome. I progressi nel ripasso restano.
DeckEditAsk: Salvare queste modifiche a {{.Name}}?
DeckEditSame: In {{.Name}} non è cambiato nulla.
DeckEditLapsed: Quella modifica non è più in attesa. Ripetila.
DeckEditOvertaken: "{{.Name}} è stato modificato mentre il tuo modulo era aperto, quindi non è stato salvato nulla. Il tuo testo è allegato."
DeckEditAdded: Aggiunte ({{.Number}})
DeckEditChanged: Modificate ({{.Number}})
DeckEditRemoved: Rimosse ({{.Number}})
DeckEditOrder: Cambia solo l’ordine delle coppie.
# Descriptions
DescribeOwnDecks: Le tue carte
DescribeDeckEdit: Modifica un mazzo in un modulo
DescribeLesson: Solo questa lezione del mazzo
DescribeDefaultLesson: La lezione di quel mazzo, o default per tutto il mazzo

# Practice
PracticeTitle: Ripasso
LineOneEachSide: Premine una per lato.
LineNowRight: Ora la risposta, a destra.
LineNowLeft: Ora la domanda, a sinistra.
LineRight: Giusto!
LineWrong: Non è una coppia. Riprova.
LineCleared: Tabellone completato!
PracticeDue: "Da ripassare: {{.Number}}"
PracticeNew: "Nuove oggi: {{.Number}}"
PracticeKnown: "Imparate: {{.Number}} su {{.Max}}"
PracticeSeen: "Viste: {{.Number}}"
PracticeDone: Per oggi è tutto.
PracticeNextDue: Le prossime coppie sono da ripassare {{.When}}.
PracticeWatched: Gli admin di questo server vedono i tuoi progressi in questo mazzo.
PracticeEnded: Quel ripasso è finito.
PracticeWhich: Scegli un `deck` da ripassare, come `flags`, o creane uno tuo con `/memory deck add`.
PracticeDeckGone: Il mazzo {{.Name}} è stato rimosso, o non è tuo. Scegline un altro con `/memory practice`.
PracticeAlike: Ogni coppia di {{.Name}} è la stessa faccia due volte, quindi non c’è nulla da imparare. Giocalo con `/memory start`, o scegli un mazzo come `flags`.
ButtonStop: Stop
ButtonGoOn: Continua
ButtonMoreNew: Altre coppie nuove
ButtonPractiseThese: Ripassa queste
WordsPracticeBoard: Premi una domanda, poi la sua risposta. Una risposta è in più.
WordsRight: "Giusto: {{.First}} va con {{.Second}}."
WordsWrong: "Sbagliato: {{.First}} non va con {{.Second}}."
WordsChosePrompt: Hai scelto {{.Face}}. Ora premi la sua risposta.
WordsChoseAnswer: Hai scelto {{.Face}}. Ora premi la sua domanda.
WordsPrompts: "Domande: {{.List}}."
WordsAnswers: "Risposte: {{.List}}."
WordsPrompt: "Domanda: {{.Face}}"
WordsAnswer: "Risposta: {{.Face}}"
# The report for a teacher
ReportBuiltIn: "{{.Name}} è un mazzo incluso. Un resoconto riguarda solo i mazzi di questo server."
ReportNone: Nessuno ha ancora ripassato questo mazzo. I membri possono farlo con `/memory practice`.
ReportThisWeek: "Hanno ripassato questa settimana: {{.Number}} su {{.Max}}"
ReportMostMissed: Sbagliate più spesso
ReportSpread: Membri, per percentuale imparata
# Descriptions
DescribePractice: Impara un mazzo, in privato. Ciò che sbagli ritorna
DescribePracticeDeck: Il mazzo da imparare. Se omesso, il tuo ultimo
DescribeReport: Guarda a che punto sono i membri con un mazzo

# Events
EventRound: Round {{.Number}} di {{.Max}}
EventRoundOver: Questo round è finito.
EventNextRound: "Prossimo round: {{.When}}"
EventPodium: Classifica finale
EventTieBreak: A pari punti decide il piazzamento nell'ultimo round.
EventScored: I posti danno punti in `/memory leaderboard by:events`.
HintEvents: Un posto finale in un evento di questo server vale 10, 8, 6, 5, 4, 3, 2 o 1.
EventAdded: L'evento è in programma.
EventRounds:
  one: "{{.Count}} round da {{.Length}}"
  many: "{{.Count}} round da {{.Length}}"
  other: "{{.Count}} round da {{.Length}}"
EventZone: Mostrato nel tuo orario. Leggo `when` nel fuso del server, `{{.Zone}}`, che si cambia con `/memory-admin settings`.
EventsNone: Questo server non ha eventi. Aggiungine uno con `/memory-admin event add`.
EventRunning: In corso
EventRemoveAsk: "{{.Name}} è in corso. Terminarlo per tutti quelli che stanno giocando e rimuoverlo?"
EventRemoved: Ho rimosso {{.Name}}.
EventUnknown: Questo server non ha quell'evento. `/memory-admin event list` li mostra tutti.
EventNameTaken: C'è già un evento chiamato {{.Name}}. Prima rimuovilo, o scegli un altro nome.
EventsFull: Un server può avere al massimo {{.Max}} eventi. Prima rimuovine uno.
EventBadName: Il nome di un evento deve avere da 1 a {{.Max}} caratteri.
EventBadRounds: Indica `rounds` da 1 a {{.Max}}.
EventBadDuration: Indica una durata da `10s` a `7d`, come `3m`, `2h` o `5d`. Un numero da solo indica i secondi.
EventOverlaps: Con le pause dura `{{.Length}}` e si sovrapporrebbe all'inizio successivo. Scegli una `duration` più breve, meno `rounds` o un `every` più lungo.
EventRoleEveryone: Non menziono mai tutti. Scegli un ruolo per chi vuole essere avvisato.
EventRoleNotYours: "{{.Role}} non si può menzionare, e lì ti manca **Menzionare tutti**. In Impostazioni server, in Ruoli, consenti a chiunque di menzionarlo."
EventRoleNotMine: "{{.Role}} non si può menzionare, e mi manca **Menzionare tutti** in {{.Channel}}. Concedimelo, o consenti a chiunque di menzionare il ruolo."
EventPaused: "In pausa: nessun giocatore le ultime {{.Number}} volte."
EventMissed: "Saltato l'ultima volta: ero in ritardo di oltre un'ora."
EventChannelGone: "Non pubblicato l'ultima volta: il canale è stato eliminato."
EventForbidden: "Non pubblicato l'ultima volta: lì non posso leggere o scrivere."
EventThreadLocked: "Non pubblicato l'ultima volta: il thread è bloccato."
EventRefused: "Non pubblicato l'ultima volta: Discord l'ha rifiutato, forse per il nome."
EventBarred: "Non pubblicato l'ultima volta: `/memory-admin channels` esclude quel canale."
EventNoDeck: "Non pubblicato l'ultima volta: mazzo o lezione manca o non basta."
ButtonResumeEvent: Riprendi {{.Name}}
WhenUnread: Non capisco «{{.Word}}». Prova `venerdì alle 19` o `15 gennaio 19:00`.
WhenDayOrMonth: In `{{.Date}}` entrambi i numeri possono essere il mese. Scrivine il nome, come in `15 gennaio`.
WhenMorningOrEvening: Potrebbero essere le `{{.Morning}}` o le `{{.Evening}}`. Scrivi una delle due.
WhenNoDate: Quella data non esiste. Scrivila come `15/01/2027`.
WhenNoTime: Aggiungi un orario, come `19:00`.
WhenBadTime: Quell'orario non esiste. Scrivilo come `19:00`.
WhenPast: Quell'orario è già passato nel fuso del server.
WhenTooFar: Mancano più di due anni.
WhenOtherWeekday: Il `{{.Date}}` è {{.Weekday}}. Correggi la data o il giorno.
WhenOtherRepeat: "`when` ed `every` non concordano sulla ripetizione."
WhenWhichRepeat: Ogni quanto si ripete? Sceglilo in `every`.
WhenMonthlyWeekday: "Un evento mensile mantiene la data, non il giorno della settimana. Indicala: `15 gennaio 19:00`."
WordsWeekdays: lunedì, martedì/mar, mercoledì, giovedì, venerdì, sabato/sabati, domenica/domeniche
WordsMonths: gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre
WordsToday: oggi/stamattina/stamani
WordsTomorrow: domani/domattina
WordsNow: ora/adesso/subito
WordsNext: prossimo/prossima
WordsMorning: mattina/mattino/mattine
WordsAfternoon: pomeriggio/pomeriggi
WordsNight: sera/sere
WordsTonight: stasera/questa sera
WordsEach: ogni/i/tutti i/tutte le
WordsDaily: giornaliero/ogni giorno/tutti i giorni
WordsWeekly: settimanale/ogni settimana/tutte le settimane
WordsMonthly: mensile/ogni mese/tutti i mesi
WordsFiller: alle/all/dalle/ore/h/il/l/la/di/del/della/al/alla/da/dal/nel/questo/questa
DescribeEvent: Serate di gioco e compiti che partono da soli
DescribeEventAdd: Fammi pubblicare una gara a un orario fisso
DescribeEventList: Vedi gli eventi di questo server
DescribeEventRemove: Rimuovi un evento
DescribeEventName: Il nome dell'evento
DescribeEventChannel: Dove pubblicarlo
DescribeEventWhen: Nel fuso del server, come 19:00, venerdì alle 19 o 15 gennaio 19:00
DescribeEventEvery: "Ogni quanto si ripete. Predefinito: mai"
DescribeEventRounds: "Quanti round di seguito. Predefinito: 1"
DescribeEventDuration: "Durata di ogni round, da 10s a 7d. Predefinita: 3m"
DescribeEventRole: Un ruolo da menzionare all'inizio
ChoiceEvents: Eventi
ChoiceEveryDay: Ogni giorno
ChoiceEveryWeek: Ogni settimana
ChoiceEveryMonth: Ogni mese

# Leaderboards
LeaderboardTitle: Classifica
LeaderboardEmpty: Non c’è ancora nessuno in questa classifica.
LeaderboardAbsent: "{{.Name}} non è ancora in questa classifica."
LeaderboardPlayers:
  one: "{{.Count}} partecipante"
  many: "{{.Count}} partecipanti"
  other: "{{.Count}} partecipanti"
HintPoints: Ogni coppia vale un punto. Avvia una partita con `/memory start`.
HintRating: L’Elo dipende dalle partite tra persone. Usa `/memory start` con `mode:versus` oppure `opponent`.
HintPar:
  one: Media dei turni sopra il par nelle partite recenti in `mode:solo`. Serve {{.Count}} partita per entrare in classifica.
  many: Media dei turni sopra il par nelle partite recenti in `mode:solo`. Servono {{.Count}} partite per entrare in classifica.
  other: Media dei turni sopra il par nelle partite recenti in `mode:solo`. Servono {{.Count}} partite per entrare in classifica.
HintStreak: Giorni di fila con un `/memory daily` completato.
ScorePoints:
  one: "{{.Count}} punto"
  many: "{{.Count}} punti"
  other: "{{.Count}} punti"
ScoreDays:
  one: "{{.Count}} giorno"
  many: "{{.Count}} giorni"
  other: "{{.Count}} giorni"
NoSize: "`size` vale solo per le classifiche per punti e per par."

# Stats
StatsTitle: "Statistiche: {{.Name}}"
StatsNone: Ancora nessuna partita qui.
OwnStatsOnly: In un messaggio diretto puoi vedere solo le tue statistiche.
StatsTotals: "Partite: {{.Games}} · Punti: {{.Points}} · Vittorie: {{.Wins}}"
StatsRating: "Elo: {{.Rating}} ({{.Tally}})"
StatsUnrated: "Elo: non ancora calcolato"
StatsTally: vittorie {{.Wins}}, pareggi {{.Draws}}, sconfitte {{.Losses}}
StatsDaily: "Serie migliore: {{.Best}} · Tabelloni del giorno: {{.Number}}"
StatsSolo: In solitaria, in turni sopra il par
StatsSize: "{{.Size}}: record {{.Best}}, media {{.Mean}}, completate {{.Finished}}, abbandonate {{.Abandoned}}"
StatsComputer: Contro il computer
StatsRecent: Ultime partite in solitaria, in turni sopra il par, dalla meno recente

# The league, and past periods
HintLeague: Ogni `/memory daily` finito entro mezzanotte vale 10 punti al par, uno in meno per ogni turno in più, e almeno 1. A parità vince il tempo minore.
HintDailyBoard: Turni sopra il par in `/memory daily`. A parità vince il tempo minore.
LeaderboardWasEmpty: In questa classifica non c'era nessuno.
LeaderboardWasAbsent: "{{.Name}} non era in questa classifica."
NoSuchPeriod: Quella classifica non ha quel `period`. Settimane e mesi valgono per punti, campionato ed eventi, ieri per il tabellone del giorno.
LeagueEarned: "Campionato: +{{.Number}}"
LeagueMeans: "Il campionato somma i tabelloni del giorno: 10 punti al par, 1 in meno per ogni turno in più."
LeagueLate: Finito dopo mezzanotte, quindi niente punti in campionato.
PeriodToday: Oggi
StatsTitles: "Titoli: settimanali {{.Weeks}}, mensili {{.Months}}"
# Names of choices
ChoiceLeague: Campionato
ChoiceDailyBoard: Tabellone del giorno
ChoiceLastMonth: Mese scorso
ChoiceLastWeek: Settimana scorsa
ChoiceYesterday: Ieri

# Exclusion, export and usage
Excluded: "{{.Name}} resta fuori da classifiche, podi e riepiloghi di questo server. Può ancora giocare e i punteggi restano. Per annullare, usa questo comando con `undo:true`."
ExclusionUndone: L'esclusione di {{.Name}} è revocata, e i suoi punteggi contano di nuovo.
NotExcluded: "{{.Name}} non ha esclusioni qui, quindi non è cambiato nulla."
ScoresExported: Ecco i punteggi di questo server, una riga per giocatore.
ScoresTooLarge: I punteggi sono troppo grandi da allegare. Chiedi a chi ospita il bot di eseguire `{{.Command}}`.
UsageTitle: Utilizzo dal {{.From}} al {{.To}}
UsageNone: In quel periodo qui non è finita nessuna partita.
UsageTotals: "Partite: {{.Games}} · Massimo di giocatori in un giorno: {{.Number}}"
UsageToday: "Partite oggi: {{.Games}} · Giocatori oggi: {{.Number}}"
UsageLegend: "🟦 Partite (barre) · 🟡 Giocatori (linea)"
UsageAxis: In basso ci sono i giorni del mese, fino a oggi.
UsageWeek: Ogni giorno della settimana dal {{.From}}
UsageGames: "Partite: {{.List}}"
UsagePlayers: "Giocatori: {{.List}}"
UsageAltText: "Grafico di partite e giocatori al giorno. Partite per settimana, dalla più vecchia: {{.List}}. Massimo di giocatori in un giorno di ogni settimana: {{.PlayerList}}."
# Descriptions of commands and options
DescribeExclude: Escludi un giocatore dalle classifiche
DescribeExcludePlayer: Chi escludere
DescribeExcludeUndo: Riammetti il giocatore, con i suoi punteggi
DescribeExport: Scarica i punteggi del server in CSV
DescribeUsage: Giocatori e partite al giorno in otto settimane

# The recap
RecapTitle: "I migliori di ieri: Memory del giorno #{{.Day}}"
RecapOverPar: "Turni sopra il par: {{.Value}}"
RecapStreak:
  one: "Serie del server: {{.Count}} giorno"
  many: "Serie del server: {{.Count}} giorni"
  other: "Serie del server: {{.Count}} giorni"
RecapWeekChampion: Campione della settimana scorsa
RecapWeekChampions: Campioni della settimana scorsa
RecapMonthChampion: Campione del mese scorso
RecapMonthChampions: Campioni del mese scorso
RecapEvents: Gli eventi di ieri
ButtonPlayToday: Gioca il tabellone di oggi
# Setting it up
RecapTurnedOn: Il riepilogo è attivo. Lo pubblico in {{.Channel}} dopo ogni giorno in cui qualcuno ha finito il tabellone del giorno o vinto un evento. Questo giorno finisce {{.When}}.
RecapRoleChosen: "{{.Role}} va al campione della settimana scorsa, e passa di mano ogni lunedì."
RecapRoleDropped: Non hai indicato `role`, quindi ritiro {{.Role}} e non lo assegno più.
RecapTurnedOff: Il riepilogo è spento, e ritiro ogni ruolo che ho assegnato.
RecapHowTo: Indica un `channel` per attivarlo e un `role` per il campione della settimana. `off` lo spegne.
RecapOffAlone: Scegli `off` oppure `channel` e `role`, non entrambi.
RecapNeedsChannel: Indica anche il `channel` del riepilogo.
RecapUnchanged: Non è cambiato nulla.
RecapNotText: Non posso pubblicare in {{.Channel}}, che è una categoria o un forum. Scegli un canale testuale.
RecapBotAbsent: "Non sono membro di questo server, quindi non posso pubblicare né assegnare ruoli. Aggiungimi, poi riprova: {{.Link}}"
RecapNotInThread: "{{.Channel}} è un thread privato di cui non faccio parte. Menzionami lì per aggiungermi, o concedimi **Gestire i thread**."
RecapLacks: Mi manca **{{.Permission}}** in {{.Channel}}.
RecapGrantInChannel: Concedimelo nelle impostazioni del canale, in Permessi.
PermissionView: Visualizzare il canale
PermissionSend: Inviare messaggi
PermissionSendInThreads: Inviare messaggi nei thread
RecapLacksRoles: Mi manca **Gestire i ruoli**. In Impostazioni server, in Ruoli, concedilo al mio ruolo o dammene uno che lo abbia.
RecapRoleAboveMe: "{{.Role}} non è sotto il mio ruolo più alto. In Impostazioni server, in Ruoli, trascinalo sotto il mio o dammene uno più alto."
RecapYouLackRoles: Per scegliere un `role` serve il permesso Gestire i ruoli.
RecapRoleAboveYou: "{{.Role}} non è sotto il tuo ruolo più alto, quindi non puoi farmelo assegnare."
RecapRoleEveryone: Quel ruolo ce l'hanno già tutti. Creane uno nuovo per il campione.
RecapRoleManaged: "{{.Role}} è gestito da un'integrazione e nessuno può assegnarlo. Crea un nuovo ruolo per il campione."
RecapRolePowerful: "{{.Role}} può gestire o moderare, cosa che nessun gioco dovrebbe concedere. Crea un nuovo ruolo senza permessi."
RecapRolesUnread: Discord non mi ha inviato i ruoli. Riprova tra poco.
# In the settings
SettingRecap: "Riepilogo: {{.Value}}"
SettingRecapRole: "Ruolo del campione: {{.Value}}"
RecapIsOff: spento
RecapChannelGone: "Fermo: il canale è stato eliminato."
RecapChannelForbidden: "Fermo: lì mi servono Visualizzare il canale e Inviare messaggi."
RecapThreadForbidden: "Fermo: mi servono Visualizzare il canale, Inviare messaggi nei thread e un invito se il thread è privato."
RecapThreadLocked: "Fermo: il thread è bloccato."
RecapPostRefused: Discord ha rifiutato l'ultimo post, forse per un nome.
RecapDamaged: "Fermo: le impostazioni erano danneggiate."
RecapRoleGone: "Fermo: il ruolo è stato eliminato."
RecapRoleForbidden: "Fermo: mi servono Gestire i ruoli e un ruolo più alto."
RecapRoleGrew: "Fermo: ora il ruolo può gestire o moderare."
RecapTwoFactor: "Fermo: questo server richiede la 2FA, e il proprietario del bot deve attivarla sul suo account Discord."
RecapChampionAway: "{{.Name}} ha lasciato il server e avrà il ruolo se torna questa settimana."
RecapRoleNotBack: Non ho potuto ritirare {{.Role}} a {{.Name}}.
RecapRetries: Riprovo ogni giorno, o subito se usi di nuovo `/memory-admin recap`.
RecapResume: Correggi, poi usa di nuovo `/memory-admin recap`.
# Descriptions
DescribeRecap: Pubblica i migliori del giorno e il campione
DescribeRecapChannel: Dove pubblicare il riepilogo
DescribeRecapRole: Un ruolo per il campione della settimana
DescribeRecapOff: Spegni il riepilogo

# Privacy
PrivacyNotice: |-
  **Cosa conservo su di te**
  Il tuo id Discord e l'ultimo nome; punti, risultati, rating, serie e titoli in ogni server e nei messaggi diretti; le tue preferenze, i tuoi mazzi e i tuoi progressi nel ripasso; le tue partite e gare; il ruolo di campione che ti ho dato; e chi hai sfidato o affrontato per ultimo. Non leggo mai i tuoi messaggi. Gli admin possono esportare i punteggi del loro server e vedere i tuoi progressi nei suoi mazzi.
  **Esporta** ti invia tutto questo in un file. **Elimina** lo cancella, ti toglie da ogni classifica e partita in corso, e ritira quel ruolo. Un server che ti ha escluso conserva solo il tuo id. Per un giorno o due conservo un hash con chiave, così eliminare non dà un secondo tentativo. I messaggi pubblicati restano su Discord, e i backup conservano i tuoi dati finché non vengono sostituiti.
Exported: Ecco cosa conservo su di te.
DeleteAsk: Vuoi eliminare i tuoi punti, il tuo Elo e la tua serie in tutti i server, i tuoi mazzi e i tuoi progressi nel ripasso, e lasciare le partite in corso? L’azione è irreversibile.
Deleted: I tuoi dati sono stati eliminati. Se giochi di nuovo, riparti da zero.
Cancelled: Annullato. Non è cambiato nulla.
AnsweredTooSoon: Troppo in fretta, quindi non è cambiato nulla. Premi di nuovo se è ciò che vuoi.

# Server settings
ServerOnly: Questo comando funziona solo in un server.
NotAdmin: Per farlo serve il permesso Gestire il server.
SettingsTitle: Impostazioni di questo server
SettingsSaved: Salvato.
SettingsDamaged: Le impostazioni salvate erano danneggiate, quindi queste sono quelle predefinite.
SettingDelay: "Tempo di visualizzazione: {{.Value}}"
SettingTimezone: "Fuso orario: {{.Value}}"
SettingDate: "Data di oggi qui: {{.Value}}"
SettingDateMoved: Il nuovo fuso orario ha fatto avanzare la data, quindi c'è un nuovo tabellone del giorno.
SettingLanguage: "Lingua: {{.Value}}"
SettingDisplay: "Aspetto: {{.Value}}"
SettingChannels: "Canali: {{.Value}}"
AsDefault: "{{.Value}} (valore predefinito)"
AnyChannel: tutti
BadDelay: Indica un tempo da `100ms` a `1m`, ad esempio `3s` o `2.5`, oppure `default`.
BadTimezone: Non conosco quel fuso orario. Scegline uno dall’elenco, ad esempio `Europe/Berlin`.
TooManyChannels: Puoi limitare le partite a un massimo di {{.Max}} canali. Prima rimuovine uno.
ChannelNotListed: Quel canale non è nell’elenco. Usa `add` per limitare le partite ai canali che scegli.
ChannelIsCategory: Quella è una categoria, e lì non si può giocare. Aggiungi i suoi canali uno a uno.
ResetAskAll: Vuoi azzerare punti, Elo e serie di **tutti** in questo server? L’azione è irreversibile.
ResetAskPlayer: Vuoi azzerare punti, Elo e serie di {{.Name}} in questo server? L’azione è irreversibile.
ResetDoneAll: Le classifiche sono state azzerate.
ResetDonePlayer: I punteggi di quella persona sono stati azzerati.

# Descriptions of commands and options
DescribeMemory: Gioca a Memory, il gioco delle coppie
DescribeStart: Avvia una partita in questo canale
DescribeSize: Righe e colonne del tabellone
DescribeStyle: Cosa succede a una coppia trovata
DescribeFaces: Le figure sulle carte
DescribeMode: Chi può giocare
DescribeOpponent: Un membro da sfidare
DescribeComputer: Gioca contro il computer
DescribePick: Scopri una carta, o due
DescribeCard: Riga e colonna, come 2,3, o due carte, come 2,3 1,3
DescribeQuit: Termina o lascia la partita
DescribeBoard: Sposta il tabellone in fondo al canale
DescribeDaily: Gioca il tabellone di oggi, in privato
DescribeLeaderboard: Guarda chi è in testa
DescribeBy: Il criterio della classifica
DescribePeriod: Il periodo da considerare
DescribeStats: Guarda le statistiche di qualcuno
DescribePlayer: Di chi mostrare le statistiche
DescribePrivacy: Visualizza, esporta o elimina i tuoi dati
DescribeHelp: Come si gioca
DescribeAdmin: Configura Memory per questo server
DescribeSettings: Mostra o modifica le impostazioni
DescribeDelay: Per quanto resta visibile un errore, come 3s, oppure default
DescribeTimezone: Il fuso orario in cui iniziano giorni, settimane e mesi
DescribeLanguage: La lingua dei messaggi pubblici
DescribeServerDisplay: L’aspetto delle partite pubbliche e di quelle dei membri che non hanno scelto
DescribeChannels: Limita le partite ai canali scelti e ai loro thread
DescribeAdd: Consenti le partite in questo canale
DescribeRemove: Togli questo canale dall’elenco
DescribeClear: Consenti di nuovo le partite in tutti i canali
DescribeReset: Azzera le classifiche
DescribeResetPlayer: Azzera solo i punteggi di questa persona

# Names of choices
ChoiceSize:
  one: "{{.Size}} ({{.Count}} coppia)"
  many: "{{.Size}} ({{.Count}} coppie)"
  other: "{{.Size}} ({{.Count}} coppie)"
ChoiceClassic: "Classico: le coppie restano scoperte"
ChoiceVanish: "Sparizione: le coppie lasciano il tabellone"
ChoiceLetters: Lettere
ChoiceDigits: Cifre
ChoiceSymbols: Simboli
ChoiceEmoji: Emoji
ChoiceOpen: "Aperta: chiunque nel canale"
ChoiceSolo: "In solitaria: solo tu, contro il par"
ChoiceVersus: "Versus: da 2 a 6 persone, a turno"
ChoiceEasy: Facile
ChoiceMedium: Medio
ChoiceHard: Difficile
ChoicePerfect: Perfetto
ChoicePoints: Punti
ChoiceRating: Elo
ChoicePar: Par
ChoiceStreak: Serie
ChoiceAllTime: Da sempre
ChoiceMonth: Questo mese
ChoiceWeek: Questa settimana
ChoiceAuto: La lingua del server
