# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: Polski

LineSecondCard: Teraz wybierz drugą kartę.
LineMatch: Karty pasują! Zdobywasz punkt!
LinePoints: "Twoje punkty: {{.Points}}"
LineMiss: Karty nie pasują! Spróbuj ponownie!
LineTimedOut: "{{.Name}} nie mieści się w czasie."
LineLeft: "{{.Name}} opuszcza grę."
LineTurn: "Tura: {{.Name}}"
TurnCount: "Tury: {{.Turns}}"
MorePlayers: i jeszcze {{.Number}}
ComputerName: Komputer ({{.Level}})
Someone: Ktoś
MenuRows: Karty w wierszach {{.Min}}–{{.Max}}

AllFound:
  one: Wszystkie pary znalezione w {{.Count}} turze!
  few: Wszystkie pary znalezione w {{.Count}} turach!
  many: Wszystkie pary znalezione w {{.Count}} turach!
  other: Wszystkie pary znalezione w {{.Count}} tury!
AllFoundPar:
  one: "Wszystkie pary znalezione w {{.Count}} turze, norma: {{.Par}}."
  few: "Wszystkie pary znalezione w {{.Count}} turach, norma: {{.Par}}."
  many: "Wszystkie pary znalezione w {{.Count}} turach, norma: {{.Par}}."
  other: "Wszystkie pary znalezione w {{.Count}} tury, norma: {{.Par}}."
Flawless: Ani jednej wpadki, więc każde pudło to zwykły pech. Nawet z doskonałą pamięcią nie dało się zagrać lepiej.
Stalled: Od dawna nie odkryto nic nowego, więc decydują punkty.
Wins: "{{.Name}} wygrywa!"
Draw: Remis!
Ratings: "Rankingi: {{.List}}"
QuitBy: "{{.Name}} kończy grę."
TotalPoints: "Suma Twoich punktów: {{.Points}}"
Goodbye: Do zobaczenia!
GameOver: Koniec gry.
Abandoned: Ta gra nie została dokończona.

Lobby: "{{.Name}} szuka graczy. Poczekalnia zamknie się {{.When}}."
LobbyPlayers: "Gracze ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} rzuca Ci wyzwanie w Memory! Wyzwanie wygasa {{.When}}."
Declined: "{{.Name}} odrzuca wyzwanie."
Withdrawn: Gra została odwołana.
Lapsed: Gra nie zaczęła się na czas i została odwołana.

DailyTitle: "Memory: plansza dnia nr {{.Day}}"
DailyResult:
  one: "{{.Count}} tura, norma: {{.Par}}"
  few: "{{.Count}} tury, norma: {{.Par}}"
  many: "{{.Count}} tur, norma: {{.Par}}"
  other: "{{.Count}} tury, norma: {{.Par}}"
Streak:
  one: "Seria: {{.Count}} dzień"
  few: "Seria: {{.Count}} dni"
  many: "Seria: {{.Count}} dni"
  other: "Seria: {{.Count}} dnia"
DailyKey: 🟩 para · ⬜ pech · 🟥 wpadka
DailyDone: Wróć jutro po kolejną planszę.

ButtonQuit: Wyjdź
ButtonConfirmQuit: Tak, wyjdź
ButtonKeepPlaying: Graj dalej
ButtonPlayAgain: Zagraj ponownie
ButtonJoin: Dołącz
ButtonLeave: Opuść
ButtonBegin: Rozpocznij
ButtonAccept: Przyjmij
ButtonDecline: Odrzuć
ButtonShare: Udostępnij
ButtonPrevious: Wstecz
ButtonNext: Dalej
ButtonExport: Eksportuj
ButtonDelete: Usuń
ButtonConfirmDelete: Tak, usuń moje dane
ButtonConfirmReset: Tak, zresetuj
ButtonCancel: Anuluj

NoGame: Na tym kanale nie ma gry. Rozdaj karty poleceniem `/memory start`.
WrongChannel: "Na tym serwerze w Memory gra się tutaj: {{.List}}"
NotBegun: Gra jeszcze się nie zaczęła.
AlreadyBegun: Gra już się zaczęła.
NotYourTurn: To nie Twoja tura. Poczekaj, teraz gra {{.Name}}.
ComputersTurn: To nie Twoja tura. Poczekaj, teraz gra komputer.
NotPlaying: Nie bierzesz udziału w tej grze.
Revealing: Poczekaj chwilę, aby wszyscy mogli zobaczyć te dwie karty.
FirstCardUp: Karta {{.Card}} jest już odkryta, więc wybierz jeszcze tylko jedną.
SameCard: To dwa razy ta sama karta. Jako drugą wybierz inną.
Matched: Karta {{.Card}} ma już parę. Wybierz zakrytą kartę.
AlreadySeated: Już bierzesz udział w tej grze.
LobbyFull: W tej grze nie ma wolnych miejsc.
NotYoursToBegin: Tę grę może rozpocząć tylko {{.Name}}.
TooFewPlayers: Poczekaj, aż dołączy druga osoba.
AlreadyShared: Ten wynik został tu przed chwilą udostępniony.
Unreadable: Nie wiem, o którą kartę chodzi. Podaj wiersz, a potem kolumnę, np. `2,3`.
Incomplete: Podaj zarówno wiersz, jak i kolumnę karty, np. `2,3`.
Lettered: Wiersze i kolumny mają numery, a nie litery. Podaj wiersz, a potem kolumnę, np. `2,3`.
TooManyCards: W turze odkrywa się tylko dwie karty, np. `2,3 1,3`.
OffBoard: To poza planszą. Wiersze mają numery od 0 do {{.Rows}}, a kolumny od 0 do {{.Cols}}, np. `2,3`.
OpponentAndComputer: "Wybierz tylko jedno: `opponent` albo `computer`."
ModeAndRival: Gra z opcją `opponent` lub `computer` toczy się w trybie `versus`, więc nie może to być `{{.Mode}}`. Pomiń opcję `mode`.
OpponentIsYou: Nie możesz rzucić wyzwania sobie. Wypróbuj `mode:solo`.
OpponentIsBot: Nie możesz rzucić wyzwania botowi. Aby zagrać ze mną, użyj opcji `computer`.
NobodyHere: W tej wiadomości prywatnej nikt więcej nie może dołączyć. Wypróbuj opcję `computer` albo zagraj na serwerze lub w grupie.
TooFewFaces: W zestawie `{{.Faces}}` jest za mało różnych znaków na planszę {{.Size}}. Wybierz mniejszą planszę lub inny zestaw.
BadOption: Nie znam takiej wartości opcji `{{.Option}}`. Wybierz jedną z listy.
TooFast: Za szybko! Poczekaj chwilę i spróbuj ponownie.
Busy: Mam tu teraz za dużo pracy. Nic się nie zmieniło, więc spróbuj ponownie za chwilę.
NotSaved: Nie mam teraz dostępu do swojej bazy danych, więc to się nie udało. Spróbuj ponownie za chwilę.
Trouble: Coś poszło nie tak po mojej stronie. Spróbuj ponownie.
Unknown: Nie znam takiego polecenia ani przycisku. Zobacz `/memory help`.


LeaderboardTitle: Tabela wyników
LeaderboardEmpty: W tej tabeli wyników nikogo jeszcze nie ma.
LeaderboardAbsent: "{{.Name}} nie ma jeszcze miejsca w tej tabeli wyników."
LeaderboardPlayers:
  one: "{{.Count}} gracz"
  few: "{{.Count}} graczy"
  many: "{{.Count}} graczy"
  other: "{{.Count}} gracza"
HintPoints: Każda para to punkt. Rozdaj karty poleceniem `/memory start`.
HintRating: Ranking zależy od gier między ludźmi. Użyj `/memory start` z opcją `mode:versus` lub `opponent`.
HintPar:
  one: Średnia liczba tur ponad normę w ostatnich grach `mode:solo`. Aby trafić do tabeli, rozegraj {{.Count}} grę.
  few: Średnia liczba tur ponad normę w ostatnich grach `mode:solo`. Aby trafić do tabeli, rozegraj {{.Count}} gry.
  many: Średnia liczba tur ponad normę w ostatnich grach `mode:solo`. Aby trafić do tabeli, rozegraj {{.Count}} gier.
  other: Średnia liczba tur ponad normę w ostatnich grach `mode:solo`. Aby trafić do tabeli, rozegraj {{.Count}} gry.
HintStreak: Dni z rzędu z ukończoną grą `/memory daily`.
ScorePoints:
  one: "{{.Count}} punkt"
  few: "{{.Count}} punkty"
  many: "{{.Count}} punktów"
  other: "{{.Count}} punktu"
ScoreDays:
  one: "{{.Count}} dzień"
  few: "{{.Count}} dni"
  many: "{{.Count}} dni"
  other: "{{.Count}} dnia"
NoSize: Opcja `size` dotyczy tylko tabel wyników według punktów i według normy.

StatsTitle: "Statystyki: {{.Name}}"
OwnStatsOnly: W wiadomości prywatnej możesz zobaczyć tylko własne statystyki.
StatsTotals: "Gry: {{.Games}} · Punkty: {{.Points}} · Wygrane: {{.Wins}}"
StatsRating: "Ranking: {{.Rating}} ({{.Tally}})"
StatsUnrated: "Ranking: jeszcze brak"
StatsTally: wygrane {{.Wins}}, remisy {{.Draws}}, przegrane {{.Losses}}
StatsDaily: "Najlepsza seria: {{.Best}} · Plansze dnia: {{.Number}}"
StatsSolo: Solo, w turach ponad normę
StatsSize: "{{.Size}}: rekord {{.Best}}, średnia {{.Mean}}, ukończone {{.Finished}}, porzucone {{.Abandoned}}"
StatsComputer: Przeciwko komputerowi
StatsRecent: Ostatnie gry solo, w turach ponad normę, od najstarszej

Exported: Oto co o Tobie przechowuję.
DeleteAsk: Usunąć Twoje punkty, rankingi i serię na wszystkich serwerach oraz opuścić trwające gry? Tego nie można cofnąć.
Deleted: Twoje dane zostały usunięte. Jeśli zagrasz ponownie, zaczniesz od zera.
Cancelled: Anulowano. Nic się nie zmieniło.

ServerOnly: To polecenie działa tylko na serwerze.
NotAdmin: Potrzebujesz do tego uprawnienia „Zarządzanie serwerem”.
SettingsTitle: Ustawienia tego serwera
SettingsSaved: Zapisano.
SettingsDamaged: Zapisane ustawienia były uszkodzone, więc obowiązują domyślne.
SettingDelay: "Czas pokazywania kart: {{.Value}}"
SettingTimezone: "Strefa czasowa: {{.Value}}"
SettingLanguage: "Język: {{.Value}}"
SettingChannels: "Kanały: {{.Value}}"
AsDefault: "{{.Value}} (domyślnie)"
AnyChannel: wszystkie
BadDelay: Podaj czas od `100ms` do `1m`, np. `3s` lub `2.5`, albo `default`.
BadTimezone: Nie znam takiej strefy czasowej. Wybierz jedną z listy, np. `Europe/Berlin`.
TooManyChannels: Limit kanałów do gry to {{.Max}}. Najpierw usuń jeden z listy.
ChannelNotListed: Tego kanału nie ma na liście. Użyj `add`, aby ograniczyć gry do wybranych kanałów.
ResetAskAll: Wyczyścić punkty, rankingi i serie **wszystkich** na tym serwerze? Tego nie można cofnąć.
ResetAskPlayer: Wyczyścić punkty, ranking i serię gracza {{.Name}} na tym serwerze? Tego nie można cofnąć.
ResetDoneAll: Tabele wyników zostały wyczyszczone.
ResetDonePlayer: Wyniki tego gracza zostały wyczyszczone.

DescribeMemory: Zagraj w karcianą grę Memory
DescribeStart: Rozdaj karty na tym kanale
DescribeSize: Liczba wierszy i kolumn planszy
DescribeStyle: Co się dzieje ze znalezioną parą
DescribeFaces: Co jest na kartach
DescribeMode: Kto może grać
DescribeOpponent: Komu rzucić wyzwanie
DescribeComputer: Zagraj przeciwko komputerowi
DescribePick: Odkryj jedną lub dwie karty
DescribeCard: Wiersz i kolumna, np. 2,3, albo dwie karty, np. 2,3 1,3
DescribeQuit: Zakończ lub opuść grę
DescribeBoard: Przenieś planszę na dół kanału
DescribeDaily: Rozegraj prywatnie planszę dnia
DescribeLeaderboard: Zobacz, kto gra najlepiej
DescribeBy: Według czego porównywać
DescribePeriod: Okres, który się liczy
DescribeStats: Zobacz statystyki gracza
DescribePlayer: Czyje statystyki pokazać
DescribePrivacy: Zobacz, wyeksportuj lub usuń swoje dane
DescribeHelp: Jak grać
DescribeAdmin: Skonfiguruj Memory na tym serwerze
DescribeSettings: Pokaż lub zmień ustawienia
DescribeDelay: Jak długo widać karty po pudle, np. 3s lub default
DescribeTimezone: Strefa, według której zaczynają się dni, tygodnie i miesiące
DescribeLanguage: Język wiadomości publicznych
DescribeChannels: Ogranicz gry do wybranych kanałów i ich wątków
DescribeAdd: Zezwól na gry na tym kanale
DescribeRemove: Usuń ten kanał z listy
DescribeClear: Znów zezwól na gry na wszystkich kanałach
DescribeReset: Wyczyść tabele wyników
DescribeResetPlayer: Wyczyść wyniki tylko tego gracza

ChoiceSize:
  one: "{{.Size}} ({{.Count}} para)"
  few: "{{.Size}} ({{.Count}} pary)"
  many: "{{.Size}} ({{.Count}} par)"
  other: "{{.Size}} ({{.Count}} pary)"
ChoiceClassic: "Klasyczny: pary zostają odkryte"
ChoiceVanish: "Znikanie: pary znikają z planszy"
ChoiceLetters: Litery
ChoiceDigits: Cyfry
ChoiceSymbols: Symbole
ChoiceEmoji: Emoji
ChoiceOpen: "Gra otwarta: każdy na kanale"
ChoiceSolo: "Solo: tylko Ty kontra norma"
ChoiceVersus: "Rywalizacja: od 2 do 6 osób gra po kolei"
ChoiceEasy: Łatwy
ChoiceMedium: Średni
ChoiceHard: Trudny
ChoicePerfect: Doskonały
ChoicePoints: Punkty
ChoiceRating: Ranking
ChoicePar: Norma
ChoiceStreak: Seria
ChoiceAllTime: Od początku
ChoiceMonth: Ten miesiąc
ChoiceWeek: Ten tydzień
ChoiceAuto: Język serwera
