# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: Polski

# The board
LinePressOrType: Naciśnij kartę lub wpisz
LineChooseOrType: Wybierz kartę niżej lub wpisz
LineHowToType: "`/memory pick 2,3` (rząd, kolumna)"
LineDeadline: Koniec tury {{.When}}.
LineFound: "{{.Name}} ma parę!"
LineMissed: Brak pary.
LineDropped: "{{.Name}} odpada."
LineQuitAsk: "{{.Name}}, na pewno wyjść?"
ModeOpen: Gra otwarta
ModeSolo: Gra solo
ModeVersus: Pojedynek
ModeDaily: Plansza dnia
Computer: Komputer
LineSecondCard: Teraz wybierz drugą kartę.
LinePickCard: Wybierz kartę.
LineTimed: Czas liczy się od 1. karty.
LineMatch: Karty pasują! Zdobywasz punkt!
LinePoints: "Twoje punkty: {{.Points}}"
LineMiss: Brak pary! Spróbuj ponownie!
LineTimedOut: "{{.Name}}: koniec czasu."
LineLeft: "{{.Name}} opuszcza grę."
LineTurn: "Tura: {{.Name}}"
TurnCount: "Tury: {{.Turns}}"
MorePlayers: i jeszcze {{.Number}}
ComputerName: Komputer ({{.Level}})
Someone: Ktoś
MenuRows: Karty w wierszach {{.Min}}–{{.Max}}

# The end of a game
AllFound:
  one: Wszystkie pary znalezione w {{.Count}} turze!
  few: Wszystkie pary znalezione w {{.Count}} turach!
  many: Wszystkie pary znalezione w {{.Count}} turach!
  other: Wszystkie pary znalezione w {{.Count}} tury!
Turns:
  one: "{{.Count}} tura"
  few: "{{.Count}} tury"
  many: "{{.Count}} tur"
  other: "{{.Count}} tury"
AtPar: Norma! Nic nie umknęło.
OverPar:
  one: "{{.Count}} tura ponad normę ({{.Par}})"
  few: "{{.Count}} tury ponad normę ({{.Par}})"
  many: "{{.Count}} tur ponad normę ({{.Par}})"
  other: "{{.Count}} tury ponad normę ({{.Par}})"
ParMeans: Norma to liczba tur przy doskonałej pamięci.
MarksKey: 🟩 para · ⬜ pech
MarksKeySlip: "🟥 wpadka: zapomniana karta"
LastPair: "Ostatnia para: {{.Text}}"
SlipsAndLuck: "Wpadki (zapomniana karta lub koniec czasu): {{.Slips}} · Pech (dwie nowe karty): {{.Unlucky}}"
Forfeited: Wszyscy pozostali opuścili grę.
NoContest: Nikt nie odkrył karty, więc ta gra się nie liczy.
RatingsUnmoved: W ciągu doby gry z tą samą osobą liczą się coraz mniej, a po trzech wcale.
Stalled: Od dawna nie odkryto nic nowego, więc decydują punkty.
Wins: "{{.Name}} wygrywa!"
Draw: Remis!
Ratings: "Rankingi: {{.List}}"
QuitBy: "{{.Name}} kończy grę."
TotalPoints: "Suma Twoich punktów: {{.Points}}"
Goodbye: Do zobaczenia!
GameOver: Koniec gry.
Abandoned: Ta gra nie została dokończona.

# Lobbies and challenges
Lobby: "{{.Name}} szuka graczy. Poczekalnia zamknie się {{.When}}."
LobbyPlayers: "Gracze ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} rzuca Ci wyzwanie w Memory! Wyzwanie wygasa {{.When}}."
Declined: "{{.Name}} odrzuca wyzwanie."
Withdrawn: Gra została odwołana.
Lapsed: Gra nie zaczęła się na czas i została odwołana.

# The daily board
DailyTitle: "Memory: plansza dnia nr {{.Day}}"
Streak:
  one: "Seria: {{.Count}} dzień"
  few: "Seria: {{.Count}} dni"
  many: "Seria: {{.Count}} dni"
  other: "Seria: {{.Count}} dnia"
DailyDone: Jutro będzie nowa plansza.
DailyNextReady: Zaczął się nowy dzień, więc kolejną planszę znajdziesz przez `/memory daily`.
DailyWaits: Dzień tej planszy jeszcze się nie zaczął na tym serwerze. Zostanie tu zaliczona {{.When}}.
DailyUsed: Twoja próba na dzisiejszej planszy jest już wykorzystana. Wróć jutro po kolejną.

# Races
ModeRace: Wyścig
RaceTitle: Wyścig Memory
RaceRound: Runda {{.Number}}
RaceRules: Każdy ma jedną próbę z tymi samymi kartami. Wygrywa najwięcej par, potem najmniej tur, potem najkrótszy czas.
RaceOver: Ten wyścig się skończył.
RaceEmpty: Nikt nie zajął miejsca.
RaceTotals:
  one: Suma po {{.Count}} rundzie
  few: Suma po {{.Count}} rundach
  many: Suma po {{.Count}} rundach
  other: Suma po {{.Count}} rundach
RaceNextUntil: Następną rundę można zacząć do {{.Time}}.
LineRaceEnds: Koniec wyścigu {{.When}}.
LineRacePlace: Nr {{.Number}} · koniec {{.When}}
RacePlaceSoFar: "Twoje miejsce teraz: {{.Number}}"
LineRaceUnranked: Grasz tu poza klasyfikacją.
RaceFinalPlace: "Twoje końcowe miejsce: {{.Number}}"
RaceYourPlace: "Twoje miejsce w tej rundzie: {{.Number}} z {{.Max}}"
RaceYourTotal: "Twoje miejsce łącznie: {{.Number}} ({{.Score}})"
RaceNoPlace: Nie masz miejsca w tej rundzie.
RaceRunning: Na tym kanale trwa wyścig.
RaceFull: W tym wyścigu nie ma już miejsc.
RaceTryUsed: Twoja próba w tej rundzie jest już wykorzystana.
RaceEndAsk: Zakończyć teraz tę rundę dla wszystkich grających?
RaceEnded: Runda została przez ciebie zakończona.
RaceNotKept: Wyniki tego wyścigu nie są już przechowywane.
RoundDealt: Następna runda już się zaczęła.
NotYourRace: Tylko {{.Name}} lub osoba z uprawnieniem „Zarządzanie wiadomościami” może zakończyć wyścig lub zacząć następną rundę.
AdviseJoinRace: Dołącz do trwającego wyścigu przez `/memory race`.
BadDuration: Podaj czas od `10s` do `10m`, np. `90s` lub `3m`. Sama liczba oznacza sekundy.
ButtonPlay: Graj
ButtonEndRace: Zakończ
ButtonConfirmEndRace: Tak, zakończ
ButtonKeepRacing: Niech wyścig trwa dalej
ButtonNextRound: Następna runda
ButtonMyPlace: Moje miejsce
DescribeRace: Wyścig całego kanału, na prywatnych planszach
DescribeDuration: Czas wyścigu, od 10s do 10m. Domyślnie 3m

# Buttons
ButtonQuit: Wyjdź
ButtonConfirmQuit: Tak, wyjdź
ButtonKeepPlaying: Graj dalej
ButtonPlayAgain: Zagraj ponownie
ButtonPlayPrivately: Graj prywatnie
ButtonCardsAlone: Same karty
ButtonShowGrid: Pokaż siatkę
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

# Refusals
NoGame: Na tym kanale nie ma gry. Rozdaj karty poleceniem `/memory start`.
BusyGame: "{{.Name}} ma tu trwającą grę."
BusyLobby: "{{.Name}} ma tu otwartą poczekalnię."
BusyLobbyUntil: Zamknie się {{.When}}.
GameEnded: Ta gra się skończyła lub nie jest na tym kanale.
NotYours: Nie możesz zakończyć tej gry.
QuitAnother: To zakończyłoby inną grę ({{.Value}}), a nie twoją ostatnią. Jeśli o to chodzi, wpisz `/memory quit` ponownie.
ChallengePending: Żadna gra się tu nie zaczęła. Wyzwanie czeka, aż {{.Name}} je przyjmie.
OnlyInvited: Tylko {{.Name}} może przyjąć to wyzwanie.
NotRivals: Ten rewanż jest między dwiema innymi osobami.
NobodySees: Ten serwer pokazuje moje odpowiedzi tylko tobie, więc nikt by nie dołączył. Zagraj solo lub z opcją `computer`, albo poproś admina o dodanie mnie.
AdvisePick: Graj dalej przez `/memory pick` lub znajdź ją przez `/memory board`.
AdviseJoin: Znajdź ją przez `/memory board` i naciśnij Dołącz.
AdviseQuit: Możesz ją zakończyć przez `/memory quit`.
AdviseForfeit: Możesz się poddać przez `/memory quit`.
AdviseWait: Może ją zakończyć osoba z uprawnieniem „Zarządzanie wiadomościami”, a {{.When}} każdy, jeśli nikt nie zagra.
AdviseStart: Zacznij nową przez `/memory start`.
AdviseCurrent: Bieżącą znajdziesz przez `/memory board`.
AdviseDaily: Dzisiejszą planszę znajdziesz przez `/memory daily`.
SavedByNewer: Moja nowsza wersja zapisała potrzebne tu dane, więc ich nie ruszam. Poproś mojego gospodarza o aktualizację.
DiscordRefused: Discord nie pozwolił mi tego tu pokazać, być może przez automatyczną moderację serwera.
DiscordMalformed: Discord nie przyjął mojej odpowiedzi. To mój błąd, więc daj znać mojemu gospodarzowi.
FileRefused: Discord nie pozwolił mi załączyć tu pliku. Spróbuj tam, gdzie mam uprawnienie „Załączanie plików”.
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


# Help
HelpRules: "**Memory**: odkryj dwie karty na turę. Para daje punkt. Po pudle karty się zakrywają, więc je zapamiętaj!"
HelpStart: solo, pojedynki, talie
HelpPick: "rząd, kolumna: `2,3`"
HelpDaily: jedna próba dziennie
HelpRace: wszyscy naraz
HelpPractice: nauka talii
HelpPreferences: wygląd gry
HelpPrivacy: twoje dane
ButtonStart: Zacznij grę

# Private boards, and playing by ear
DescribePrivate: "Plansza tylko dla ciebie: solo lub z komputerem"
DescribePreferences: Pokaż lub zmień wygląd twoich gier
DescribeDisplay: Siatka z przyciskami, same karty albo słowa dla czytnika ekranu
ChoiceBoard: "Plansza: siatka z przyciskami"
ChoiceCards: "Same karty: przyciski z obrazkami"
ChoiceWords: "Słowa: dla czytnika ekranu"
ChoiceAsServer: Według wyboru każdego serwera
DisplayIsBoard: Twoje prywatne gry mają siatkę nad przyciskami. Aby widzieć same karty z obrazkami, wybierz `display:cards`, a dla czytnika ekranu `display:words`.
DisplayIsCards: Twoje prywatne gry pokazują same karty. Aby widzieć siatkę, wybierz `display:board`, a dla czytnika ekranu `display:words`.
DisplayIsWords: "Twoje gry są opisywane słowami. Graj we własnym tempie przez `/memory start private:true` lub `/memory daily`. Trwająca gra zmieni się przy następnym wpisanym poleceniu, np. `/memory board`."
PrivateAlone: Prywatną planszę widzisz tylko ty, więc nikt inny na niej nie zagra. Pomiń `mode` i `opponent` albo `private`.
BusyPrivate: Masz tu trwającą prywatną grę.
AdvisePrivate: "Możesz tu zagrać solo przez `/memory start private:true`."
NobodySeesTyped: Ten serwer pokazuje moje odpowiedzi tylko tobie, więc używaj przycisków planszy.
LineQuitOneTry: Wyjść? To jedyna próba.
LineFaceDown: "Zakryte:"
LinePairsLeft:
  one: Została {{.Count}} para
  few: Zostały {{.Count}} pary
  many: Zostało {{.Count}} par
  other: Zostały {{.Count}} pary
WordsNewBoard: "Nowa plansza. Rzędy: {{.Rows}}, kolumny: {{.Cols}}, liczone od 0. Naciśnij kartę lub wpisz `/memory pick 2,3`, czyli rząd 2, kolumna 3."
WordsYou: Odkrywasz {{.Cards}}.
WordsComputer: Komputer odkrywa {{.Cards}}.
WordsFaceAt: "{{.Face}} na {{.Card}}"
WordsAnd: "{{.First}} i {{.Second}}"
WordsPair: Para!
WordsYourTurn: Twoja kolej.
WordsScore: Masz {{.Points}}, a komputer ma {{.Number}}.
WordsFaceDown: "Zakryte: {{.List}}."
WordsRow: "rząd {{.Number}}: {{.List}}"
WordsWholeRow: cały rząd {{.Number}}

# Decks
DeckUnknown: Nie ma tu talii o nazwie {{.Name}}. Wybierz z listy.
DeckGone: Ta talia została już usunięta lub zmieniona.
DeckGoneSince: Talia {{.Name}} została już usunięta. Wybierz inne karty do nowej gry lub wyścigu.
DeckDamaged: Zapisana talia {{.Name}} jest uszkodzona. Jej autor może dodać ją ponownie.
DeckAndFaces: Wybierz `deck` albo `faces`, nie oba.
DeckTooSmall: "Plansza {{.Size}} wymaga par bez wspólnych stron: {{.Min}}, a ta talia ma ich tylko {{.Number}}."
DeckMissed: Najpierw chybione
DeckNeverFound: Nieznalezione
DeckMore: "… i jeszcze {{.Number}}"
DeckPairs:
  one: "{{.Count}} para"
  few: "{{.Count}} pary"
  many: "{{.Count}} par"
  other: "{{.Count}} pary"
DeckAdded: "Dodano {{.Name}}: {{.Value}}, dla plansz do {{.Size}}. Zagraj przez `/memory start` z opcją `deck`."
DeckAddedOwn: "Dodano {{.Name}}: {{.Value}}, dla plansz do {{.Size}}. Ucz się przez `/memory practice` lub zagraj przez `/memory start private:true` z opcją `deck`."
DeckOwnInPublic: "{{.Name}} to twoja własna talia, więc na serwerze tylko ty możesz ją widzieć. Użyj `/memory start private:true` lub `/memory practice`."
DeckOfAnother: Ta talia należy do innej osoby i tylko ona może ją rozdać.
DeckListTitleOwn: Twoje talie ({{.Number}}/{{.Max}})
DeckListEmptyOwn: Nie masz jeszcze własnych talii. Utwórz talię przez `/memory deck add`.
DeckTooManyOwn: Możesz mieć najwyżej {{.Max}} własnych talii. Najpierw usuń jedną.
DeckOwnFull: Twoje talie mogą zajmować łącznie {{.Max}} MB. Usuń jedną lub użyj mniejszego pliku.
DeckReplaceAsk: Jest już talia o nazwie {{.Name}} ({{.Old}}). Zastąpić ją tą ({{.New}})?
DeckReplaced: "Zastąpiono {{.Name}}. Teraz: {{.Value}}."
DeckKept: "Talia {{.Name}} zostaje bez zmian: {{.Value}}."
DeckRemoveAsk: Usunąć {{.Name}} ({{.Value}})? Trwające gry toczą się dalej. Tego nie można cofnąć.
DeckRemoved: Usunięto {{.Name}}.
DeckExported: "Oto {{.Name}}: {{.Value}}."
DeckListTitle: Talie tego serwera ({{.Number}}/{{.Max}})
DeckListEmpty: Ten serwer nie ma jeszcze własnych talii. Utwórz ją przez `/memory-admin deck add`.
DeckListBuiltIn: "Wbudowane: {{.List}}"
DeckFirstPairs: Pierwsze odczytane pary
DeckLeftOut: Pominięte
DeckCheck: Zachowane, ale sprawdź
DeckLine: "Wiersz {{.Number}}, {{.Cause}}: {{.Text}}"
DeckLineTitle: tytuł
DeckLineHeader: nagłówek
DeckLineComment: komentarz
DeckLineNoText: strona bez tekstu
DeckLineLongFace: strona ma ponad {{.Max}} znaków
DeckLineRepeated: ta sama para już była
DeckLineBadQuotes: niezamknięty cudzysłów
DeckLineExtraCell: o jeden separator za dużo
DeckLineOneFace: jedna strona, która tworzy parę sama ze sobą
DeckLineProse: nie należy do listy
DeckLineNoPartner: tylko jedna strona
DeckHiddenSheet: "Ukryty arkusz: {{.Text}}"
DeckLessons: "Lekcje ({{.Number}}): {{.List}}"
DeckColumnsLeftOut: "Pominięte kolumny: {{.List}}"
DeckLinesLeftOut: "Pominięte wiersze: {{.Number}}"
DeckMediaDropped: Pominięto obrazy i dźwięki.
DeckSharedTitle: Pary ze wspólną stroną
DeckShared: "Wiersze {{.List}}: {{.Face}}"
DeckSaved: "Zapisano {{.Name}}: {{.Value}}."
DeckServerFull: Talie serwera mieszczą łącznie {{.Max}} MB par. Najpierw usuń jedną.
DeckTooLarge: Plik może mieć najwyżej {{.Max}} MB. Podziel go lub wyeksportuj bez multimediów.
DeckUnpacksTooLarge: Ten plik po rozpakowaniu przekracza {{.Max}} MB lub pojemność talii. Zostaw tylko strony kart.
DeckOtherFormat: Czytam tekst, skoroszyty .xlsx bez hasła i pakiety Anki. Zapisz ten plik jako .xlsx lub „CSV UTF-8”.
DeckFileDamaged: Ten plik jest uszkodzony lub niepełny. Zapisz go lub wyeksportuj ponownie.
# The question about a file that could be read in more than one way
DeckAsk: Talia {{.Name}} ({{.Value}}) nie jest jeszcze zapisana. Czy wszystko się zgadza?
DeckDoubtColumns: Strony kart mogą być w innych kolumnach.
DeckDoubtHeader: "Wiersz {{.Number}} może być nagłówkiem albo parą: {{.Text}}"
DeckDoubtSeparator: "Wiersz {{.Number}} można podzielić inaczej: {{.Text}}"
DeckDoubtLone: "Wiersz {{.Number}} ma tylko jedną stronę: {{.Text}}"
DeckDoubtNumbers: "Liczba w wierszu {{.Number}} może być częścią karty: {{.Text}}"
DeckDoubtAlike: Każdy wiersz tworzyłby parę sam ze sobą.
DeckDoubtLeftOut: "Pominięto wiele wierszy, np. wiersz {{.Number}}: {{.Text}}"
# Its menus and buttons
DeckFirstFace: "Pierwsza strona: kolumna {{.Value}}"
DeckSecondFace: "Druga strona: kolumna {{.Value}}"
DeckSplitAt: Dziel przy {{.Text}} jak w {{.Value}}
DeckSplitTab: Dziel przy tabulatorach
DeckSplitSpace: Dziel przy spacji
DeckSplitGap: Dziel przy szerokich odstępach
DeckSplitFirstComma: Dziel tylko przy pierwszym przecinku
DeckSplitLines: Strony na przemian w wierszach
DeckSplitNone: Każdy wiersz w parze ze sobą
DeckLoneItself: "Samotna strona: para ze sobą"
DeckLoneHeading: "Samotna strona: nazwa lekcji"
DeckLoneContinues: "Samotna strona: do wiersza wyżej"
DeckLoneSkipped: "Samotna strona: pomiń"
ButtonHeader: Nagłówek
ButtonNumbers: Liczby
ButtonSave: Zapisz
DeckNotStored: Nic nie zapisano.
DeckBadName: Nazwa talii ma od 1 do {{.Max}} znaków.
DeckNameTaken: Nazwa {{.Name}} jest wbudowana. Wybierz inną.
DeckNotOwn: "{{.Name}} to wbudowana talia i nie można jej usunąć."
DeckTooMany: Serwer może mieć najwyżej {{.Max}} talii. Najpierw usuń jedną.
DeckNoRoom: Skończyło się miejsce, które gospodarz bota przeznacza na takie talie. Usuń talię lub poproś go o zwiększenie `deck_storage`.
DeckLapsed: Przesłana talia już nie czeka. Wygasa po godzinie lub gdy zapisana talia się zmieni. Aby jej użyć, dodaj ją ponownie.
DeckTooManyPairs: Talia może mieć najwyżej {{.Max}} par. Podziel ją.
DeckNotUnicode: Wiersz {{.Number}} nie jest w UTF-8. Zapisz plik jako „CSV UTF-8”.
DeckBadHeader: Wiersz {{.Number}} nagłówka Anki ma nieznaną mi wartość.
DeckOneLine: Wszystkie karty są w jednym wierszu. Wyeksportuj każdą w nowym wierszu.
DeckBadColumns: Podaj `columns` jako dwie różne liczby, np. `1,3`.
DeckNoSuchColumn: Kolumna {{.Number}} jest pusta.
DeckNoPairs: Nie znalazłem par. Wpisz po jednej w wierszu, np. `der Hund = dog`.
DeckNoDownload: Nie udało się pobrać tego pliku z Discorda. Załącz go ponownie.
DeckFormTooLate: Nie zdążyłem otworzyć formularza. Spróbuj ponownie.
SettingSize: "Rozmiar: {{.Value}}"
SettingDeck: "Talia: {{.Value}}"
SettingDeckGone: "{{.Name}} (usunięta, więc litery)"
SettingSizeUnfilled: "{{.Size}}, bo talia ma za mało par na {{.Value}}"
ButtonConfirmReplace: Tak, zastąp
ButtonConfirmRemove: Tak, usuń
# The form
DeckFormTitle: Nowa talia
DeckFormLabel: Jedna para w wierszu
DeckFormHint: Wpisz = między stronami lub wklej z arkusza. Wiersz typu „# Tydzień 1” zaczyna lekcję.
# Descriptions
DescribeDeck: Zagraj talią słów lub obrazków
DescribeDecks: Własne karty tego serwera
DescribeDeckAdd: Utwórz talię z pliku lub w formularzu
DescribeDeckList: Pokaż talie
DescribeDeckExport: Pobierz talię jako CSV
DescribeDeckRemove: Usuń talię
DescribeDeckName: Nazwa talii
DescribeDeckFile: Lista, CSV, skoroszyt Excela lub eksport z Anki albo Quizleta
DescribeDeckColumns: Kolumny ze stronami kart, np. 1,3
DescribeDefaultSize: Rozmiar, gdy żadnego nie wybrano
DescribeDefaultDeck: Talia, gdy żadnej nie wybrano, lub default

# Lessons
LessonUnknown: "{{.Name}} nie ma lekcji o nazwie {{.Lesson}}. Wybierz z listy."
LessonsNone: "{{.Name}} nie ma lekcji, więc pomiń `lesson`."
LessonGone: Ta lekcja talii {{.Name}} zmieniła nazwę lub została usunięta.
LessonNeedsDeck: "`lesson` to część talii, więc wybierz też `deck`."
LessonTooSmall: "Plansza {{.Size}} wymaga par bez wspólnych stron: {{.Min}}, a ta lekcja ma ich tylko {{.Number}}."
LessonNone: bez lekcji
SettingLesson: "Lekcja: {{.Value}}"
SettingLessonGone: "{{.Name}} (usunięta, więc cała talia)"

# Editing a deck
DeckEditHint: Zmień, dodaj lub usuń wiersze. Wiersz typu „# Tydzień 1” zaczyna lekcję.
DeckNotEditable: "{{.Name}} to wbudowana talia i nie można jej edytować. Wyeksportuj ją i dodaj swoją wersję pod inną nazwą."
DeckEditTooLong: "{{.Name}} nie mieści się w formularzu. Limit znaków to {{.Max}}."
DeckEditByLesson: Podaj `lesson`, aby edytować po jednej lekcji.
DeckEditByFile: Możesz też użyć `{{.Command}} export`, zmienić plik i przekazać go do `{{.Command}} add` pod tą samą nazwą. Postępy w nauce zostaną zachowane.
DeckEditAsk: Zapisać te zmiany w talii {{.Name}}?
DeckEditSame: W talii {{.Name}} nic się nie zmieniło.
DeckEditLapsed: Ta zmiana już nie czeka. Wprowadź ją ponownie.
DeckEditOvertaken: Talię {{.Name}} zmieniono, gdy twój formularz był otwarty, więc nic nie zapisano. Twój tekst jest w załączniku.
DeckEditAdded: Dodane ({{.Number}})
DeckEditChanged: Zmienione ({{.Number}})
DeckEditRemoved: Usunięte ({{.Number}})
DeckEditOrder: Zmienia się tylko kolejność par.
# Descriptions
DescribeOwnDecks: Twoje własne karty
DescribeDeckEdit: Zmień talię w formularzu
DescribeLesson: Tylko ta lekcja z talii
DescribeDefaultLesson: Lekcja z tej talii lub default dla całej

# Practice
PracticeTitle: Ćwiczenie
LineOneEachSide: Po jednej z każdej strony.
LineNowRight: Teraz jej para, po prawej.
LineNowLeft: Teraz jej para, po lewej.
LineRight: Dobrze!
LineWrong: To nie para. Jeszcze raz.
LineCleared: Plansza ukończona!
PracticeDue: "Do powtórki: {{.Number}}"
PracticeNew: "Nowe na dziś: {{.Number}}"
PracticeKnown: "Opanowane: {{.Number}} z {{.Max}}"
PracticeSeen: "Widziane: {{.Number}}"
PracticeDone: To wszystko na dziś.
PracticeNextDue: Następna powtórka {{.When}}.
PracticeWatched: Admini tego serwera widzą twoje postępy w tej talii.
PracticeEnded: To ćwiczenie się skończyło.
PracticeWhich: Wybierz `deck` do ćwiczenia, np. `flags`, lub utwórz własną talię przez `/memory deck add`.
PracticeDeckGone: Talia {{.Name}} została usunięta lub nie jest twoja. Wybierz inną przez `/memory practice`.
PracticeAlike: Każda para w {{.Name}} to dwa razy to samo, więc nie ma się czego uczyć. Zagraj przez `/memory start` lub wybierz talię taką jak `flags`.
ButtonStop: Stop
ButtonGoOn: Kontynuuj
ButtonMoreNew: Więcej nowych par
ButtonPractiseThese: Przećwicz je
WordsPracticeBoard: Naciśnij pytanie, a potem odpowiedź. Jedna odpowiedź jest zbędna.
WordsRight: "Dobrze: {{.First}} i {{.Second}} to para."
WordsWrong: "Źle: {{.First}} i {{.Second}} to nie para."
WordsChosePrompt: Wybrano {{.Face}}. Teraz naciśnij odpowiedź.
WordsChoseAnswer: Wybrano {{.Face}}. Teraz naciśnij pytanie.
WordsPrompts: "Pytania: {{.List}}."
WordsAnswers: "Odpowiedzi: {{.List}}."
WordsPrompt: "Pytanie: {{.Face}}"
WordsAnswer: "Odpowiedź: {{.Face}}"
# The report for a teacher
ReportBuiltIn: "{{.Name}} to wbudowana talia. Raport obejmuje tylko własne talie tego serwera."
ReportNone: Nikt jeszcze nie ćwiczył tej talii. Członkowie mogą to zrobić przez `/memory practice`.
ReportThisWeek: "Ćwiczący w tym tygodniu: {{.Number}} z {{.Max}}"
ReportMostMissed: Najczęściej mylone
ReportSpread: Członkowie według procentu opanowanych par
# Descriptions
DescribePractice: Ucz się talii prywatnie. To, co pomylisz, wraca
DescribePracticeDeck: Talia do nauki. Domyślnie twoja ostatnia
DescribeReport: Zobacz postępy członków w talii

# Events
EventRound: Runda {{.Number}} z {{.Max}}
EventRoundOver: Ta runda się skończyła.
EventNextRound: "Następna runda: {{.When}}"
EventPodium: Wyniki końcowe
EventTieBreak: Przy remisie decyduje miejsce w ostatniej rundzie.
EventScored: Miejsca dają punkty w `/memory leaderboard by:events`.
HintEvents: Końcowe miejsce w wydarzeniu na tym serwerze daje 10, 8, 6, 5, 4, 3, 2 lub 1.
EventAdded: Wydarzenie jest zaplanowane.
EventRounds:
  one: "{{.Count}} runda po {{.Length}}"
  few: "{{.Count}} rundy po {{.Length}}"
  many: "{{.Count}} rund po {{.Length}}"
  other: "{{.Count}} rundy po {{.Length}}"
EventZone: Pokazane w twoim czasie. `when` czytam w strefie serwera, `{{.Zone}}`, którą zmienia `/memory-admin settings`.
EventsNone: Ten serwer nie ma wydarzeń. Dodaj je przez `/memory-admin event add`.
EventRunning: Właśnie trwa
EventRemoveAsk: "{{.Name}} właśnie trwa. Zakończyć dla wszystkich grających i usunąć?"
EventRemoved: Usunięto {{.Name}}.
EventUnknown: Ten serwer nie ma takiego wydarzenia. `/memory-admin event list` pokazuje wszystkie.
EventNameTaken: Jest już wydarzenie o nazwie {{.Name}}. Najpierw je usuń lub wybierz inną nazwę.
EventsFull: Limit wydarzeń na serwerze to {{.Max}}. Najpierw usuń jedno.
EventBadName: Nazwa wydarzenia musi mieć od 1 do {{.Max}} znaków.
EventBadRounds: Podaj `rounds` od 1 do {{.Max}}.
EventBadDuration: Podaj czas od `10s` do `7d`, np. `3m`, `2h` lub `5d`. Sama liczba oznacza sekundy.
EventOverlaps: Z przerwami trwa to `{{.Length}}` i nachodzi na następny start. Wybierz krótsze `duration`, mniej `rounds` lub dłuższe `every`.
EventRoleEveryone: Nigdy nie oznaczam wszystkich. Wybierz rolę dla tych, którzy chcą powiadomień.
EventRoleNotYours: Roli {{.Role}} nie można oznaczać, a brakuje ci tam **Oznaczanie wszystkich**. W Ustawieniach serwera, w Rolach, pozwól każdemu ją oznaczać.
EventRoleNotMine: Roli {{.Role}} nie można oznaczać, a brakuje mi **Oznaczanie wszystkich** w {{.Channel}}. Zezwól mi na to lub pozwól każdemu oznaczać tę rolę.
EventPaused: "Wstrzymane: ostatnie {{.Number}} razy nikt nie grał."
EventMissed: "Ostatnio pominięto: moje spóźnienie przekroczyło godzinę."
EventChannelGone: "Ostatnio nie opublikowano: kanał usunięto."
EventForbidden: "Ostatnio nie opublikowano: nie mogę tam czytać lub pisać."
EventThreadLocked: "Ostatnio nie opublikowano: wątek jest zablokowany."
EventRefused: "Ostatnio nie opublikowano: Discord odmówił, może przez nazwę."
EventBarred: "Ostatnio nie opublikowano: `/memory-admin channels` wyklucza ten kanał."
EventNoDeck: "Ostatnio nie opublikowano: talii lub lekcji nie ma albo jest za mała."
ButtonResumeEvent: Wznów {{.Name}}
WhenUnread: Nie rozumiem „{{.Word}}”. Spróbuj `w piątek o 19` lub `15 stycznia 19:00`.
WhenDayOrMonth: W `{{.Date}}` każda z liczb może być miesiącem. Podaj jego nazwę, np. `15 stycznia`.
WhenMorningOrEvening: To może być `{{.Morning}}` lub `{{.Evening}}`. Wpisz jedną z tych godzin.
WhenNoDate: Nie ma takiej daty. Wpisz ją jak `15.01.2027`.
WhenNoTime: Dodaj godzinę, np. `19:00`.
WhenBadTime: Nie ma takiej godziny. Wpisz ją jak `19:00`.
WhenPast: Ten czas już minął w strefie serwera.
WhenTooFar: To za ponad dwa lata.
WhenOtherWeekday: "`{{.Date}}` to {{.Weekday}}. Popraw datę lub dzień tygodnia."
WhenOtherRepeat: "`when` i `every` podają różną częstotliwość."
WhenWhichRepeat: Jak często ma się to powtarzać? Wybierz to w `every`.
WhenMonthlyWeekday: Comiesięczne wydarzenie trzyma się daty, nie dnia tygodnia. Podaj datę, np. `15 stycznia 19:00`.
WordsWeekdays: poniedziałek/poniedzialek/pn, wtorek, środa/środę, czwartek, piątek/pt, sobota/sobotę/sb, niedziela/niedzielę/nd/ndz
WordsMonths: styczeń/stycznia, luty/lutego, marzec/marca, kwiecień/kwietnia, maj/maja, czerwiec/czerwca, lipiec/lipca, sierpień/sierpnia, wrzesień/września, październik/października, listopad/listopada, grudzień/grudnia
WordsToday: dziś/dzisiaj
WordsTomorrow: jutro
WordsNow: teraz
WordsNext: najbliższy/najbliższą
WordsMorning: rano/nad ranem/przed południem
WordsAfternoon: po południu/popołudniu
WordsNight: wieczorem/wieczór
WordsTonight: dziś wieczorem
WordsEach: co/każdy/każdą
WordsDaily: codziennie/co dzień/każdego dnia
WordsWeekly: co tydzień/cotygodniowo
WordsMonthly: co miesiąc/comiesięcznie
WordsFiller: o/w/we/od/na/po/ten/tę/godz/godzinie/godzina/g/r/dnia/o'clock
DescribeEvent: Wieczory gier i zadania domowe, które ruszają same
DescribeEventAdd: Zleć mi wyścig o ustalonej porze
DescribeEventList: Zobacz wydarzenia tego serwera
DescribeEventRemove: Usuń wydarzenie
DescribeEventName: Nazwa wydarzenia
DescribeEventChannel: Gdzie je publikować
DescribeEventWhen: W strefie serwera, np. 19:00, w piątek o 19 lub 15 stycznia 19:00
DescribeEventEvery: Jak często się powtarza. Domyślnie nigdy
DescribeEventRounds: Ile rund po kolei. Domyślnie 1
DescribeEventDuration: Czas każdej rundy, od 10s do 7d. Domyślnie 3m
DescribeEventRole: Rola do oznaczenia na starcie
ChoiceEvents: Wydarzenia
ChoiceEveryDay: Codziennie
ChoiceEveryWeek: Co tydzień
ChoiceEveryMonth: Co miesiąc

# Leaderboards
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

# Stats
StatsTitle: "Statystyki: {{.Name}}"
StatsNone: Nie było tu jeszcze gier.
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

# The league, and past periods
HintLeague: Każde `/memory daily` ukończone przed północą daje 10 punktów za normę, o jeden mniej za każdą turę ponad nią, co najmniej 1. Przy remisie wygrywa krótszy czas.
HintDailyBoard: Tury ponad normę w `/memory daily`. Przy remisie wygrywa krótszy czas.
LeaderboardWasEmpty: W tej tabeli nikogo nie było.
LeaderboardWasAbsent: "{{.Name}}: brak w tej tabeli."
NoSuchPeriod: Ta tabela nie ma takiego `period`. Tygodnie i miesiące dotyczą punktów, ligi i wydarzeń, a wczoraj planszy dnia.
LeagueEarned: "Liga: +{{.Number}}"
LeagueMeans: "Liga sumuje plansze dnia: 10 punktów za normę, o 1 mniej za każdą turę ponad nią."
LeagueLate: Ukończone po północy, więc bez punktów w lidze.
PeriodToday: Dzisiaj
StatsTitles: "Tytuły ligowe: tygodniowe {{.Weeks}}, miesięczne {{.Months}}"
# Names of choices
ChoiceLeague: Liga
ChoiceDailyBoard: Plansza dnia
ChoiceLastMonth: Zeszły miesiąc
ChoiceLastWeek: Zeszły tydzień
ChoiceYesterday: Wczoraj

# Exclusion, export and usage
Excluded: "{{.Name}} nie pojawia się już w tabelach, na podium ani w podsumowaniach tego serwera. Nadal może grać, a wyniki zostają. Aby to cofnąć, użyj tego polecenia z `undo:true`."
ExclusionUndone: "{{.Name}} wraca do tabel, a wyniki znów się liczą."
NotExcluded: "{{.Name}} nie ma tu wykluczenia, więc nic się nie zmieniło."
ScoresExported: Oto wyniki tego serwera, po jednym wierszu na gracza.
ScoresTooLarge: Wyniki są za duże na załącznik. Poproś gospodarza bota o uruchomienie `{{.Command}}`.
UsageTitle: Aktywność od {{.From}} do {{.To}}
UsageNone: W tym czasie nie skończyła się tu żadna gra.
UsageTotals: "Gry: {{.Games}} · Najwięcej graczy w ciągu dnia: {{.Number}}"
UsageToday: "Gry dzisiaj: {{.Games}} · Gracze dzisiaj: {{.Number}}"
UsageLegend: "🟦 Gry (słupki) · 🟡 Gracze (linia)"
UsageAxis: Na dole są dni miesiąca, do dzisiaj.
UsageWeek: Kolejne dni tygodnia od {{.From}}
UsageGames: "Gry: {{.List}}"
UsagePlayers: "Gracze: {{.List}}"
UsageAltText: "Wykres gier i graczy według dni. Gry w tygodniach, od najstarszego: {{.List}}. Najwięcej graczy w ciągu dnia w każdym tygodniu: {{.PlayerList}}."
# Descriptions of commands and options
DescribeExclude: Wyklucz gracza z tabel wyników
DescribeExcludePlayer: Kogo wykluczyć
DescribeExcludeUndo: Przywróć gracza z jego wynikami
DescribeExport: Pobierz wyniki serwera jako CSV
DescribeUsage: Gracze i gry według dni z ośmiu tygodni

# The recap
RecapTitle: "Najlepsi wczoraj: Memory dnia #{{.Day}}"
RecapOverPar: "Tury ponad normę: {{.Value}}"
RecapStreak:
  one: "Seria serwera: {{.Count}} dzień"
  few: "Seria serwera: {{.Count}} dni"
  many: "Seria serwera: {{.Count}} dni"
  other: "Seria serwera: {{.Count}} dni"
RecapWeekChampion: Mistrz zeszłego tygodnia
RecapWeekChampions: Mistrzowie zeszłego tygodnia
RecapMonthChampion: Mistrz zeszłego miesiąca
RecapMonthChampions: Mistrzowie zeszłego miesiąca
RecapEvents: Wczorajsze wydarzenia
ButtonPlayToday: Zagraj dzisiejszą planszę
# Setting it up
RecapTurnedOn: Podsumowanie jest włączone. Publikuję je w {{.Channel}} po każdym dniu, w którym ktoś ukończył planszę dnia lub wygrał wydarzenie. Ten dzień kończy się {{.When}}.
RecapRoleChosen: "{{.Role}} trafia do mistrza zeszłego tygodnia i przechodzi dalej w każdy poniedziałek."
RecapRoleDropped: Nie podano `role`, więc odbieram {{.Role}} i już jej nie nadaję.
RecapTurnedOff: Podsumowanie jest wyłączone, a nadane role odbieram.
RecapHowTo: Podaj `channel`, aby je włączyć, i `role` dla mistrza tygodnia. `off` je wyłącza.
RecapOffAlone: Wybierz `off` albo `channel` i `role`, nie oba.
RecapNeedsChannel: Podaj też `channel` dla podsumowania.
RecapUnchanged: Nic się nie zmieniło.
RecapNotText: Nie mogę pisać w {{.Channel}}, bo to kategoria lub forum. Wybierz kanał tekstowy.
RecapBotAbsent: "Nie jestem członkiem tego serwera, więc nie mogę pisać ani nadawać ról. Dodaj mnie i spróbuj ponownie: {{.Link}}"
RecapNotInThread: "{{.Channel}} to prywatny wątek, w którym mnie nie ma. Oznacz mnie tam, aby mnie dodać, lub zezwól mi na **Zarządzanie wątkami**."
RecapLacks: Brakuje mi **{{.Permission}}** w {{.Channel}}.
RecapGrantInChannel: Zezwól mi na to w ustawieniach kanału, w Uprawnieniach.
PermissionView: Wyświetlanie kanału
PermissionSend: Wysyłanie wiadomości
PermissionSendInThreads: Wysyłanie wiadomości w wątkach
RecapLacksRoles: Brakuje mi **Zarządzanie rolami**. W Ustawieniach serwera, w Rolach, zezwól na to mojej roli lub daj mi rolę, która to ma.
RecapRoleAboveMe: "{{.Role}} nie jest poniżej mojej najwyższej roli. W Ustawieniach serwera przeciągnij ją pod moją lub daj mi wyższą."
RecapYouLackRoles: Aby wybrać `role`, potrzebujesz uprawnienia „Zarządzanie rolami”.
RecapRoleAboveYou: "{{.Role}} nie jest poniżej twojej najwyższej roli, więc nie możesz kazać mi jej nadawać."
RecapRoleEveryone: Tę rolę mają już wszyscy. Utwórz nową dla mistrza.
RecapRoleManaged: Rolą {{.Role}} zarządza integracja, więc nikt nie może jej nadać. Utwórz nową dla mistrza.
RecapRolePowerful: "{{.Role}} pozwala zarządzać lub moderować, a tego gra nie powinna rozdawać. Utwórz nową rolę bez uprawnień."
RecapRolesUnread: Discord nie przysłał mi ról. Spróbuj za chwilę.
# In the settings
SettingRecap: "Podsumowanie: {{.Value}}"
SettingRecapRole: "Rola mistrza: {{.Value}}"
RecapIsOff: wyłączone
RecapChannelGone: "Zatrzymane: kanał usunięto."
RecapChannelForbidden: "Zatrzymane: muszę widzieć kanał i móc tam pisać."
RecapThreadForbidden: "Zatrzymane: muszę widzieć kanał i móc pisać w wątkach, a do prywatnego wątku mieć zaproszenie."
RecapThreadLocked: "Zatrzymane: wątek jest zablokowany."
RecapPostRefused: Discord odrzucił ostatni wpis, może przez nazwę.
RecapDamaged: "Zatrzymane: ustawienia były uszkodzone."
RecapRoleGone: "Zatrzymane: rolę usunięto."
RecapRoleForbidden: "Zatrzymane: potrzebuję Zarządzania rolami i wyższej roli."
RecapRoleGrew: "Zatrzymane: rola może teraz zarządzać lub moderować."
RecapTwoFactor: "Zatrzymane: serwer wymaga 2FA, więc właściciel bota musi je włączyć na swoim koncie Discord."
RecapChampionAway: "{{.Name}} jest już poza serwerem i dostanie rolę, jeśli wróci w tym tygodniu."
RecapRoleNotBack: Nie udało mi się odebrać {{.Role}} osobie {{.Name}}.
RecapRetries: Ponawiam próbę co dzień albo od razu, gdy znów użyjesz `/memory-admin recap`.
RecapResume: Napraw to i użyj `/memory-admin recap` ponownie.
# Descriptions
DescribeRecap: Publikuj najlepszych dnia i mistrza tygodnia
DescribeRecapChannel: Gdzie publikować podsumowanie
DescribeRecapRole: Rola dla mistrza tygodnia
DescribeRecapOff: Wyłącz podsumowanie

# Privacy
PrivacyNotice: |-
  **Co o tobie przechowuję**
  Twoje id Discorda i ostatnią nazwę; punkty, wyniki, ranking, serię i tytuły na każdym serwerze i w wiadomościach prywatnych; twoje preferencje, własne talie i postępy w nauce; twoje gry i wyścigi; nadaną przeze mnie rolę mistrza; oraz ostatnich wyzwanych i rywali. Nigdy nie czytam twoich wiadomości. Admini mogą wyeksportować wyniki swojego serwera i widzą twoje postępy w jego taliach.
  **Eksportuj** wysyła ci to wszystko w pliku. **Usuń** kasuje te dane, usuwa cię ze wszystkich tabel i trwających gier oraz odbiera tę rolę. Serwer, który cię wykluczył, zachowuje samo id. Przez dzień lub dwa trzymam skrót z kluczem (hash), aby usunięcie nie dawało drugiej próby. Wysłane wiadomości zostają w Discordzie, a kopie zapasowe trzymają twoje dane, dopóki nie zostaną zastąpione.
Exported: Oto co o Tobie przechowuję.
DeleteAsk: Usunąć Twoje punkty, rankingi i serię na wszystkich serwerach, własne talie i postępy w nauce oraz opuścić trwające gry? Tego nie można cofnąć.
Deleted: Twoje dane zostały usunięte. Jeśli zagrasz ponownie, zaczniesz od zera.
Cancelled: Anulowano. Nic się nie zmieniło.
AnsweredTooSoon: To było szybkie, więc nic się nie zmieniło. Naciśnij ponownie, jeśli na pewno tego chcesz.

# Server settings
ServerOnly: To polecenie działa tylko na serwerze.
NotAdmin: Potrzebujesz do tego uprawnienia „Zarządzanie serwerem”.
SettingsTitle: Ustawienia tego serwera
SettingsSaved: Zapisano.
SettingsDamaged: Zapisane ustawienia były uszkodzone, więc obowiązują domyślne.
SettingDelay: "Czas pokazywania kart: {{.Value}}"
SettingTimezone: "Strefa czasowa: {{.Value}}"
SettingDate: "Dzisiejsza data tutaj: {{.Value}}"
SettingDateMoved: Nowa strefa czasowa przesunęła datę, więc zaczęła się nowa plansza dnia.
SettingLanguage: "Język: {{.Value}}"
SettingDisplay: "Widok: {{.Value}}"
SettingChannels: "Kanały: {{.Value}}"
AsDefault: "{{.Value}} (domyślnie)"
AnyChannel: wszystkie
BadDelay: Podaj czas od `100ms` do `1m`, np. `3s` lub `2.5`, albo `default`.
BadTimezone: Nie znam takiej strefy czasowej. Wybierz jedną z listy, np. `Europe/Berlin`.
TooManyChannels: Limit kanałów do gry to {{.Max}}. Najpierw usuń jeden z listy.
ChannelNotListed: Tego kanału nie ma na liście. Użyj `add`, aby ograniczyć gry do wybranych kanałów.
ChannelIsCategory: To kategoria, a w niej nie da się grać. Dodaj jej kanały po kolei.
ResetAskAll: Wyczyścić punkty, rankingi i serie **wszystkich** na tym serwerze? Tego nie można cofnąć.
ResetAskPlayer: Wyczyścić punkty, ranking i serię gracza {{.Name}} na tym serwerze? Tego nie można cofnąć.
ResetDoneAll: Tabele wyników zostały wyczyszczone.
ResetDonePlayer: Wyniki tego gracza zostały wyczyszczone.

# Descriptions of commands and options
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
DescribeServerDisplay: Wygląd gier publicznych oraz gier osób, które nie wybrały własnego
DescribeChannels: Ogranicz gry do wybranych kanałów i ich wątków
DescribeAdd: Zezwól na gry na tym kanale
DescribeRemove: Usuń ten kanał z listy
DescribeClear: Znów zezwól na gry na wszystkich kanałach
DescribeReset: Wyczyść tabele wyników
DescribeResetPlayer: Wyczyść wyniki tylko tego gracza

# Names of choices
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
