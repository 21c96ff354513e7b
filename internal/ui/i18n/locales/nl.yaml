# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: Nederlands

LineSecondCard: Kies nu een tweede kaart.
LineMatch: Een paar! Je krijgt een punt!
LinePoints: "Je punten tot nu toe: {{.Points}}"
LineMiss: Geen paar! Probeer het nog eens!
LineTimedOut: De tijd van {{.Name}} is om.
LineLeft: "{{.Name}} heeft het spel verlaten."
LineTurn: "Aan de beurt: {{.Name}}"
TurnCount: "Beurten: {{.Turns}}"
MorePlayers: +{{.Number}} meer
ComputerName: Computer ({{.Level}})
Someone: Iemand
MenuRows: Kaarten in rij {{.Min}}–{{.Max}}

AllFound:
  one: Alle paren gevonden in {{.Count}} beurt!
  other: Alle paren gevonden in {{.Count}} beurten!
AllFoundPar:
  one: Alle paren gevonden in {{.Count}} beurt, par {{.Par}}.
  other: Alle paren gevonden in {{.Count}} beurten, par {{.Par}}.
Flawless: Geen vergissingen, dus elke misser was pech. Een perfect geheugen had het niet beter gedaan.
Stalled: Er is al lang niets nieuws omgedraaid, dus de punten beslissen.
Wins: "{{.Name}} wint!"
Draw: Gelijkspel!
Ratings: "Ratings: {{.List}}"
QuitBy: "{{.Name}} heeft het spel beëindigd."
TotalPoints: "Je punten in totaal: {{.Points}}"
Goodbye: Tot ziens!
GameOver: Het spel is afgelopen.
Abandoned: Dit spel is niet uitgespeeld.

Lobby: "{{.Name}} zoekt spelers. De lobby sluit {{.When}}."
LobbyPlayers: "Spelers ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} daagt je uit voor een potje Memory! De uitdaging verloopt {{.When}}."
Declined: "{{.Name}} heeft de uitdaging geweigerd."
Withdrawn: Het spel is afgeblazen.
Lapsed: Het spel is niet op tijd begonnen en is afgeblazen.

DailyTitle: "Memory van de dag #{{.Day}}"
DailyResult:
  one: "{{.Count}} beurt, par {{.Par}}"
  other: "{{.Count}} beurten, par {{.Par}}"
Streak:
  one: "Reeks: {{.Count}} dag"
  other: "Reeks: {{.Count}} dagen"
DailyKey: 🟩 paar · ⬜ pech · 🟥 vergissing
DailyDone: Kom morgen terug voor het volgende bord.

ButtonQuit: Stoppen
ButtonConfirmQuit: Ja, stoppen
ButtonKeepPlaying: Verder spelen
ButtonPlayAgain: Opnieuw spelen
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

NoGame: Er is geen spel in dit kanaal. Start er een met `/memory start`.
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

StatsTitle: "Statistieken: {{.Name}}"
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

Exported: Dit is wat ik over je opsla.
DeleteAsk: Wil je je punten, ratings en reeks op alle servers verwijderen en je lopende spellen verlaten? Dit kan niet ongedaan worden gemaakt.
Deleted: Je gegevens zijn verwijderd. Als je weer speelt, begin je met een schone lei.
Cancelled: Geannuleerd. Er is niets veranderd.

ServerOnly: Deze opdracht werkt alleen op een server.
NotAdmin: Hiervoor heb je de machtiging Server beheren nodig.
SettingsTitle: Instellingen van deze server
SettingsSaved: Opgeslagen.
SettingsDamaged: De opgeslagen instellingen waren beschadigd, dus dit zijn de standaardinstellingen.
SettingDelay: "Kijktijd: {{.Value}}"
SettingTimezone: "Tijdzone: {{.Value}}"
SettingLanguage: "Taal: {{.Value}}"
SettingChannels: "Kanalen: {{.Value}}"
AsDefault: "{{.Value}} (standaard)"
AnyChannel: alle
BadDelay: Geef een tijd van `100ms` tot en met `1m`, zoals `3s` of `2.5`, of `default`.
BadTimezone: Die tijdzone ken ik niet. Kies er een uit de lijst, zoals `Europe/Berlin`.
TooManyChannels: Je kunt spellen tot maximaal {{.Max}} kanalen beperken. Verwijder er eerst een.
ChannelNotListed: Dat kanaal staat niet op de lijst. Gebruik `add` om spellen te beperken tot de kanalen die je kiest.
ResetAskAll: Wil je de punten, ratings en reeksen van **iedereen** op deze server wissen? Dit kan niet ongedaan worden gemaakt.
ResetAskPlayer: Wil je de punten, rating en reeks van {{.Name}} op deze server wissen? Dit kan niet ongedaan worden gemaakt.
ResetDoneAll: De ranglijsten zijn gewist.
ResetDonePlayer: De scores van die speler zijn gewist.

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
DescribeChannels: Beperk spellen tot gekozen kanalen en hun threads
DescribeAdd: Sta spellen toe in dit kanaal
DescribeRemove: Haal dit kanaal van de lijst
DescribeClear: Sta spellen weer in elk kanaal toe
DescribeReset: Wis de ranglijsten
DescribeResetPlayer: Wis alleen de scores van deze speler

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
