# Model-translated from en-US.yaml. Corrections are welcome.
LanguageName: Italiano

LineSecondCard: Ora scegli la seconda carta.
LineMatch: Le carte sono uguali! Guadagni un punto!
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

AllFound:
  one: Tutte le coppie trovate in {{.Count}} turno!
  many: Tutte le coppie trovate in {{.Count}} turni!
  other: Tutte le coppie trovate in {{.Count}} turni!
AllFoundPar:
  one: Tutte le coppie trovate in {{.Count}} turno, par {{.Par}}.
  many: Tutte le coppie trovate in {{.Count}} turni, par {{.Par}}.
  other: Tutte le coppie trovate in {{.Count}} turni, par {{.Par}}.
Flawless: "Nessuna svista: ogni errore è stato solo sfortuna. Una memoria perfetta non avrebbe fatto di meglio."
Stalled: Da molto tempo non si scopre niente di nuovo, quindi decidono i punti.
Wins: Vince {{.Name}}!
Draw: Pareggio!
Ratings: "Elo: {{.List}}"
QuitBy: "{{.Name}} ha terminato la partita."
TotalPoints: "I tuoi punti totali: {{.Points}}"
Goodbye: A presto!
GameOver: La partita è finita.
Abandoned: Questa partita è rimasta a metà.

Lobby: "{{.Name}} cerca qualcuno con cui giocare. La lobby si chiude {{.When}}."
LobbyPlayers: "Partecipanti ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} ti sfida a una partita a Memory! La sfida scade {{.When}}."
Declined: "{{.Name}} ha rifiutato la sfida."
Withdrawn: La partita è stata annullata.
Lapsed: La partita non è iniziata in tempo ed è stata annullata.

DailyTitle: Memory del giorno n. {{.Day}}
DailyResult:
  one: "{{.Count}} turno, par {{.Par}}"
  many: "{{.Count}} turni, par {{.Par}}"
  other: "{{.Count}} turni, par {{.Par}}"
Streak:
  one: "Serie: {{.Count}} giorno"
  many: "Serie: {{.Count}} giorni"
  other: "Serie: {{.Count}} giorni"
DailyKey: 🟩 coppia · ⬜ sfortuna · 🟥 svista
DailyDone: Torna domani per il prossimo tabellone.

ButtonQuit: Abbandona
ButtonConfirmQuit: Sì, abbandona
ButtonKeepPlaying: Continua a giocare
ButtonPlayAgain: Gioca ancora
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

NoGame: Non c’è nessuna partita in questo canale. Avviane una con `/memory start`.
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

StatsTitle: "Statistiche: {{.Name}}"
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

Exported: Ecco cosa conservo su di te.
DeleteAsk: Vuoi eliminare i tuoi punti, il tuo Elo e la tua serie in tutti i server e lasciare le partite in corso? L’azione è irreversibile.
Deleted: I tuoi dati sono stati eliminati. Se giochi di nuovo, riparti da zero.
Cancelled: Annullato. Non è cambiato nulla.

ServerOnly: Questo comando funziona solo in un server.
NotAdmin: Per farlo serve il permesso Gestire il server.
SettingsTitle: Impostazioni di questo server
SettingsSaved: Salvato.
SettingsDamaged: Le impostazioni salvate erano danneggiate, quindi queste sono quelle predefinite.
SettingDelay: "Tempo di visualizzazione: {{.Value}}"
SettingTimezone: "Fuso orario: {{.Value}}"
SettingLanguage: "Lingua: {{.Value}}"
SettingChannels: "Canali: {{.Value}}"
AsDefault: "{{.Value}} (valore predefinito)"
AnyChannel: tutti
BadDelay: Indica un tempo da `100ms` a `1m`, ad esempio `3s` o `2.5`, oppure `default`.
BadTimezone: Non conosco quel fuso orario. Scegline uno dall’elenco, ad esempio `Europe/Berlin`.
TooManyChannels: Puoi limitare le partite a un massimo di {{.Max}} canali. Prima rimuovine uno.
ChannelNotListed: Quel canale non è nell’elenco. Usa `add` per limitare le partite ai canali che scegli.
ResetAskAll: Vuoi azzerare punti, Elo e serie di **tutti** in questo server? L’azione è irreversibile.
ResetAskPlayer: Vuoi azzerare punti, Elo e serie di {{.Name}} in questo server? L’azione è irreversibile.
ResetDoneAll: Le classifiche sono state azzerate.
ResetDonePlayer: I punteggi di quella persona sono stati azzerati.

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
DescribeChannels: Limita le partite ai canali scelti e ai loro thread
DescribeAdd: Consenti le partite in questo canale
DescribeRemove: Togli questo canale dall’elenco
DescribeClear: Consenti di nuovo le partite in tutti i canali
DescribeReset: Azzera le classifiche
DescribeResetPlayer: Azzera solo i punteggi di questa persona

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
