# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: Nederlands

# The board
LinePressOrType: Druk op een kaart of typ
LineChooseOrType: Kies hieronder een kaart of typ
LineHowToType: "`/memory pick 2,3` (rij, kolom)"
LineDeadline: Beurt stopt {{.When}}.
LineFound: "{{.Name}} heeft een paar!"
LineMissed: Geen paar.
LineDropped: "{{.Name}} ligt eruit: te laat."
LineQuitAsk: "{{.Name}}, echt stoppen?"
ModeOpen: Open spel
ModeSolo: Solospel
ModeVersus: Duel
ModeDaily: Dagbord
Computer: Computer
LineSecondCard: Kies nu een tweede kaart.
LinePickCard: Kies een kaart.
LineTimed: De tijd loopt vanaf kaart 1.
LineMatch: Een paar! Je krijgt een punt!
LinePoints: "Je punten tot nu toe: {{.Points}}"
LineMiss: Geen paar! Probeer het nog eens!
LineTimedOut: De tijd van {{.Name}} is om.
LineLeft: "{{.Name}} is vertrokken."
LineTurn: "Aan de beurt: {{.Name}}"
TurnCount: "Beurten: {{.Turns}}"
MorePlayers: +{{.Number}} meer
ComputerName: Computer ({{.Level}})
Someone: Iemand
MenuRows: Kaarten in rij {{.Min}}–{{.Max}}

# The end of a game
AllFound:
  one: Alle paren gevonden in {{.Count}} beurt!
  other: Alle paren gevonden in {{.Count}} beurten!
Turns:
  one: "{{.Count}} beurt"
  other: "{{.Count}} beurten"
AtPar: Par! Niets vergeten.
OverPar:
  one: "{{.Count}} beurt boven par ({{.Par}})"
  other: "{{.Count}} beurten boven par ({{.Par}})"
ParMeans: "Par: de beurten met een perfect geheugen."
MarksKey: 🟩 paar · ⬜ pech
MarksKeySlip: "🟥 vergissing: kaart vergeten"
LastPair: "Laatste paar: {{.Text}}"
SlipsAndLuck: "Vergissingen (kaart vergeten of tijd om): {{.Slips}} · Pech (twee nieuwe kaarten): {{.Unlucky}}"
Forfeited: Alle anderen hebben het spel verlaten.
NoContest: Niemand heeft een kaart omgedraaid, dus dit spel telt niet.
RatingsUnmoved: Spellen tegen dezelfde speler tellen binnen een dag steeds minder, en na drie niet meer.
Stalled: Er is al lang niets nieuws omgedraaid, dus de punten beslissen.
Wins: "{{.Name}} wint!"
Draw: Gelijkspel!
Ratings: "Ratings: {{.List}}"
QuitBy: "{{.Name}} heeft het spel beëindigd."
TotalPoints: "Je punten in totaal: {{.Points}}"
Goodbye: Tot ziens!
GameOver: Het spel is afgelopen.
Abandoned: Dit spel is niet uitgespeeld.

# Lobbies and challenges
Lobby: "{{.Name}} zoekt spelers. De lobby sluit {{.When}}."
LobbyPlayers: "Spelers ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} daagt je uit voor een potje Memory! De uitdaging verloopt {{.When}}."
Declined: "{{.Name}} heeft de uitdaging geweigerd."
Withdrawn: Het spel is afgeblazen.
Lapsed: Het spel is niet op tijd begonnen en is afgeblazen.

# The daily board
DailyTitle: "Memory van de dag #{{.Day}}"
Streak:
  one: "Reeks: {{.Count}} dag"
  other: "Reeks: {{.Count}} dagen"
DailyDone: Morgen is er een nieuw bord.
DailyNextReady: Er is een nieuwe dag begonnen, dus `/memory daily` heeft het volgende bord.
DailyWaits: De dag van dit bord is in deze server nog niet begonnen. Het telt hier {{.When}}.
DailyUsed: Je hebt je poging op het bord van vandaag gehad. Kom morgen terug voor het volgende.

# Races
ModeRace: Race
RaceTitle: Memory-race
RaceRound: Ronde {{.Number}}
RaceRules: Iedereen heeft één poging met dezelfde kaarten. De meeste paren wint, dan de minste beurten, dan de kortste tijd.
RaceOver: Deze race is voorbij.
RaceEmpty: Niemand heeft een plaats.
RaceTotals:
  one: Totaal na {{.Count}} ronde
  other: Totaal na {{.Count}} rondes
RaceNextUntil: De volgende ronde kan tot {{.Time}} beginnen.
LineRaceEnds: De race eindigt {{.When}}.
LineRacePlace: "{{.Number}}e · eindigt {{.When}}"
RacePlaceSoFar: "Je plaats tot nu toe: {{.Number}}"
LineRaceUnranked: Je telt hier niet mee.
RaceFinalPlace: "Je eindplaats: {{.Number}}"
RaceYourPlace: "Je plaats in deze ronde: {{.Number}} van {{.Max}}"
RaceYourTotal: "Je plaats over alle rondes: {{.Number}} ({{.Score}})"
RaceNoPlace: Je hebt geen plaats in deze ronde.
RaceRunning: In dit kanaal loopt een race.
RaceFull: Deze race zit vol.
RaceTryUsed: Je hebt je poging in deze ronde gehad.
RaceEndAsk: Deze ronde nu beëindigen, voor iedereen die speelt?
RaceEnded: Je hebt de ronde beëindigd.
RaceNotKept: De stand van die race wordt niet meer bewaard.
RoundDealt: De volgende ronde is al begonnen.
NotYourRace: Alleen {{.Name}} of een lid met Berichten beheren kan deze race beëindigen of de volgende ronde starten.
AdviseJoinRace: Doe mee aan de huidige race met `/memory race`.
BadDuration: Geef een duur van `10s` tot `10m`, zoals `90s` of `3m`. Een los getal betekent seconden.
ButtonPlay: Spelen
ButtonEndRace: Beëindigen
ButtonConfirmEndRace: Ja, beëindigen
ButtonKeepRacing: De race door laten gaan
ButtonNextRound: Volgende ronde
ButtonMyPlace: Mijn plaats
DescribeRace: Een race voor het hele kanaal, op privéborden
DescribeDuration: Hoelang de race duurt, 10s tot 10m. Standaard 3m

# Buttons
ButtonQuit: Stoppen
ButtonConfirmQuit: Ja, stoppen
ButtonKeepPlaying: Verder spelen
ButtonPlayAgain: Opnieuw spelen
ButtonPlayPrivately: Privé spelen
ButtonCardsAlone: Alleen kaarten
ButtonShowGrid: Raster tonen
ButtonJoin: Meedoen
ButtonLeave: Verlaten
ButtonBegin: Beginnen
ButtonAccept: Accepteren
ButtonDecline: Weigeren
ButtonShare: Delen
ButtonPrevious: Vorige
ButtonNext: Volgende
ButtonExport: Exporteren
ButtonDelete: Verwijderen
ButtonConfirmDelete: Ja, mijn gegevens verwijderen
ButtonConfirmReset: Ja, wissen
ButtonCancel: Annuleren

# Refusals
NoGame: Er is geen spel in dit kanaal. Start er een met `/memory start`.
BusyGame: "{{.Name}} heeft hier een spel lopen."
BusyLobby: "{{.Name}} heeft hier een lobby open."
BusyLobbyUntil: Die sluit {{.When}}.
GameEnded: Dat spel is afgelopen, of is niet in dit kanaal.
NotYours: Jij kunt dit spel niet stoppen.
QuitAnother: Dat zou een ander spel beëindigen ({{.Value}}), niet het spel dat je net speelde. Wil je dat echt, typ dan opnieuw `/memory quit`.
ChallengePending: Hier is nog geen spel begonnen. Een uitdaging wacht tot {{.Name}} die aanneemt.
OnlyInvited: Alleen {{.Name}} kan deze uitdaging aannemen.
NotRivals: Deze revanche is tussen twee andere spelers.
NobodySees: Deze server toont mijn antwoorden alleen aan jou, dus niemand kan meedoen. Speel alleen of tegen de `computer`, of vraag een beheerder mij toe te voegen.
AdvisePick: Speel verder met `/memory pick`, of vind het met `/memory board`.
AdviseJoin: Vind die met `/memory board` en druk op Meedoen.
AdviseQuit: Je kunt het beëindigen met `/memory quit`.
AdviseForfeit: Je kunt opgeven met `/memory quit`.
AdviseWait: Een lid met Berichten beheren kan het beëindigen, en iedereen {{.When}} als niemand speelt.
AdviseStart: Begin een nieuw spel met `/memory start`.
AdviseCurrent: Vind het huidige met `/memory board`.
AdviseDaily: Vind het bord van vandaag met `/memory daily`.
SavedByNewer: Een nieuwere versie van mij heeft iets opgeslagen dat hiervoor nodig is, dus ik blijf ervan af. Vraag mijn host om een update.
DiscordRefused: Discord laat me dat hier niet tonen, misschien door de automatische moderatie van de server.
DiscordMalformed: Discord accepteerde mijn antwoord niet. Dat is mijn fout, dus meld het alsjeblieft aan mijn host.
FileRefused: Discord liet me het bestand hier niet bijvoegen. Probeer het opnieuw waar ik Bestanden bijvoegen heb.
WrongChannel: "Op deze server speel je Memory in: {{.List}}"
NotBegun: Het spel is nog niet begonnen.
AlreadyBegun: Het spel is al begonnen.
NotYourTurn: Je bent niet aan de beurt. Wacht op {{.Name}}.
ComputersTurn: Je bent niet aan de beurt. Wacht op de computer.
NotPlaying: Je doet niet mee aan dit spel.
Revealing: Wacht even, zodat iedereen die twee kaarten kan zien.
FirstCardUp: Kaart {{.Card}} ligt al open, dus kies er nog maar één.
SameCard: Dat is twee keer dezelfde kaart. Kies een andere tweede kaart.
Matched: Kaart {{.Card}} hoort al bij een gevonden paar. Kies er een die nog dicht ligt.
AlreadySeated: Je doet al mee aan dit spel.
LobbyFull: Dit spel zit vol.
NotYoursToBegin: Alleen {{.Name}} kan dit spel beginnen.
TooFewPlayers: Wacht tot er een tweede speler meedoet.
AlreadyShared: Je hebt dit resultaat hier net al gedeeld.
Unreadable: Daar herken ik geen kaart in. Geef eerst de rij en dan de kolom, zoals `2,3`.
Incomplete: Een kaart heeft een rij én een kolom nodig, zoals `2,3`.
Lettered: Rijen en kolommen hebben nummers, geen letters. Geef eerst de rij en dan de kolom, zoals `2,3`.
TooManyCards: Een beurt heeft maar twee kaarten, zoals `2,3 1,3`.
OffBoard: Dat valt buiten het bord. Rijen lopen van 0 tot en met {{.Rows}} en kolommen van 0 tot en met {{.Cols}}, zoals `2,3`.
OpponentAndComputer: Kies `opponent` of `computer`, niet allebei.
ModeAndRival: Een spel tegen een `opponent` of de `computer` is `versus` en kan dus niet `{{.Mode}}` zijn. Laat `mode` weg.
OpponentIsYou: Je kunt jezelf niet uitdagen. Probeer `mode:solo`.
OpponentIsBot: Je kunt geen bot uitdagen. Gebruik de optie `computer` om tegen mij te spelen.
NobodyHere: In dit privébericht kan niemand anders meedoen. Probeer de optie `computer`, of speel op een server of in een groep.
TooFewFaces: Er zijn niet genoeg verschillende `{{.Faces}}` voor een bord van {{.Size}}. Kies een kleiner bord of andere afbeeldingen.
BadOption: Die waarde voor `{{.Option}}` ken ik niet. Kies er een uit de lijst.
TooFast: Je gaat te snel. Wacht even en probeer het opnieuw.
Busy: Ik heb het hier nu te druk. Er is niets veranderd, dus probeer het zo opnieuw.
NotSaved: Ik kan nu niet bij mijn opslag, dus dat is niet gelukt. Probeer het zo opnieuw.
Trouble: Er ging bij mij iets mis. Probeer het opnieuw.
Unknown: Die opdracht of knop ken ik niet. Zie `/memory help`.


# Help
HelpRules: "**Memory**: draai per beurt twee kaarten om. Een paar is een punt. Anders gaan ze weer dicht, dus onthoud ze!"
HelpStart: solo, duel, sets
HelpPick: "rij, kolom: `2,3`"
HelpDaily: één poging per dag
HelpRace: allemaal tegelijk
HelpPractice: een set leren
HelpPreferences: weergave
HelpPrivacy: je gegevens
ButtonStart: Spel starten

# Private boards, and playing by ear
DescribePrivate: "Een bord dat alleen jij ziet: solo of tegen de computer"
DescribePreferences: Bekijk of wijzig hoe spellen er voor jou uitzien
DescribeDisplay: Een raster met knoppen, alleen kaarten, of woorden voor een schermlezer
ChoiceBoard: "Bord: een raster met knoppen"
ChoiceCards: "Alleen kaarten: knoppen met plaatjes"
ChoiceWords: "Woorden: voor een schermlezer"
ChoiceAsServer: Zoals elke server kiest
DisplayIsBoard: Je privéspellen hebben een raster boven de knoppen. Kies `display:cards` voor alleen kaarten met plaatjes, en `display:words` voor een schermlezer.
DisplayIsCards: Je privéspellen tonen alleen de kaarten. Kies `display:board` voor het raster, en `display:words` voor een schermlezer.
DisplayIsWords: "Je spellen worden in woorden verteld. Speel in je eigen tempo met `/memory start private:true` of `/memory daily`. Een lopend spel verandert bij je volgende getypte opdracht, zoals `/memory board`."
PrivateAlone: Alleen jij ziet een privébord, dus niemand anders kan meespelen. Laat `mode` en `opponent` weg, of `private`.
BusyPrivate: Je hebt hier een privéspel lopen.
AdvisePrivate: "Je kunt hier alleen spelen met `/memory start private:true`."
NobodySeesTyped: Deze server toont mijn antwoorden alleen aan jou, dus gebruik de knoppen op het bord.
LineQuitOneTry: Stoppen? Dit is je enige poging.
LineFaceDown: "Dicht:"
LinePairsLeft:
  one: Nog {{.Count}} paar
  other: Nog {{.Count}} paren
WordsNewBoard: Een nieuw bord van {{.Rows}} rijen en {{.Cols}} kolommen, geteld vanaf 0. Druk op een kaart of typ `/memory pick 2,3` voor rij 2, kolom 3.
WordsYou: Je draaide {{.Cards}} om.
WordsComputer: De computer draaide {{.Cards}} om.
WordsFaceAt: "{{.Face}} op {{.Card}}"
WordsAnd: "{{.First}} en {{.Second}}"
WordsPair: Een paar!
WordsYourTurn: Jouw beurt.
WordsScore: Jij hebt {{.Points}}, de computer heeft {{.Number}}.
WordsFaceDown: "Dicht: {{.List}}."
WordsRow: "rij {{.Number}}: {{.List}}"
WordsWholeRow: heel rij {{.Number}}

# Decks
DeckUnknown: Hier is geen set met de naam {{.Name}}. Kies er een uit de lijst.
DeckGone: Die set is intussen verwijderd of gewijzigd.
DeckGoneSince: De set {{.Name}} is verwijderd. Kies andere kaarten voor een nieuw spel of een nieuwe race.
DeckDamaged: De opgeslagen set {{.Name}} is beschadigd. De maker kan die opnieuw toevoegen.
DeckAndFaces: Kies `deck` of `faces`, niet allebei.
DeckTooSmall: Een bord van {{.Size}} vraagt {{.Min}} paren zonder gedeelde voorkant, en deze set heeft er maar {{.Number}}.
DeckMissed: Eerst gemist
DeckNeverFound: Nooit gevonden
DeckMore: "… en nog {{.Number}}"
DeckPairs:
  one: "{{.Count}} paar"
  other: "{{.Count}} paren"
DeckAdded: "{{.Name}} toegevoegd: {{.Value}}, voor borden tot {{.Size}}. Speel ermee via `/memory start` en de optie `deck`."
DeckAddedOwn: "{{.Name}} toegevoegd: {{.Value}}, voor borden tot {{.Size}}. Leer de set met `/memory practice`, of speel ermee via `/memory start private:true` en de optie `deck`."
DeckOwnInPublic: "{{.Name}} is je eigen set, dus op een server mag alleen jij die zien. Gebruik `/memory start private:true` of `/memory practice`."
DeckOfAnother: Die set is van iemand anders, en alleen diegene kan ermee delen.
DeckListTitleOwn: Je eigen sets ({{.Number}}/{{.Max}})
DeckListEmptyOwn: Je hebt nog geen eigen sets. Maak er een met `/memory deck add`.
DeckTooManyOwn: Je kunt hoogstens {{.Max}} eigen sets hebben. Verwijder er eerst een.
DeckOwnFull: Je eigen sets mogen samen {{.Max}} MB zijn. Verwijder er een, of gebruik een kleiner bestand.
DeckReplaceAsk: Er is al een set met de naam {{.Name}} ({{.Old}}). Vervangen door deze ({{.New}})?
DeckReplaced: "{{.Name}} is vervangen en heeft nu {{.Value}}."
DeckKept: "{{.Name}} blijft zoals het is, met {{.Value}}."
DeckRemoveAsk: "{{.Name}} ({{.Value}}) verwijderen? Lopende spellen gaan door. Dit kan niet ongedaan worden gemaakt."
DeckRemoved: "{{.Name}} is verwijderd."
DeckExported: "Hier is {{.Name}}: {{.Value}}."
DeckListTitle: Sets van deze server ({{.Number}}/{{.Max}})
DeckListEmpty: Deze server heeft nog geen eigen sets. Maak er een met `/memory-admin deck add`.
DeckListBuiltIn: "Ingebouwd: {{.List}}"
DeckFirstPairs: De eerste paren, zoals ik ze las
DeckLeftOut: Weggelaten
DeckCheck: Bewaard, maar kijk even
DeckLine: "Regel {{.Number}}, {{.Cause}}: {{.Text}}"
DeckLineTitle: een titel
DeckLineHeader: een kopregel
DeckLineComment: een opmerking
DeckLineNoText: een voorkant heeft geen tekst
DeckLineLongFace: een voorkant heeft meer dan {{.Max}} tekens
DeckLineRepeated: hetzelfde paar kwam al voor
DeckLineBadQuotes: een aanhalingsteken is niet gesloten
DeckLineExtraCell: een scheidingsteken te veel
DeckLineOneFace: één voorkant, die met zichzelf een paar vormt
DeckLineProse: geen deel van de lijst
DeckLineNoPartner: maar één voorkant
DeckHiddenSheet: "Een verborgen blad: {{.Text}}"
DeckLessons: "Lessen ({{.Number}}): {{.List}}"
DeckColumnsLeftOut: "Weggelaten kolommen: {{.List}}"
DeckLinesLeftOut: "Weggelaten regels: {{.Number}}"
DeckMediaDropped: Afbeeldingen en geluiden zijn weggelaten.
DeckSharedTitle: Paren die een voorkant delen
DeckShared: "Regels {{.List}}: {{.Face}}"
DeckSaved: "{{.Name}} is opgeslagen, met {{.Value}}."
DeckServerFull: De sets van een server kunnen samen {{.Max}} MB aan paren bevatten. Verwijder er eerst een.
DeckTooLarge: Een bestand mag hoogstens {{.Max}} MB zijn. Splits het, of exporteer het zonder media.
DeckUnpacksTooLarge: Dat bestand is uitgepakt groter dan {{.Max}} MB, of te groot voor een set. Houd alleen de voorkanten over.
DeckOtherFormat: Ik lees tekst, .xlsx-werkmappen zonder wachtwoord en Anki-pakketten. Sla dat bestand op als .xlsx of "CSV UTF-8".
DeckFileDamaged: Dat bestand is beschadigd of onvolledig. Sla het opnieuw op, of exporteer het opnieuw.
# The question about a file that could be read in more than one way
DeckAsk: "{{.Name}} ({{.Value}}) is nog niet opgeslagen. Klopt dit?"
DeckDoubtColumns: De voorkanten kunnen ook in andere kolommen staan.
DeckDoubtHeader: "Regel {{.Number}} kan een kopregel of een paar zijn: {{.Text}}"
DeckDoubtSeparator: "Regel {{.Number}} kan ook anders worden gesplitst: {{.Text}}"
DeckDoubtLone: "Regel {{.Number}} heeft maar één voorkant: {{.Text}}"
DeckDoubtNumbers: "Het getal op regel {{.Number}} hoort misschien bij de kaart: {{.Text}}"
DeckDoubtAlike: Elke regel zou met zichzelf een paar vormen.
DeckDoubtLeftOut: "Veel regels worden weggelaten, zoals regel {{.Number}}: {{.Text}}"
# Its menus and buttons
DeckFirstFace: "Eerste voorkant: kolom {{.Value}}"
DeckSecondFace: "Tweede voorkant: kolom {{.Value}}"
DeckSplitAt: Splits bij {{.Text}} zoals in {{.Value}}
DeckSplitTab: Splits bij tabs
DeckSplitSpace: Splits bij een spatie
DeckSplitGap: Splits bij brede tussenruimtes
DeckSplitFirstComma: Splits alleen bij de eerste komma
DeckSplitLines: Voorkanten om en om per regel
DeckSplitNone: "Elke regel: paar met zichzelf"
DeckLoneItself: "Losse voorkant: paar met zichzelf"
DeckLoneHeading: "Losse voorkant: naam van een les"
DeckLoneContinues: "Losse voorkant: bij de regel erboven"
DeckLoneSkipped: "Losse voorkant: weglaten"
ButtonHeader: Kopregel
ButtonNumbers: Getallen
ButtonSave: Opslaan
DeckNotStored: Er is niets opgeslagen.
DeckBadName: De naam van een set heeft 1 tot {{.Max}} tekens.
DeckNameTaken: De naam {{.Name}} is ingebouwd. Kies een andere.
DeckNotOwn: "{{.Name}} is een ingebouwde set en kan niet worden verwijderd."
DeckTooMany: Een server kan hoogstens {{.Max}} sets hebben. Verwijder er eerst een.
DeckNoRoom: De ruimte die de host van de bot voor zulke sets toestaat, is op. Verwijder een set, of vraag de host om `deck_storage` te verhogen.
DeckLapsed: Die upload staat niet meer klaar. Hij vervalt na een uur, of als de set verandert. Voeg hem opnieuw toe om hem te gebruiken.
DeckTooManyPairs: Een set kan hoogstens {{.Max}} paren hebben. Splits die op.
DeckNotUnicode: "Regel {{.Number}} is geen UTF-8. Sla het bestand op als \"CSV UTF-8\"."
DeckBadHeader: Regel {{.Number}} van de kop van Anki heeft een waarde die ik niet ken.
DeckOneLine: Alle kaarten staan op één regel. Exporteer ze met een nieuwe regel per kaart.
DeckBadColumns: Geef `columns` als twee verschillende getallen, zoals `1,3`.
DeckNoSuchColumn: Kolom {{.Number}} is leeg.
DeckNoPairs: Ik vond geen paren. Schrijf er één per regel, zoals `der Hund = dog`.
DeckNoDownload: Ik kon dat bestand niet van Discord ophalen. Voeg het opnieuw toe.
DeckFormTooLate: Ik was te traag om het formulier te openen. Probeer het opnieuw.
SettingSize: "Bordgrootte: {{.Value}}"
SettingDeck: "Set: {{.Value}}"
SettingDeckGone: "{{.Name}} (verwijderd, dus letters)"
SettingSizeUnfilled: "{{.Size}}, want de set heeft te weinig paren voor {{.Value}}"
ButtonConfirmReplace: Ja, vervangen
ButtonConfirmRemove: Ja, verwijderen
# The form
DeckFormTitle: Nieuwe set
DeckFormLabel: Eén paar per regel
DeckFormHint: Typ paren met = ertussen, of plak uit een spreadsheet. Een regel als "# Week 1" begint een les.
# Descriptions
DescribeDeck: Speel met een set woorden of plaatjes
DescribeDecks: De eigen kaarten van deze server
DescribeDeckAdd: Maak een set uit een bestand of formulier
DescribeDeckList: Toon de sets
DescribeDeckExport: Download een set als CSV
DescribeDeckRemove: Verwijder een set
DescribeDeckName: De naam van de set
DescribeDeckFile: Een lijst, CSV, een Excel-werkmap, of een export uit Anki of Quizlet
DescribeDeckColumns: De kolommen met de voorkanten, zoals 1,3
DescribeDefaultSize: De grootte als er geen is gekozen
DescribeDefaultDeck: De set als er geen is gekozen, of default

# Lessons
LessonUnknown: "{{.Name}} heeft geen les met de naam {{.Lesson}}. Kies er een uit de lijst."
LessonsNone: "{{.Name}} heeft geen lessen, dus laat `lesson` weg."
LessonGone: Die les van {{.Name}} is hernoemd of verwijderd.
LessonNeedsDeck: Een `lesson` is een deel van een set, dus kies ook een `deck`.
LessonTooSmall: Een bord van {{.Size}} vraagt {{.Min}} paren zonder gedeelde voorkant, en deze les heeft er maar {{.Number}}.
LessonNone: geen les
SettingLesson: "Les: {{.Value}}"
SettingLessonGone: "{{.Name}} (verwijderd, dus de hele set)"

# Editing a deck
DeckEditHint: Wijzig of verwijder regels, of voeg ze toe. Een regel als "# Week 1" begint een les.
DeckNotEditable: "{{.Name}} is ingebouwd en kan niet worden bewerkt. Exporteer de set, en voeg je versie toe onder een andere naam."
DeckEditTooLong: "{{.Name}} is te lang voor het formulier, waar {{.Max}} tekens in passen."
DeckEditByLesson: Geef een `lesson` op om er één tegelijk te bewerken.
DeckEditByFile: Je kunt ook `{{.Command}} export` gebruiken, het bestand wijzigen en het onder dezelfde naam aan `{{.Command}} add` geven. De oefenvoortgang blijft bewaard.
DeckEditAsk: Deze wijzigingen in {{.Name}} opslaan?
DeckEditSame: Er is niets veranderd in {{.Name}}.
DeckEditLapsed: Die wijziging wacht niet meer. Voer haar opnieuw in.
DeckEditOvertaken: "{{.Name}} is gewijzigd terwijl je formulier openstond, dus er is niets opgeslagen. Je tekst is bijgevoegd."
DeckEditAdded: Toegevoegd ({{.Number}})
DeckEditChanged: Gewijzigd ({{.Number}})
DeckEditRemoved: Verwijderd ({{.Number}})
DeckEditOrder: Alleen de volgorde van de paren verandert.
# Descriptions
DescribeOwnDecks: Je eigen kaarten
DescribeDeckEdit: Wijzig een set in een formulier
DescribeLesson: Alleen deze les van de set
DescribeDefaultLesson: De les van die set, of default voor de hele set

# Practice
PracticeTitle: Oefenen
LineOneEachSide: Kies er één aan elke kant.
LineNowRight: Nu het antwoord, rechts.
LineNowLeft: Nu de vraag, links.
LineRight: Goed!
LineWrong: Geen paar. Nog eens.
LineCleared: Bord voltooid!
PracticeDue: "Te herhalen: {{.Number}}"
PracticeNew: "Nieuw vandaag: {{.Number}}"
PracticeKnown: "Gekend: {{.Number}} van {{.Max}}"
PracticeSeen: "Gezien: {{.Number}}"
PracticeDone: Dat was het voor vandaag.
PracticeNextDue: De volgende paren zijn {{.When}} aan de beurt.
PracticeWatched: De beheerders van deze server kunnen je voortgang in deze set zien.
PracticeEnded: Die oefening is afgelopen.
PracticeWhich: Kies een `deck` om te oefenen, zoals `flags`, of maak je eigen set met `/memory deck add`.
PracticeDeckGone: De set {{.Name}} is verwijderd, of is niet van jou. Kies een andere met `/memory practice`.
PracticeAlike: Elk paar van {{.Name}} is twee keer dezelfde voorkant, dus er valt niets te leren. Speel ermee via `/memory start`, of kies een set zoals `flags`.
ButtonStop: Stop
ButtonGoOn: Doorgaan
ButtonMoreNew: Meer nieuwe paren
ButtonPractiseThese: Deze oefenen
WordsPracticeBoard: Druk op een vraag en dan op het antwoord. Eén antwoord blijft over.
WordsRight: "Goed: {{.First}} hoort bij {{.Second}}."
WordsWrong: "Fout: {{.First}} hoort niet bij {{.Second}}."
WordsChosePrompt: Je koos {{.Face}}. Druk nu op het antwoord.
WordsChoseAnswer: Je koos {{.Face}}. Druk nu op de vraag.
WordsPrompts: "Vragen: {{.List}}."
WordsAnswers: "Antwoorden: {{.List}}."
WordsPrompt: "Vraag: {{.Face}}"
WordsAnswer: "Antwoord: {{.Face}}"
# The report for a teacher
ReportBuiltIn: "{{.Name}} is ingebouwd. Een rapport is er alleen voor de eigen sets van deze server."
ReportNone: Nog niemand heeft deze set geoefend. Leden kunnen dat met `/memory practice`.
ReportThisWeek: "Deze week geoefend: {{.Number}} van {{.Max}}"
ReportMostMissed: Het vaakst gemist
ReportSpread: Leden, naar het percentage dat ze kennen
# Descriptions
DescribePractice: Leer een set, privé. Wat je mist, komt terug
DescribePracticeDeck: De set om te leren. Standaard je laatste
DescribeReport: Bekijk hoe ver leden met een set zijn

# Events
EventRound: Ronde {{.Number}} van {{.Max}}
EventRoundOver: Deze ronde is voorbij.
EventNextRound: "Volgende ronde: {{.When}}"
EventPodium: Eindstand
EventTieBreak: Bij een gelijke stand beslist de plaats in de laatste ronde.
EventScored: De plaatsen tellen mee in `/memory leaderboard by:events`.
HintEvents: Een eindplaats bij een evenement van deze server levert 10, 8, 6, 5, 4, 3, 2 of 1 op.
EventAdded: Het evenement is gepland.
EventRounds:
  one: "{{.Count}} ronde van {{.Length}}"
  other: "{{.Count}} rondes van {{.Length}}"
EventZone: Getoond in je eigen tijd. Ik lees `when` in de tijdzone van de server, `{{.Zone}}`, die je wijzigt met `/memory-admin settings`.
EventsNone: Deze server heeft geen evenementen. Voeg er een toe met `/memory-admin event add`.
EventRunning: Nu bezig
EventRemoveAsk: "{{.Name}} is nu bezig. Beëindigen voor iedereen die speelt, en verwijderen?"
EventRemoved: Ik heb {{.Name}} verwijderd.
EventUnknown: Deze server heeft dat evenement niet. `/memory-admin event list` toont ze allemaal.
EventNameTaken: Er is al een evenement dat {{.Name}} heet. Verwijder dat eerst, of kies een andere naam.
EventsFull: Een server kan maximaal {{.Max}} evenementen hebben. Verwijder er eerst een.
EventBadName: De naam van een evenement moet 1 tot {{.Max}} tekens hebben.
EventBadRounds: Geef `rounds` van 1 tot {{.Max}}.
EventBadDuration: Geef een duur van `10s` tot `7d`, zoals `3m`, `2h` of `5d`. Een los getal betekent seconden.
EventOverlaps: Dat duurt met pauzes `{{.Length}}` en loopt door tot na de volgende start. Kies een kortere `duration`, minder `rounds` of een langere `every`.
EventRoleEveryone: Ik ping nooit iedereen. Kies een rol voor wie ervan wil horen.
EventRoleNotYours: "{{.Role}} kan niet worden vermeld, en je mist daar **Iedereen vermelden**. Sta in Serverinstellingen, onder Rollen, iedereen toe de rol te vermelden."
EventRoleNotMine: "{{.Role}} kan niet worden vermeld, en ik mis **Iedereen vermelden** in {{.Channel}}. Sta mij dat toe, of sta iedereen toe de rol te vermelden."
EventPaused: "Gepauzeerd: de laatste {{.Number}} keer speelde niemand."
EventMissed: "Laatst overgeslagen: ik was ruim een uur te laat."
EventChannelGone: "Laatst niet geplaatst: het kanaal is verwijderd."
EventForbidden: "Laatst niet geplaatst: ik mag daar niet kijken of posten."
EventThreadLocked: "Laatst niet geplaatst: de thread is vergrendeld."
EventRefused: "Laatst niet geplaatst: Discord weigerde het, misschien om de naam."
EventBarred: "Laatst niet geplaatst: `/memory-admin channels` sluit dat kanaal uit."
EventNoDeck: "Laatst niet geplaatst: de set of les is weg of te klein."
ButtonResumeEvent: "{{.Name}} hervatten"
WhenUnread: Ik begrijp ‘{{.Word}}’ niet. Probeer `vrijdag 19:00` of `15 januari 19 uur`.
WhenDayOrMonth: In `{{.Date}}` kan elk getal de maand zijn. Noem de maand, zoals `15 januari`.
WhenMorningOrEvening: Dat kan `{{.Morning}}` of `{{.Evening}}` zijn. Schrijf een van beide.
WhenNoDate: Die datum bestaat niet. Schrijf hem als `15-01-2027`.
WhenNoTime: Voeg een tijd toe, zoals `19:00`.
WhenBadTime: Die tijd bestaat niet. Schrijf hem als `19:00`.
WhenPast: Die tijd is in de tijdzone van de server al voorbij.
WhenTooFar: Dat is over meer dan twee jaar.
WhenOtherWeekday: "`{{.Date}}` is een {{.Weekday}}. Verbeter de datum of de dag."
WhenOtherRepeat: "`when` en `every` spreken elkaar tegen over de herhaling."
WhenWhichRepeat: Hoe vaak moet dit zich herhalen? Kies dat bij `every`.
WhenMonthlyWeekday: "Een maandelijks evenement houdt zijn datum, niet zijn weekdag. Geef er een: `15 januari 19:00`."
WordsWeekdays: maandag/ma, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag
WordsMonths: januari, februari, maart/mrt, april, mei, juni, juli, augustus, september, oktober, november, december
WordsToday: vandaag/vanochtend/vanmorgen/deze morgen
WordsTomorrow: morgen
WordsNow: nu/meteen
WordsNext: aanstaande/a.s/komende
WordsMorning: ochtend/ochtends/morgens/in de ochtend/in de morgen
WordsAfternoon: middag/middags/namiddag/vanmiddag/in de middag
WordsNight: avond/avonds/savonds/in de avond
WordsTonight: vanavond
WordsEach: elke/iedere
WordsDaily: dagelijks/elke dag/iedere dag/elke morgen/iedere morgen
WordsWeekly: wekelijks/elke week/iedere week
WordsMonthly: maandelijks/elke maand/iedere maand
WordsFiller: om/op/uur/u/s/vanaf/deze/de
DescribeEvent: Spelavonden en huiswerk die vanzelf lopen
DescribeEventAdd: Laat me op een vaste tijd een race plaatsen
DescribeEventList: Bekijk de evenementen van deze server
DescribeEventRemove: Verwijder een evenement
DescribeEventName: De naam van het evenement
DescribeEventChannel: Waar het komt
DescribeEventWhen: In de tijdzone van de server, zoals 19:00, vrijdag 19 uur of 15 januari 19:00
DescribeEventEvery: Hoe vaak het terugkomt. Standaard nooit
DescribeEventRounds: Hoeveel rondes elkaar opvolgen. Standaard 1
DescribeEventDuration: Hoelang elke ronde duurt, 10s tot 7d. Standaard 3m
DescribeEventRole: Een rol om bij de start te pingen
ChoiceEvents: Evenementen
ChoiceEveryDay: Elke dag
ChoiceEveryWeek: Elke week
ChoiceEveryMonth: Elke maand

# Leaderboards
LeaderboardTitle: Ranglijst
LeaderboardEmpty: Er staat nog niemand op deze ranglijst.
LeaderboardAbsent: "{{.Name}} staat nog niet op deze ranglijst."
LeaderboardPlayers:
  one: "{{.Count}} speler"
  other: "{{.Count}} spelers"
HintPoints: Elk paar is een punt. Start een spel met `/memory start`.
HintRating: Ratings komen uit spellen tussen mensen. Gebruik `/memory start` met `mode:versus` of een `opponent`.
HintPar:
  one: Gemiddeld aantal beurten boven par in recente spellen met `mode:solo`. Na {{.Count}} spel kom je op de ranglijst.
  other: Gemiddeld aantal beurten boven par in recente spellen met `mode:solo`. Na {{.Count}} spellen kom je op de ranglijst.
HintStreak: Dagen op rij met een uitgespeelde `/memory daily`.
ScorePoints:
  one: "{{.Count}} punt"
  other: "{{.Count}} punten"
ScoreDays:
  one: "{{.Count}} dag"
  other: "{{.Count}} dagen"
NoSize: "`size` geldt alleen voor de ranglijsten op punten en op par."

# Stats
StatsTitle: "Statistieken: {{.Name}}"
StatsNone: Hier is nog niet gespeeld.
OwnStatsOnly: In een privébericht kun je alleen je eigen statistieken zien.
StatsTotals: "Spellen: {{.Games}} · Punten: {{.Points}} · Gewonnen: {{.Wins}}"
StatsRating: "Rating: {{.Rating}} ({{.Tally}})"
StatsUnrated: "Rating: nog geen"
StatsTally: "{{.Wins}} gewonnen, {{.Draws}} gelijk, {{.Losses}} verloren"
StatsDaily: "Langste reeks: {{.Best}} · Borden van de dag: {{.Number}}"
StatsSolo: Solo, in beurten boven par
StatsSize: "{{.Size}}: beste {{.Best}}, gemiddeld {{.Mean}}, {{.Finished}} uitgespeeld, {{.Abandoned}} afgebroken"
StatsComputer: Tegen de computer
StatsRecent: Recente solospellen, in beurten boven par, oudste eerst

# The league, and past periods
HintLeague: Elke `/memory daily` die voor middernacht af is, geeft 10 punten op par, één minder per beurt erboven, en minstens 1. Bij gelijke stand wint de kortste tijd.
HintDailyBoard: Beurten boven par in `/memory daily`. Bij gelijke stand wint de kortste tijd.
LeaderboardWasEmpty: Niemand stond op deze ranglijst.
LeaderboardWasAbsent: "{{.Name}} stond niet op deze ranglijst."
NoSuchPeriod: Die ranglijst heeft die `period` niet. Weken en maanden zijn voor punten, de competitie en evenementen, gisteren voor het dagbord.
LeagueEarned: "Competitie: +{{.Number}}"
LeagueMeans: "De competitie telt de dagborden op: 10 punten op par, 1 minder per beurt erboven."
LeagueLate: Na middernacht voltooid, dus geen competitiepunten.
PeriodToday: Vandaag
StatsTitles: "Titels: week {{.Weeks}}, maand {{.Months}}"
# Names of choices
ChoiceLeague: Competitie
ChoiceDailyBoard: Dagbord
ChoiceLastMonth: Vorige maand
ChoiceLastWeek: Vorige week
ChoiceYesterday: Gisteren

# Exclusion, export and usage
Excluded: "{{.Name}} blijft buiten de ranglijsten, podia en terugblikken van deze server. Spelen kan nog, en de scores blijven bewaard. Draai dit terug met deze opdracht en `undo:true`."
ExclusionUndone: "{{.Name}} is niet meer uitgesloten, en de scores tellen weer mee."
NotExcluded: "{{.Name}} is hier niet uitgesloten, dus er is niets veranderd."
ScoresExported: Hier zijn de scores van deze server, met een rij per speler.
ScoresTooLarge: De scores zijn te groot voor een bijlage. Vraag de host van de bot om `{{.Command}}` uit te voeren.
UsageTitle: Gebruik van {{.From}} tot {{.To}}
UsageNone: In die tijd is hier geen spel geëindigd.
UsageTotals: "Spellen: {{.Games}} · Meeste spelers op een dag: {{.Number}}"
UsageToday: "Spellen vandaag: {{.Games}} · Spelers vandaag: {{.Number}}"
UsageLegend: "🟦 Spellen (balken) · 🟡 Spelers (lijn)"
UsageAxis: Onderaan staan de dagen van de maand, tot vandaag.
UsageWeek: Elke dag van de week vanaf {{.From}}
UsageGames: "Spellen: {{.List}}"
UsagePlayers: "Spelers: {{.List}}"
UsageAltText: "Grafiek van spellen en spelers per dag. Spellen per week, oudste eerst: {{.List}}. Meeste spelers op een dag per week: {{.PlayerList}}."
# Descriptions of commands and options
DescribeExclude: Houd een speler van de ranglijsten
DescribeExcludePlayer: Wie je uitsluit
DescribeExcludeUndo: Zet de speler terug, met scores
DescribeExport: Download de scores van de server als CSV
DescribeUsage: Spelers en spellen per dag in acht weken

# The recap
RecapTitle: "De besten van gisteren: Memory-dagbord #{{.Day}}"
RecapOverPar: "Beurten boven par: {{.Value}}"
RecapStreak:
  one: "Serverreeks: {{.Count}} dag"
  other: "Serverreeks: {{.Count}} dagen"
RecapWeekChampion: Kampioen van vorige week
RecapWeekChampions: Kampioenen van vorige week
RecapMonthChampion: Kampioen van vorige maand
RecapMonthChampions: Kampioenen van vorige maand
RecapEvents: De evenementen van gisteren
ButtonPlayToday: Speel het bord van vandaag
# Setting it up
RecapTurnedOn: De terugblik staat aan. Ik plaats die in {{.Channel}} na elke dag waarop iemand het dagbord voltooide of een evenement won. Deze dag eindigt {{.When}}.
RecapRoleChosen: "{{.Role}} gaat naar de kampioen van vorige week, en schuift elke maandag door."
RecapRoleDropped: Je gaf geen `role`, dus ik neem {{.Role}} terug en geef die niet meer.
RecapTurnedOff: De terugblik staat uit, en ik neem elke gegeven rol terug.
RecapHowTo: Geef een `channel` om die aan te zetten, en een `role` voor de weekkampioen. `off` zet die uit.
RecapOffAlone: Kies `off` of een `channel` en `role`, niet allebei.
RecapNeedsChannel: Geef ook het `channel` voor de terugblik.
RecapUnchanged: Er is niets veranderd.
RecapNotText: Ik kan niet posten in {{.Channel}}, want dat is een categorie of forum. Kies een tekstkanaal.
RecapBotAbsent: "Ik ben geen lid van deze server, dus ik kan niets plaatsen en geen rollen geven. Voeg me toe en probeer het opnieuw: {{.Link}}"
RecapNotInThread: "{{.Channel}} is een privéthread waar ik niet in zit. Vermeld me daar om me toe te voegen, of sta me **Threads beheren** toe."
RecapLacks: Ik mis **{{.Permission}}** in {{.Channel}}.
RecapGrantInChannel: Sta dat voor mij toe in de kanaalinstellingen, onder Machtigingen.
PermissionView: Kanaal bekijken
PermissionSend: Berichten versturen
PermissionSendInThreads: Berichten versturen in threads
RecapLacksRoles: Ik mis **Rollen beheren**. Sta dat in Serverinstellingen, onder Rollen, toe voor mijn rol, of geef me een rol die het heeft.
RecapRoleAboveMe: "{{.Role}} staat niet onder mijn hoogste rol. Sleep die in Serverinstellingen onder de mijne, of geef me een hogere."
RecapYouLackRoles: Om een `role` te kiezen heb je de machtiging Rollen beheren nodig.
RecapRoleAboveYou: "{{.Role}} staat niet onder je eigen hoogste rol, dus je kunt mij die niet laten geven."
RecapRoleEveryone: Iedereen heeft die rol al. Maak een nieuwe rol voor de kampioen.
RecapRoleManaged: "{{.Role}} wordt door een integratie beheerd, dus niemand kan die geven. Maak een nieuwe rol voor de kampioen."
RecapRolePowerful: "{{.Role}} kan beheren of modereren, en dat hoort geen spel uit te delen. Maak een nieuwe rol zonder machtigingen."
RecapRolesUnread: Discord stuurde de rollen niet. Probeer het zo opnieuw.
# In the settings
SettingRecap: "Terugblik: {{.Value}}"
SettingRecapRole: "Kampioensrol: {{.Value}}"
RecapIsOff: uit
RecapChannelGone: "Gestopt: het kanaal is verwijderd."
RecapChannelForbidden: "Gestopt: ik heb Kanaal bekijken en Berichten versturen nodig."
RecapThreadForbidden: "Gestopt: ik heb Kanaal bekijken en Berichten versturen in threads nodig, en bij een privéthread een uitnodiging."
RecapThreadLocked: "Gestopt: de thread is vergrendeld."
RecapPostRefused: Discord weigerde het laatste bericht, misschien om een naam.
RecapDamaged: "Gestopt: de instellingen waren beschadigd."
RecapRoleGone: "Gestopt: de rol is verwijderd."
RecapRoleForbidden: "Gestopt: ik heb Rollen beheren en een hogere rol nodig."
RecapRoleGrew: "Gestopt: de rol kan nu beheren of modereren."
RecapTwoFactor: "Gestopt: deze server vereist 2FA, dus de eigenaar van de bot moet dat aanzetten op het eigen Discord-account."
RecapChampionAway: "{{.Name}} heeft de server verlaten en krijgt de rol bij terugkeer deze week."
RecapRoleNotBack: Ik kon {{.Role}} niet terugnemen van {{.Name}}.
RecapRetries: Ik probeer het elke dag opnieuw, of meteen als je `/memory-admin recap` weer uitvoert.
RecapResume: Herstel dat en voer `/memory-admin recap` opnieuw uit.
# Descriptions
DescribeRecap: Plaats de besten van de dag en de weekkampioen
DescribeRecapChannel: Waar de terugblik komt
DescribeRecapRole: Een rol voor de weekkampioen
DescribeRecapOff: Zet de terugblik uit

# Privacy
PrivacyNotice: |-
  **Wat ik over je bewaar**
  Je Discord-id en laatste naam; je punten, resultaten, rating, reeks en titels per server en in privéberichten; je voorkeuren, je eigen sets en je oefenvoortgang; je spellen en races; een kampioensrol die ik je gaf; en wie je het laatst uitdaagde of trof. Ik lees nooit je berichten. Beheerders kunnen de scores van hun server exporteren, en je voortgang in de sets van die server zien.
  **Exporteren** stuurt je dit alles als bestand. **Verwijderen** wist het, haalt je uit elke ranglijst en elk lopend spel, en neemt die rol terug. Een server die je heeft uitgesloten, bewaart alleen je id. Een dag of twee bewaar ik een hash met sleutel, zodat verwijderen geen tweede poging oplevert. Geplaatste berichten blijven in Discord, en back-ups van de host bewaren je gegevens tot ze worden vervangen.
Exported: Dit is wat ik over je opsla.
DeleteAsk: Wil je je punten, ratings en reeks op alle servers, je eigen sets en je oefenvoortgang verwijderen en je lopende spellen verlaten? Dit kan niet ongedaan worden gemaakt.
Deleted: Je gegevens zijn verwijderd. Als je weer speelt, begin je met een schone lei.
Cancelled: Geannuleerd. Er is niets veranderd.
AnsweredTooSoon: Dat ging snel, dus er is niets veranderd. Druk opnieuw als je het meent.

# Server settings
ServerOnly: Deze opdracht werkt alleen op een server.
NotAdmin: Hiervoor heb je de machtiging Server beheren nodig.
SettingsTitle: Instellingen van deze server
SettingsSaved: Opgeslagen.
SettingsDamaged: De opgeslagen instellingen waren beschadigd, dus dit zijn de standaardinstellingen.
SettingDelay: "Kijktijd: {{.Value}}"
SettingTimezone: "Tijdzone: {{.Value}}"
SettingDate: "Datum van vandaag hier: {{.Value}}"
SettingDateMoved: De nieuwe tijdzone heeft de datum vooruitgezet, dus er is een nieuw dagbord.
SettingLanguage: "Taal: {{.Value}}"
SettingDisplay: "Weergave: {{.Value}}"
SettingChannels: "Kanalen: {{.Value}}"
AsDefault: "{{.Value}} (standaard)"
AnyChannel: alle
BadDelay: Geef een tijd van `100ms` tot en met `1m`, zoals `3s` of `2.5`, of `default`.
BadTimezone: Die tijdzone ken ik niet. Kies er een uit de lijst, zoals `Europe/Berlin`.
TooManyChannels: Je kunt spellen tot maximaal {{.Max}} kanalen beperken. Verwijder er eerst een.
ChannelNotListed: Dat kanaal staat niet op de lijst. Gebruik `add` om spellen te beperken tot de kanalen die je kiest.
ChannelIsCategory: Dat is een categorie, en daar kan niemand spelen. Voeg de kanalen eronder een voor een toe.
ResetAskAll: Wil je de punten, ratings en reeksen van **iedereen** op deze server wissen? Dit kan niet ongedaan worden gemaakt.
ResetAskPlayer: Wil je de punten, rating en reeks van {{.Name}} op deze server wissen? Dit kan niet ongedaan worden gemaakt.
ResetDoneAll: De ranglijsten zijn gewist.
ResetDonePlayer: De scores van die speler zijn gewist.

# Descriptions of commands and options
DescribeMemory: Speel het kaartspel Memory
DescribeStart: Start een spel in dit kanaal
DescribeSize: Rijen en kolommen van het bord
DescribeStyle: Wat er met een gevonden paar gebeurt
DescribeFaces: Wat er op de kaarten staat
DescribeMode: Wie er mag meespelen
DescribeOpponent: Een lid om uit te dagen
DescribeComputer: Speel tegen de computer
DescribePick: Draai een of twee kaarten om
DescribeCard: Rij en kolom, zoals 2,3, of twee kaarten, zoals 2,3 1,3
DescribeQuit: Beëindig of verlaat het spel
DescribeBoard: Zet het bord onderaan in het kanaal
DescribeDaily: Speel het bord van de dag, privé
DescribeLeaderboard: Bekijk wie de beste is
DescribeBy: Waarop wordt gerangschikt
DescribePeriod: De periode die meetelt
DescribeStats: Bekijk de statistieken van een speler
DescribePlayer: Van wie je de statistieken wilt zien
DescribePrivacy: Bekijk, exporteer of verwijder je gegevens
DescribeHelp: Zo speel je
DescribeAdmin: Stel Memory in voor deze server
DescribeSettings: Bekijk of wijzig de instellingen
DescribeDelay: Hoelang een misser open blijft liggen, zoals 3s, of default
DescribeTimezone: De tijdzone waarin dagen, weken en maanden beginnen
DescribeLanguage: De taal van openbare berichten
DescribeServerDisplay: Hoe openbare spellen eruitzien, en die van leden die niet hebben gekozen
DescribeChannels: Beperk spellen tot gekozen kanalen en hun threads
DescribeAdd: Sta spellen toe in dit kanaal
DescribeRemove: Haal dit kanaal van de lijst
DescribeClear: Sta spellen weer in elk kanaal toe
DescribeReset: Wis de ranglijsten
DescribeResetPlayer: Wis alleen de scores van deze speler

# Names of choices
ChoiceSize:
  one: "{{.Size}} ({{.Count}} paar)"
  other: "{{.Size}} ({{.Count}} paren)"
ChoiceClassic: "Klassiek: paren blijven open liggen"
ChoiceVanish: "Verdwijnen: paren gaan van het bord"
ChoiceLetters: Letters
ChoiceDigits: Cijfers
ChoiceSymbols: Symbolen
ChoiceEmoji: Emoji's
ChoiceOpen: "Open: iedereen in het kanaal"
ChoiceSolo: "Solo: alleen jij, tegen par"
ChoiceVersus: "Versus: 2 tot 6 spelers om de beurt"
ChoiceEasy: Makkelijk
ChoiceMedium: Gemiddeld
ChoiceHard: Moeilijk
ChoicePerfect: Perfect
ChoicePoints: Punten
ChoiceRating: Rating
ChoicePar: Par
ChoiceStreak: Reeks
ChoiceAllTime: Aller tijden
ChoiceMonth: Deze maand
ChoiceWeek: Deze week
ChoiceAuto: De taal van de server
