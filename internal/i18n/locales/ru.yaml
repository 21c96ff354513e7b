# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: Русский

# The board
LinePressOrType: Нажмите карту или введите
LineChooseOrType: Выберите карту или введите
LineHowToType: "`/memory pick 2,3` (ряд, столбец)"
LineDeadline: Конец хода {{.When}}.
LineFound: "{{.Name}}: есть пара!"
LineMissed: Не пара.
LineDropped: "{{.Name}} выбывает."
LineQuitAsk: "{{.Name}}, точно выйти?"
ModeOpen: Открытая игра
ModeSolo: Одиночная игра
ModeVersus: Поединок
ModeDaily: Поле дня
Computer: Компьютер
LineSecondCard: Теперь выберите вторую карту.
LinePickCard: Выберите карту.
LineTimed: Время идёт с первой карты.
LineMatch: Пара! Вы получаете очко!
LinePoints: "Ваши очки: {{.Points}}"
LineMiss: Не пара! Попробуйте ещё!
LineTimedOut: "{{.Name}}: время вышло."
LineLeft: "{{.Name}} выходит из игры."
LineTurn: "Ход: {{.Name}}"
TurnCount: "Ходов: {{.Turns}}"
MorePlayers: и ещё {{.Number}}
ComputerName: Компьютер ({{.Level}})
Someone: Кто-то
MenuRows: Карты в строках {{.Min}}–{{.Max}}

# The end of a game
AllFound:
  one: Все пары найдены за {{.Count}} ход!
  few: Все пары найдены за {{.Count}} хода!
  many: Все пары найдены за {{.Count}} ходов!
  other: Все пары найдены за {{.Count}} хода!
Turns:
  one: "{{.Count}} ход"
  few: "{{.Count}} хода"
  many: "{{.Count}} ходов"
  other: "{{.Count}} хода"
AtPar: Норма! Ничего не забыто.
OverPar:
  one: "{{.Count}} ход сверх нормы ({{.Par}})"
  few: "{{.Count}} хода сверх нормы ({{.Par}})"
  many: "{{.Count}} ходов сверх нормы ({{.Par}})"
  other: "{{.Count}} хода сверх нормы ({{.Par}})"
ParMeans: Норма — число ходов при идеальной памяти.
MarksKey: 🟩 пара · ⬜ невезение
MarksKeySlip: "🟥 ошибка: забытая карта"
LastPair: "Последняя пара: {{.Text}}"
SlipsAndLuck: "Ошибки (забытая карта или время вышло): {{.Slips}} · Невезение (две новые карты): {{.Unlucky}}"
Forfeited: Все остальные вышли из игры.
NoContest: Никто не открыл ни одной карты, поэтому игра не засчитывается.
RatingsUnmoved: Игры с одним соперником за сутки значат всё меньше, а после трёх не считаются.
Stalled: Новые карты давно не открывались, поэтому всё решают очки.
Wins: "{{.Name}} побеждает!"
Draw: Ничья!
Ratings: "Рейтинги: {{.List}}"
QuitBy: "{{.Name}} завершает игру."
TotalPoints: "Всего у вас очков: {{.Points}}"
Goodbye: До встречи!
GameOver: Игра окончена.
Abandoned: Эта игра осталась недоигранной.

# Lobbies and challenges
Lobby: "{{.Name}} ищет игроков. Лобби закроется {{.When}}."
LobbyPlayers: "Игроки ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} бросает вам вызов в Мемори! Срок вызова истечёт {{.When}}."
Declined: "{{.Name}} отклоняет вызов."
Withdrawn: Игра отменена.
Lapsed: Игра не началась вовремя и была отменена.

# The daily board
DailyTitle: "Мемори: поле дня №{{.Day}}"
Streak:
  one: "Серия: {{.Count}} день"
  few: "Серия: {{.Count}} дня"
  many: "Серия: {{.Count}} дней"
  other: "Серия: {{.Count}} дня"
DailyDone: Завтра будет новое поле.
DailyNextReady: "Начался новый день, и следующее поле уже ждёт: `/memory daily`."
DailyWaits: День этого поля на этом сервере ещё не начался. Здесь оно будет засчитано {{.When}}.
DailyUsed: "Вы уже использовали попытку на сегодняшнем поле. Возвращайтесь завтра: будет новое."

# Races
ModeRace: Гонка
RaceTitle: Гонка Memory
RaceRound: Раунд {{.Number}}
RaceRules: У всех одна попытка и одни и те же карты. Побеждает тот, у кого больше пар, затем — меньше ходов, затем — меньше время.
RaceOver: Эта гонка окончена.
RaceEmpty: Никто не занял места.
RaceTotals:
  one: Итог за {{.Count}} раунд
  few: Итог за {{.Count}} раунда
  many: Итог за {{.Count}} раундов
  other: Итог за {{.Count}} раунда
RaceNextUntil: Следующий раунд можно начать до {{.Time}}.
LineRaceEnds: Конец гонки {{.When}}.
LineRacePlace: №{{.Number}} · конец {{.When}}
RacePlaceSoFar: "Ваше место сейчас: {{.Number}}"
LineRaceUnranked: Здесь вы вне зачёта.
RaceFinalPlace: "Ваше итоговое место: {{.Number}}"
RaceYourPlace: "Ваше место в этом раунде: {{.Number}} из {{.Max}}"
RaceYourTotal: "Ваше место за все раунды: {{.Number}} ({{.Score}})"
RaceNoPlace: В этом раунде у вас нет места.
RaceRunning: В этом канале идёт гонка.
RaceFull: В этой гонке нет свободных мест.
RaceTryUsed: Вы уже использовали попытку в этом раунде.
RaceEndAsk: Завершить этот раунд сейчас для всех, кто играет?
RaceEnded: Вы завершили раунд.
RaceNotKept: Результаты той гонки больше не хранятся.
RoundDealt: Следующий раунд уже начат.
NotYourRace: Завершить гонку или начать следующий раунд может только {{.Name}} или участник с правом «Управлять сообщениями».
AdviseJoinRace: "Присоединяйтесь к текущей гонке: `/memory race`."
BadDuration: Укажите время от `10s` до `10m`, например `90s` или `3m`. Просто число означает секунды.
ButtonPlay: Играть
ButtonEndRace: Завершить
ButtonConfirmEndRace: Да, завершить
ButtonKeepRacing: Пусть гонка продолжается
ButtonNextRound: Следующий раунд
ButtonMyPlace: Моё место
DescribeRace: Гонка для всего канала на личных полях
DescribeDuration: Длительность гонки, от 10s до 10m. Обычно 3m

# Buttons
ButtonQuit: Выйти
ButtonConfirmQuit: Да, выйти
ButtonKeepPlaying: Продолжить игру
ButtonPlayAgain: Сыграть ещё
ButtonPlayPrivately: Личная игра
ButtonCardsAlone: Только карты
ButtonShowGrid: Показать сетку
ButtonJoin: Присоединиться
ButtonLeave: Покинуть
ButtonBegin: Начать
ButtonAccept: Принять
ButtonDecline: Отклонить
ButtonShare: Поделиться
ButtonPrevious: Назад
ButtonNext: Далее
ButtonExport: Экспорт
ButtonDelete: Удалить
ButtonConfirmDelete: Да, удалить мои данные
ButtonConfirmReset: Да, сбросить
ButtonCancel: Отмена

# Refusals
NoGame: В этом канале нет игры. Начните её командой `/memory start`.
BusyGame: Здесь идёт игра, её начал(а) {{.Name}}.
BusyLobby: Здесь открыто лобби, его создал(а) {{.Name}}.
BusyLobbyUntil: Оно закроется {{.When}}.
GameEnded: Эта игра окончена или идёт не в этом канале.
NotYours: Вы не можете завершить эту игру.
QuitAnother: Так завершится другая игра ({{.Value}}), а не та, в которую вы только что играли. Если вы этого хотите, введите `/memory quit` ещё раз.
ChallengePending: Игра здесь не началась. Вызов ждёт, когда его примет {{.Name}}.
OnlyInvited: Принять этот вызов может только {{.Name}}.
NotRivals: Это реванш двух других игроков.
NobodySees: Этот сервер показывает мои ответы только вам, и никто не сможет присоединиться. Играйте в одиночку или с `computer` либо попросите администратора добавить меня.
AdvisePick: Продолжайте через `/memory pick` или найдите её через `/memory board`.
AdviseJoin: Найдите его через `/memory board` и нажмите «Присоединиться».
AdviseQuit: Завершить можно через `/memory quit`.
AdviseForfeit: Сдаться можно через `/memory quit`.
AdviseWait: Её может завершить участник с правом «Управлять сообщениями», а {{.When}} и любой другой, если никто не сходит.
AdviseStart: "Начните новую: `/memory start`."
AdviseCurrent: Текущую можно найти через `/memory board`.
AdviseDaily: "Сегодняшнее поле: `/memory daily`."
SavedByNewer: Нужные данные сохранила моя более новая версия, и я их не трогаю. Попросите владельца бота обновить меня.
DiscordRefused: Discord не дал мне это показать, возможно из-за автомодерации сервера.
DiscordMalformed: Discord не принял мой ответ. Это моя ошибка, сообщите о ней владельцу бота.
FileRefused: Discord не дал мне прикрепить здесь файл. Попробуйте там, где у меня есть право «Прикреплять файлы».
WrongChannel: "На этом сервере в Мемори играют здесь: {{.List}}"
NotBegun: Игра ещё не началась.
AlreadyBegun: Игра уже началась.
NotYourTurn: Сейчас не ваш ход. Подождите, ходит {{.Name}}.
ComputersTurn: Сейчас не ваш ход. Подождите, ходит компьютер.
NotPlaying: Вы не участвуете в этой игре.
Revealing: Подождите немного, чтобы все успели увидеть эти две карты.
FirstCardUp: Карта {{.Card}} уже открыта, выберите ещё только одну.
SameCard: Это одна и та же карта. Выберите другую вторую карту.
Matched: У карты {{.Card}} уже есть пара. Выберите закрытую карту.
AlreadySeated: Вы уже присоединились к этой игре.
LobbyFull: В этой игре нет свободных мест.
NotYoursToBegin: Начать эту игру может только {{.Name}}.
TooFewPlayers: Дождитесь второго игрока.
AlreadyShared: Вы только что поделились здесь этим результатом.
Unreadable: Не могу понять, что это за карта. Укажите строку, затем столбец, например `2,3`.
Incomplete: Нужны и строка, и столбец карты, например `2,3`.
Lettered: Строки и столбцы обозначаются числами, а не буквами. Укажите строку, затем столбец, например `2,3`.
TooManyCards: За ход можно открыть только две карты, например `2,3 1,3`.
OffBoard: Это за пределами поля. Строки идут от 0 до {{.Rows}}, а столбцы — от 0 до {{.Cols}}, например `2,3`.
OpponentAndComputer: "Выберите что-то одно: `opponent` или `computer`."
ModeAndRival: Игра с параметром `opponent` или `computer` идёт в режиме `versus`, поэтому `{{.Mode}}` не подходит. Не указывайте `mode`.
OpponentIsYou: Нельзя бросить вызов себе. Попробуйте `mode:solo`.
OpponentIsBot: Нельзя бросить вызов боту. Чтобы сыграть со мной, укажите параметр `computer`.
NobodyHere: В этих личных сообщениях больше никто не сможет присоединиться. Попробуйте параметр `computer` или сыграйте на сервере либо в группе.
TooFewFaces: В наборе `{{.Faces}}` не хватает разных значков для поля {{.Size}}. Выберите поле поменьше или другой набор.
BadOption: Я не знаю такого значения параметра `{{.Option}}`. Выберите вариант из списка.
TooFast: Слишком быстро. Подождите немного и попробуйте снова.
Busy: Сейчас у меня здесь слишком много дел. Ничего не изменилось, попробуйте чуть позже.
NotSaved: Моё хранилище сейчас недоступно, поэтому действие не выполнено. Попробуйте чуть позже.
Trouble: У меня что-то пошло не так. Попробуйте ещё раз.
Unknown: Я не знаю такой команды или кнопки. Загляните в `/memory help`.


# Help
HelpRules: "**Memory**: открывайте по две карты за ход. Пара даёт очко. Иначе карты закроются, так что запоминайте!"
HelpStart: соло, поединок, колоды
HelpPick: "ряд, столбец: `2,3`"
HelpDaily: одна попытка в день
HelpRace: все сразу
HelpPractice: выучить колоду
HelpPreferences: вид игры
HelpPrivacy: ваши данные
ButtonStart: Начать игру

# Private boards, and playing by ear
DescribePrivate: "Поле только для вас: в одиночку или с компьютером"
DescribePreferences: Показать или изменить вид ваших игр
DescribeDisplay: Сетка с кнопками, только карты или слова для чтения с экрана
ChoiceBoard: "Поле: сетка с кнопками"
ChoiceCards: "Только карты: кнопки с картинками"
ChoiceWords: "Слова: для чтения с экрана"
ChoiceAsServer: Как выбрано на каждом сервере
DisplayIsBoard: В ваших личных играх над кнопками есть сетка. Чтобы остались только карты с картинками, выберите `display:cards`, а для чтения с экрана — `display:words`.
DisplayIsCards: В ваших личных играх видны только карты. Для сетки выберите `display:board`, а для чтения с экрана — `display:words`.
DisplayIsWords: "Ваши игры описываются словами. Играйте в своём темпе: `/memory start private:true` или `/memory daily`. Идущая игра изменится со следующей введённой командой, например `/memory board`."
PrivateAlone: Личное поле видите только вы, и больше никто на нём не сыграет. Уберите `mode` и `opponent` либо `private`.
BusyPrivate: У вас здесь идёт личная игра.
AdvisePrivate: "Здесь можно играть в одиночку: `/memory start private:true`."
NobodySeesTyped: Этот сервер показывает мои ответы только вам, поэтому используйте кнопки поля.
LineQuitOneTry: Выйти? Попытка всего одна.
LineFaceDown: "Закрыты:"
LinePairsLeft:
  one: Осталась {{.Count}} пара
  few: Осталось {{.Count}} пары
  many: Осталось {{.Count}} пар
  other: Осталось {{.Count}} пары
WordsNewBoard: "Новое поле. Рядов: {{.Rows}}, столбцов: {{.Cols}}, счёт с 0. Нажмите карту или введите `/memory pick 2,3`: ряд 2, столбец 3."
WordsYou: Вы открыли {{.Cards}}.
WordsComputer: Компьютер открыл {{.Cards}}.
WordsFaceAt: "{{.Face}} на {{.Card}}"
WordsAnd: "{{.First}} и {{.Second}}"
WordsPair: Пара!
WordsYourTurn: Ваш ход.
WordsScore: У вас {{.Points}}, у компьютера {{.Number}}.
WordsFaceDown: "Закрыты: {{.List}}."
WordsRow: "ряд {{.Number}}: {{.List}}"
WordsWholeRow: весь ряд {{.Number}}

# Decks
DeckUnknown: Здесь нет колоды {{.Name}}. Выберите из списка.
DeckGone: Эта колода уже удалена или изменена.
DeckGoneSince: Колода {{.Name}} уже удалена. Выберите другие карты для новой игры или гонки.
DeckDamaged: Сохранённая колода {{.Name}} повреждена. Её автор может добавить её заново.
DeckAndFaces: Выберите либо `deck`, либо `faces`.
DeckTooSmall: "Для поля {{.Size}} нужно пар без общих сторон: {{.Min}}, а в колоде их только {{.Number}}."
DeckMissed: Найдены не сразу
DeckNeverFound: Не найдены
DeckMore: "… и ещё {{.Number}}"
DeckPairs:
  one: "{{.Count}} пара"
  few: "{{.Count}} пары"
  many: "{{.Count}} пар"
  other: "{{.Count}} пары"
DeckAdded: "Добавлена колода {{.Name}}: {{.Value}}, для полей до {{.Size}}. Играйте через `/memory start` с параметром `deck`."
DeckAddedOwn: "Добавлена колода {{.Name}}: {{.Value}}, для полей до {{.Size}}. Учите её через `/memory practice` или играйте через `/memory start private:true` с параметром `deck`."
DeckOwnInPublic: "{{.Name}} — ваша личная колода, поэтому на сервере её можете видеть только вы. Используйте `/memory start private:true` или `/memory practice`."
DeckOfAnother: Это личная колода другого игрока, и раздать её может только он.
DeckListTitleOwn: Ваши колоды ({{.Number}}/{{.Max}})
DeckListEmptyOwn: У вас пока нет своих колод. Создайте колоду через `/memory deck add`.
DeckTooManyOwn: У вас может быть не больше {{.Max}} своих колод. Сначала удалите одну.
DeckOwnFull: Ваши колоды вместе могут занимать {{.Max}} МБ. Удалите одну или возьмите файл поменьше.
DeckReplaceAsk: Колода {{.Name}} уже есть ({{.Old}}). Заменить её этой ({{.New}})?
DeckReplaced: Колода {{.Name}} заменена. Теперь в ней {{.Value}}.
DeckKept: "Колода {{.Name}} осталась прежней: {{.Value}}."
DeckRemoveAsk: Удалить {{.Name}} ({{.Value}})? Идущие игры продолжатся. Это нельзя отменить.
DeckRemoved: Колода {{.Name}} удалена.
DeckExported: "Вот {{.Name}}: {{.Value}}."
DeckListTitle: Колоды этого сервера ({{.Number}}/{{.Max}})
DeckListEmpty: У сервера пока нет своих колод. Создайте колоду через `/memory-admin deck add`.
DeckListBuiltIn: "Встроенные: {{.List}}"
DeckFirstPairs: Первые пары, как я их прочитал
DeckLeftOut: Пропущено
DeckCheck: Оставлено, но проверьте
DeckLine: "Строка {{.Number}}, {{.Cause}}: {{.Text}}"
DeckLineTitle: название
DeckLineHeader: заголовок
DeckLineComment: комментарий
DeckLineNoText: сторона без текста
DeckLineLongFace: сторона длиннее {{.Max}} символов
DeckLineRepeated: такая пара уже была
DeckLineBadQuotes: не закрыта кавычка
DeckLineExtraCell: лишний разделитель
DeckLineOneFace: одна сторона, парная самой себе
DeckLineProse: не часть списка
DeckLineNoPartner: только одна сторона
DeckHiddenSheet: "Скрытый лист: {{.Text}}"
DeckLessons: "Уроки ({{.Number}}): {{.List}}"
DeckColumnsLeftOut: "Пропущены столбцы: {{.List}}"
DeckLinesLeftOut: "Пропущено строк: {{.Number}}"
DeckMediaDropped: Картинки и звуки пропущены.
DeckSharedTitle: Пары с общей стороной
DeckShared: "Строки {{.List}}: {{.Face}}"
DeckSaved: Колода {{.Name}} сохранена. В ней {{.Value}}.
DeckServerFull: Колоды сервера вмещают в сумме {{.Max}} МБ пар. Сначала удалите одну.
DeckTooLarge: Файл может занимать не больше {{.Max}} МБ. Разделите его или экспортируйте без медиафайлов.
DeckUnpacksTooLarge: После распаковки этот файл больше {{.Max}} МБ или не помещается в колоду. Оставьте только стороны карт.
DeckOtherFormat: Я читаю текст, книги .xlsx без пароля и пакеты Anki. Сохраните этот файл как .xlsx или «CSV UTF-8».
DeckFileDamaged: Этот файл повреждён или обрезан. Сохраните или экспортируйте его заново.
# The question about a file that could be read in more than one way
DeckAsk: Колода {{.Name}} ({{.Value}}) ещё не сохранена. Всё верно?
DeckDoubtColumns: Стороны карт могут быть в других столбцах.
DeckDoubtHeader: "Строка {{.Number}} может быть заголовком или парой: {{.Text}}"
DeckDoubtSeparator: "Строку {{.Number}} можно разделить иначе: {{.Text}}"
DeckDoubtLone: "В строке {{.Number}} только одна сторона: {{.Text}}"
DeckDoubtNumbers: "Число в строке {{.Number}} может быть частью карточки: {{.Text}}"
DeckDoubtAlike: Каждая строка стала бы парой самой себе.
DeckDoubtLeftOut: "Пропущено много строк, например строка {{.Number}}: {{.Text}}"
# Its menus and buttons
DeckFirstFace: "Первая сторона: столбец {{.Value}}"
DeckSecondFace: "Вторая сторона: столбец {{.Value}}"
DeckSplitAt: Делить по {{.Text}} как в {{.Value}}
DeckSplitTab: Делить по табуляции
DeckSplitSpace: Делить по пробелу
DeckSplitGap: Делить по широким промежуткам
DeckSplitFirstComma: Делить только по первой запятой
DeckSplitLines: Стороны чередуются по строкам
DeckSplitNone: Каждая строка — пара самой себе
DeckLoneItself: Одна сторона — пара самой себе
DeckLoneHeading: Одна сторона — название урока
DeckLoneContinues: Одна сторона — часть строки выше
DeckLoneSkipped: Одна сторона — пропустить
ButtonHeader: Шапка
ButtonNumbers: Числа
ButtonSave: Сохранить
DeckNotStored: Ничего не сохранено.
DeckBadName: "Длина названия колоды: от 1 до {{.Max}} символов."
DeckNameTaken: Название {{.Name}} встроенное. Выберите другое.
DeckNotOwn: "{{.Name}} — встроенная колода, её нельзя удалить."
DeckTooMany: На сервере может быть не больше {{.Max}} колод. Сначала удалите одну.
DeckNoRoom: Место, которое владелец бота отвёл под такие колоды, закончилось. Удалите колоду или попросите его увеличить `deck_storage`.
DeckLapsed: Эта загрузка больше не ждёт подтверждения. Она пропадает через час или при изменении колоды. Чтобы использовать её, добавьте заново.
DeckTooManyPairs: В колоде может быть не больше {{.Max}} пар. Разделите её.
DeckNotUnicode: Строка {{.Number}} не в UTF-8. Сохраните файл как «CSV UTF-8».
DeckBadHeader: В строке {{.Number}} заголовка Anki неизвестное мне значение.
DeckOneLine: Все карты в одной строке. Экспортируйте каждую с новой строки.
DeckBadColumns: Укажите в `columns` два разных числа, например `1,3`.
DeckNoSuchColumn: В столбце {{.Number}} ничего нет.
DeckNoPairs: Я не нашёл пар. Пишите по одной в строке, например `der Hund = dog`.
DeckNoDownload: Не удалось получить файл из Discord. Прикрепите его снова.
DeckFormTooLate: Я не успел открыть форму. Попробуйте ещё раз.
SettingSize: "Размер поля: {{.Value}}"
SettingDeck: "Колода: {{.Value}}"
SettingDeckGone: "{{.Name}} (удалена, раздаются буквы)"
SettingSizeUnfilled: "{{.Size}}, так как в колоде мало пар для {{.Value}}"
ButtonConfirmReplace: Да, заменить
ButtonConfirmRemove: Да, удалить
# The form
DeckFormTitle: Новая колода
DeckFormLabel: По одной паре в строке
DeckFormHint: Введите пары через = или вставьте из таблицы. Строка вида «# Неделя 1» начинает урок.
# Descriptions
DescribeDeck: Играть колодой слов или картинок
DescribeDecks: Свои карты этого сервера
DescribeDeckAdd: Создать колоду из файла или в форме
DescribeDeckList: Показать колоды
DescribeDeckExport: Скачать колоду в CSV
DescribeDeckRemove: Удалить колоду
DescribeDeckName: Название колоды
DescribeDeckFile: Список, CSV, книга Excel или экспорт из Anki или Quizlet
DescribeDeckColumns: Столбцы со сторонами карт, например 1,3
DescribeDefaultSize: Размер, когда он не выбран
DescribeDefaultDeck: Колода, когда она не выбрана, или default

# Lessons
LessonUnknown: В колоде {{.Name}} нет урока {{.Lesson}}. Выберите из списка.
LessonsNone: В колоде {{.Name}} нет уроков, поэтому не указывайте `lesson`.
LessonGone: Этот урок колоды {{.Name}} переименован или удалён.
LessonNeedsDeck: "`lesson` — это часть колоды, поэтому выберите и `deck`."
LessonTooSmall: "Для поля {{.Size}} нужно пар без общих сторон: {{.Min}}, а в уроке их только {{.Number}}."
LessonNone: без урока
SettingLesson: "Урок: {{.Value}}"
SettingLessonGone: "{{.Name}} (удалён, раздаётся вся колода)"

# Editing a deck
DeckEditHint: Меняйте, добавляйте или удаляйте строки. Строка вида «# Неделя 1» начинает урок.
DeckNotEditable: "{{.Name}} — встроенная колода, её нельзя изменить. Выгрузите её и добавьте свою версию под другим названием."
DeckEditTooLong: "{{.Name}} не помещается в форму. Предел символов: {{.Max}}."
DeckEditByLesson: Укажите `lesson`, чтобы править по одному уроку.
DeckEditByFile: Можно также вызвать `{{.Command}} export`, изменить файл и передать его в `{{.Command}} add` под тем же названием. Прогресс тренировок сохранится.
DeckEditAsk: Сохранить эти изменения в колоде {{.Name}}?
DeckEditSame: В колоде {{.Name}} ничего не изменилось.
DeckEditLapsed: Эта правка больше не ожидает сохранения. Внесите её снова.
DeckEditOvertaken: Колоду {{.Name}} изменили, пока ваша форма была открыта, поэтому ничего не сохранено. Ваш текст во вложении.
DeckEditAdded: Добавлено ({{.Number}})
DeckEditChanged: Изменено ({{.Number}})
DeckEditRemoved: Удалено ({{.Number}})
DeckEditOrder: Меняется только порядок пар.
# Descriptions
DescribeOwnDecks: Ваши личные карты
DescribeDeckEdit: Изменить колоду в форме
DescribeLesson: Только этот урок колоды
DescribeDefaultLesson: Урок этой колоды или default для всей колоды

# Practice
PracticeTitle: Тренировка
LineOneEachSide: По одной слева и справа.
LineNowRight: Теперь её пару справа.
LineNowLeft: Теперь её пару слева.
LineRight: Верно!
LineWrong: Не пара. Ещё раз.
LineCleared: Поле пройдено!
PracticeDue: "Повторить: {{.Number}}"
PracticeNew: "Новых на сегодня: {{.Number}}"
PracticeKnown: "Выучено: {{.Number}} из {{.Max}}"
PracticeSeen: "Встречалось: {{.Number}}"
PracticeDone: На сегодня всё.
PracticeNextDue: Следующее повторение {{.When}}.
PracticeWatched: Администраторы сервера видят ваш прогресс в этой колоде.
PracticeEnded: Эта тренировка закончилась.
PracticeWhich: Выберите `deck` для тренировки, например `flags`, или создайте свою колоду через `/memory deck add`.
PracticeDeckGone: Колода {{.Name}} удалена или принадлежит не вам. Выберите другую через `/memory practice`.
PracticeAlike: В каждой паре {{.Name}} обе стороны одинаковы, так что учить нечего. Играйте через `/memory start` или выберите колоду вроде `flags`.
ButtonStop: Стоп
ButtonGoOn: Продолжить
ButtonMoreNew: Ещё новые пары
ButtonPractiseThese: Потренировать их
WordsPracticeBoard: Нажмите вопрос, а затем ответ на него. Один ответ лишний.
WordsRight: "Верно: {{.First}} и {{.Second}} — пара."
WordsWrong: "Неверно: {{.First}} и {{.Second}} — не пара."
WordsChosePrompt: Вы выбрали {{.Face}}. Теперь нажмите ответ.
WordsChoseAnswer: Вы выбрали {{.Face}}. Теперь нажмите вопрос.
WordsPrompts: "Вопросы: {{.List}}."
WordsAnswers: "Ответы: {{.List}}."
WordsPrompt: "Вопрос: {{.Face}}"
WordsAnswer: "Ответ: {{.Face}}"
# The report for a teacher
ReportBuiltIn: "{{.Name}} — встроенная колода. Отчёт есть только по своим колодам сервера."
ReportNone: Эту колоду ещё никто не учил. Участники могут начать через `/memory practice`.
ReportThisWeek: "Занимались на этой неделе: {{.Number}} из {{.Max}}"
ReportMostMissed: Самые частые ошибки
ReportSpread: Участники по проценту выученного
# Descriptions
DescribePractice: Учить колоду лично. Пары с ошибками возвращаются
DescribePracticeDeck: Какую колоду учить. По умолчанию последнюю
DescribeReport: Посмотреть прогресс участников в колоде

# Events
EventRound: Раунд {{.Number}} из {{.Max}}
EventRoundOver: Этот раунд окончен.
EventNextRound: "Следующий раунд: {{.When}}"
EventPodium: Итоговые места
EventTieBreak: При равенстве очков решает место в последнем раунде.
EventScored: Места приносят очки в `/memory leaderboard by:events`.
HintEvents: Итоговое место в событии этого сервера приносит 10, 8, 6, 5, 4, 3, 2 или 1.
EventAdded: Событие запланировано.
EventRounds:
  one: "{{.Count}} раунд по {{.Length}}"
  few: "{{.Count}} раунда по {{.Length}}"
  many: "{{.Count}} раундов по {{.Length}}"
  other: "{{.Count}} раунда по {{.Length}}"
EventZone: Показано по вашему времени. `when` я читаю в поясе сервера, `{{.Zone}}`; его меняет `/memory-admin settings`.
EventsNone: На этом сервере нет событий. Добавьте через `/memory-admin event add`.
EventRunning: Идёт сейчас
EventRemoveAsk: "{{.Name}} идёт сейчас. Завершить для всех, кто играет, и удалить?"
EventRemoved: Событие {{.Name}} удалено.
EventUnknown: На этом сервере нет такого события. `/memory-admin event list` покажет все.
EventNameTaken: Событие с названием {{.Name}} уже есть. Сначала удалите его или выберите другое название.
EventsFull: Событий на сервере может быть не больше {{.Max}}. Сначала удалите одно.
EventBadName: В названии события должно быть от 1 до {{.Max}} символов.
EventBadRounds: Укажите `rounds` от 1 до {{.Max}}.
EventBadDuration: Укажите время от `10s` до `7d`, например `3m`, `2h` или `5d`. Просто число означает секунды.
EventOverlaps: С перерывами это займёт `{{.Length}}` и наложится на следующий старт. Уменьшите `duration` или `rounds` либо увеличьте `every`.
EventRoleEveryone: Я никогда не упоминаю всех. Выберите роль для тех, кто хочет уведомлений.
EventRoleNotYours: Роль {{.Role}} нельзя упоминать, а у вас там нет права **Упоминание всех**. В настройках сервера, в разделе «Роли», разрешите всем её упоминать.
EventRoleNotMine: Роль {{.Role}} нельзя упоминать, а у меня нет права **Упоминание всех** в {{.Channel}}. Дайте его мне или разрешите всем упоминать эту роль.
EventPaused: "На паузе: последние {{.Number}} раза никто не играл."
EventMissed: "В прошлый раз пропущено: я опоздал больше чем на час."
EventChannelGone: "В прошлый раз не вышло: канал удалён."
EventForbidden: "В прошлый раз не вышло: мне нельзя там читать или писать."
EventThreadLocked: "В прошлый раз не вышло: ветка заблокирована."
EventRefused: "В прошлый раз не вышло: Discord отклонил пост, возможно из-за названия."
EventBarred: "В прошлый раз не вышло: `/memory-admin channels` исключает этот канал."
EventNoDeck: "В прошлый раз не вышло: колоды или урока нет либо в них мало карт."
ButtonResumeEvent: Возобновить {{.Name}}
WhenUnread: Не понимаю «{{.Word}}». Попробуйте `в пятницу в 19:00` или `15 января 19:00`.
WhenDayOrMonth: В `{{.Date}}` месяцем может быть любое из чисел. Назовите месяц, например `15 января`.
WhenMorningOrEvening: Это может быть `{{.Morning}}` или `{{.Evening}}`. Напишите одно из двух.
WhenNoDate: Такой даты нет. Напишите её как `15.01.2027`.
WhenNoTime: Добавьте время, например `19:00`.
WhenBadTime: Такого времени нет. Напишите его как `19:00`.
WhenPast: В часовом поясе сервера это время уже прошло.
WhenTooFar: До этого больше двух лет.
WhenOtherWeekday: "`{{.Date}}` — это {{.Weekday}}. Исправьте дату или день недели."
WhenOtherRepeat: В `when` и `every` указана разная частота повтора.
WhenWhichRepeat: Как часто это повторять? Выберите в `every`.
WhenMonthlyWeekday: "Ежемесячное событие привязано к дате, а не к дню недели. Укажите дату: `15 января 19:00`."
WordsWeekdays: понедельник/понедельникам/пн, вторник/вторникам, среда/среду/средам, четверг/четвергам/чт, пятница/пятницу/пятницам/пт, суббота/субботу/субботам/сб, воскресенье/воскресеньям/вс
WordsMonths: январь/января, февраль/февраля, март/марта, апрель/апреля, май/мая, июнь/июня, июль/июля, август/августа, сентябрь/сентября, октябрь/октября, ноябрь/ноября, декабрь/декабря
WordsToday: сегодня
WordsTomorrow: завтра
WordsNow: сейчас
WordsNext: ближайший/ближайшую/ближайшее
WordsMorning: утра/утро/утром/утрам
WordsAfternoon: после обеда/после полудня
WordsNight: вечера/вечер/вечером/вечерам
WordsTonight: сегодня вечером
WordsEach: каждый/каждую/каждое/по
WordsDaily: ежедневно/каждый день
WordsWeekly: еженедельно/каждую неделю
WordsMonthly: ежемесячно/каждый месяц
WordsFiller: в/во/с/на/этот/эту/это/ч/час/часа/часов/го/г/года/дня/днём
DescribeEvent: Игровые вечера и домашние задания по расписанию
DescribeEventAdd: Назначить гонку на заданное время
DescribeEventList: Показать события этого сервера
DescribeEventRemove: Удалить событие
DescribeEventName: Название события
DescribeEventChannel: Где его публиковать
DescribeEventWhen: В поясе сервера, например 19:00, в пятницу в 19:00 или 15 января 19:00
DescribeEventEvery: Как часто повторять. Обычно никогда
DescribeEventRounds: Сколько раундов подряд. Обычно 1
DescribeEventDuration: Длительность раунда, от 10s до 7d. Обычно 3m
DescribeEventRole: Роль, которую упомянуть на старте
ChoiceEvents: События
ChoiceEveryDay: Каждый день
ChoiceEveryWeek: Каждую неделю
ChoiceEveryMonth: Каждый месяц

# Leaderboards
LeaderboardTitle: Таблица лидеров
LeaderboardEmpty: В этой таблице лидеров пока никого нет.
LeaderboardAbsent: "{{.Name}} пока не входит в эту таблицу лидеров."
LeaderboardPlayers:
  one: "{{.Count}} игрок"
  few: "{{.Count}} игрока"
  many: "{{.Count}} игроков"
  other: "{{.Count}} игрока"
HintPoints: Каждая пара — это очко. Начните игру командой `/memory start`.
HintRating: Рейтинг складывается из игр между людьми. Используйте `/memory start` с параметром `mode:versus` или `opponent`.
HintPar:
  one: Среднее число ходов сверх нормы в последних играх `mode:solo`. Чтобы попасть в таблицу, нужно сыграть {{.Count}} игру.
  few: Среднее число ходов сверх нормы в последних играх `mode:solo`. Чтобы попасть в таблицу, нужно сыграть {{.Count}} игры.
  many: Среднее число ходов сверх нормы в последних играх `mode:solo`. Чтобы попасть в таблицу, нужно сыграть {{.Count}} игр.
  other: Среднее число ходов сверх нормы в последних играх `mode:solo`. Чтобы попасть в таблицу, нужно сыграть {{.Count}} игры.
HintStreak: Дни подряд с пройденной игрой `/memory daily`.
ScorePoints:
  one: "{{.Count}} очко"
  few: "{{.Count}} очка"
  many: "{{.Count}} очков"
  other: "{{.Count}} очка"
ScoreDays:
  one: "{{.Count}} день"
  few: "{{.Count}} дня"
  many: "{{.Count}} дней"
  other: "{{.Count}} дня"
NoSize: "`size` действует только для таблиц лидеров по очкам и по норме."

# Stats
StatsTitle: "Статистика: {{.Name}}"
StatsNone: Здесь ещё не было игр.
OwnStatsOnly: В личных сообщениях можно посмотреть только свою статистику.
StatsTotals: "Игры: {{.Games}} · Очки: {{.Points}} · Победы: {{.Wins}}"
StatsRating: "Рейтинг: {{.Rating}} ({{.Tally}})"
StatsUnrated: "Рейтинг: пока нет"
StatsTally: побед — {{.Wins}}, ничьих — {{.Draws}}, поражений — {{.Losses}}
StatsDaily: "Лучшая серия: {{.Best}} · Полей дня: {{.Number}}"
StatsSolo: Соло, в ходах сверх нормы
StatsSize: "{{.Size}}: рекорд {{.Best}}, в среднем {{.Mean}}, пройдено {{.Finished}}, брошено {{.Abandoned}}"
StatsComputer: Против компьютера
StatsRecent: Последние соло-игры, в ходах сверх нормы, от старых к новым

# The league, and past periods
HintLeague: Каждое `/memory daily`, законченное до полуночи, даёт 10 очков за норму, на одно меньше за каждый лишний ход, но не меньше 1. При равенстве побеждает тот, кто быстрее.
HintDailyBoard: Ходы сверх нормы в `/memory daily`. При равенстве побеждает тот, кто быстрее.
LeaderboardWasEmpty: В этой таблице никого не было.
LeaderboardWasAbsent: "{{.Name}}: нет в этой таблице."
NoSuchPeriod: У этой таблицы нет такого `period`. Недели и месяцы — для очков, лиги и событий, вчера — для поля дня.
LeagueEarned: "Лига: +{{.Number}}"
LeagueMeans: "Лига суммирует поля дня: 10 очков за норму, на 1 меньше за каждый лишний ход."
LeagueLate: Закончено после полуночи, поэтому без очков в лиге.
PeriodToday: Сегодня
StatsTitles: "Титулы лиги: за неделю {{.Weeks}}, за месяц {{.Months}}"
# Names of choices
ChoiceLeague: Лига
ChoiceDailyBoard: Поле дня
ChoiceLastMonth: Прошлый месяц
ChoiceLastWeek: Прошлая неделя
ChoiceYesterday: Вчера

# Exclusion, export and usage
Excluded: "{{.Name}} больше не появится в таблицах, на пьедесталах и в итогах этого сервера. Играть можно, результаты сохраняются. Чтобы вернуть, вызовите эту команду с `undo:true`."
ExclusionUndone: "{{.Name}} снова в зачёте, результаты опять учитываются."
NotExcluded: "{{.Name}} здесь и так в зачёте, ничего не изменилось."
ScoresExported: Вот результаты сервера, по строке на игрока.
ScoresTooLarge: Результаты слишком велики для вложения. Попросите владельца бота выполнить `{{.Command}}`.
UsageTitle: Активность с {{.From}} по {{.To}}
UsageNone: За это время здесь не закончилось ни одной игры.
UsageTotals: "Игр: {{.Games}} · Больше всего игроков за день: {{.Number}}"
UsageToday: "Игр сегодня: {{.Games}} · Игроков сегодня: {{.Number}}"
UsageLegend: "🟦 Игры (столбики) · 🟡 Игроки (линия)"
UsageAxis: Внизу числа месяца, до сегодняшнего.
UsageWeek: Дни недели начиная с {{.From}}
UsageGames: "Игры: {{.List}}"
UsagePlayers: "Игроки: {{.List}}"
UsageAltText: "График игр и игроков по дням. Игры по неделям, от ранней: {{.List}}. Больше всего игроков за день по неделям: {{.PlayerList}}."
# Descriptions of commands and options
DescribeExclude: Исключить игрока из таблиц
DescribeExcludePlayer: Кого исключить
DescribeExcludeUndo: Вернуть игрока с его результатами
DescribeExport: Скачать результаты сервера в CSV
DescribeUsage: Игроки и игры по дням за восемь недель

# The recap
RecapTitle: "Лучшие вчера: Memory дня №{{.Day}}"
RecapOverPar: "Ходов сверх нормы: {{.Value}}"
RecapStreak:
  one: "Серия сервера: {{.Count}} день"
  few: "Серия сервера: {{.Count}} дня"
  many: "Серия сервера: {{.Count}} дней"
  other: "Серия сервера: {{.Count}} дня"
RecapWeekChampion: Чемпион прошлой недели
RecapWeekChampions: Чемпионы прошлой недели
RecapMonthChampion: Чемпион прошлого месяца
RecapMonthChampions: Чемпионы прошлого месяца
RecapEvents: Вчерашние события
ButtonPlayToday: Сыграть поле дня
# Setting it up
RecapTurnedOn: Итоги включены. Я публикую их в {{.Channel}} после каждого дня, когда кто-то закончил поле дня или победил в событии. Этот день закончится {{.When}}.
RecapRoleChosen: "{{.Role}} достаётся чемпиону прошлой недели и переходит каждый понедельник."
RecapRoleDropped: Вы не указали `role`, поэтому я забираю {{.Role}} и больше её не выдаю.
RecapTurnedOff: Итоги выключены, выданные роли я забираю.
RecapHowTo: Укажите `channel`, чтобы включить, и `role` для чемпиона недели. `off` выключает.
RecapOffAlone: Выберите либо `off`, либо `channel` и `role`.
RecapNeedsChannel: Укажите и `channel` для итогов.
RecapUnchanged: Ничего не изменилось.
RecapNotText: "Я не могу писать в {{.Channel}}: это категория или форум. Выберите текстовый канал."
RecapBotAbsent: "Я не участник этого сервера и не могу писать и выдавать роли. Добавьте меня и попробуйте снова: {{.Link}}"
RecapNotInThread: "{{.Channel}} — приватная ветка, в которой меня нет. Упомяните меня там, чтобы добавить, или дайте мне право **Управлять ветками**."
RecapLacks: У меня нет права **{{.Permission}}** в {{.Channel}}.
RecapGrantInChannel: Разрешите мне это в настройках канала, в разделе «Права доступа».
PermissionView: Просмотр канала
PermissionSend: Отправлять сообщения
PermissionSendInThreads: Отправлять сообщения в ветках
RecapLacksRoles: У меня нет права **Управлять ролями**. В настройках сервера, в разделе «Роли», дайте его моей роли или дайте мне роль с ним.
RecapRoleAboveMe: "{{.Role}} не ниже моей высшей роли. В настройках сервера перетащите её ниже моей или дайте мне роль выше."
RecapYouLackRoles: Чтобы выбрать `role`, нужно право «Управлять ролями».
RecapRoleAboveYou: "{{.Role}} не ниже вашей высшей роли, поэтому вы не можете поручить мне её выдавать."
RecapRoleEveryone: Эта роль уже есть у всех. Создайте для чемпиона новую.
RecapRoleManaged: Ролью {{.Role}} управляет интеграция, её нельзя выдать. Создайте для чемпиона новую.
RecapRolePowerful: "{{.Role}} позволяет управлять или модерировать, а такое игра раздавать не должна. Создайте новую роль без прав."
RecapRolesUnread: Discord не прислал роли сервера. Попробуйте чуть позже.
# In the settings
SettingRecap: "Итоги: {{.Value}}"
SettingRecapRole: "Роль чемпиона: {{.Value}}"
RecapIsOff: выключены
RecapChannelGone: "Остановлено: канал удалён."
RecapChannelForbidden: "Остановлено: мне нужно видеть канал и писать в нём."
RecapThreadForbidden: "Остановлено: мне нужно видеть канал и писать в ветках, а для приватной ветки нужно приглашение."
RecapThreadLocked: "Остановлено: ветка заблокирована."
RecapPostRefused: Discord отклонил последний пост, возможно из-за имени.
RecapDamaged: "Остановлено: настройки были повреждены."
RecapRoleGone: "Остановлено: роль удалена."
RecapRoleForbidden: "Остановлено: нужны «Управлять ролями» и роль выше."
RecapRoleGrew: "Остановлено: роль теперь может управлять или модерировать."
RecapTwoFactor: "Остановлено: сервер требует 2FA, и владелец бота должен включить её в своём аккаунте Discord."
RecapChampionAway: "{{.Name}} больше не на сервере и получит роль, если вернётся на этой неделе."
RecapRoleNotBack: Не удалось забрать {{.Role}} у {{.Name}}.
RecapRetries: Я повторяю попытку каждый день или сразу, если снова вызвать `/memory-admin recap`.
RecapResume: Исправьте это и снова вызовите `/memory-admin recap`.
# Descriptions
DescribeRecap: Публиковать лучших за день и чемпиона недели
DescribeRecapChannel: Где публиковать итоги
DescribeRecapRole: Роль для чемпиона недели
DescribeRecapOff: Выключить итоги

# Privacy
PrivacyNotice: |-
  **Что я о вас храню**
  Ваш id в Discord и последнее имя; очки, результаты, рейтинг, серию и титулы на каждом сервере и в личных сообщениях; ваши настройки, личные колоды и прогресс тренировок; ваши игры и гонки; выданную мной роль чемпиона; и кого вы недавно вызывали или с кем играли. Я никогда не читаю ваши сообщения. Администраторы могут выгрузить результаты своего сервера и видят ваш прогресс в его колодах.
  **Экспорт** пришлёт всё это файлом. **Удалить** сотрёт эти данные, уберёт вас из всех таблиц и идущих игр и заберёт эту роль. Сервер, исключивший вас, хранит только ваш id. День или два я храню хеш с ключом, чтобы удаление не давало второй попытки. Отправленные сообщения остаются в Discord, а резервные копии хранят ваши данные, пока их не заменят.
Exported: Вот что я храню о вас.
DeleteAsk: Удалить ваши очки, рейтинги и серию на всех серверах, личные колоды и прогресс тренировок и выйти из текущих игр? Это действие нельзя отменить.
Deleted: Ваши данные удалены. Если сыграете снова, начнёте с чистого листа.
Cancelled: Отменено. Ничего не изменилось.
AnsweredTooSoon: Слишком быстро, поэтому ничего не изменилось. Если вы уверены, нажмите ещё раз.

# Server settings
ServerOnly: Эта команда работает только на сервере.
NotAdmin: Для этого нужно право «Управлять сервером».
SettingsTitle: Настройки этого сервера
SettingsSaved: Сохранено.
SettingsDamaged: Сохранённые настройки были повреждены, поэтому действуют значения по умолчанию.
SettingDelay: "Время показа карт: {{.Value}}"
SettingTimezone: "Часовой пояс: {{.Value}}"
SettingDate: "Сегодняшняя дата здесь: {{.Value}}"
SettingDateMoved: Новый часовой пояс сдвинул дату, поэтому началось новое поле дня.
SettingLanguage: "Язык: {{.Value}}"
SettingDisplay: "Вид: {{.Value}}"
SettingChannels: "Каналы: {{.Value}}"
AsDefault: "{{.Value}} (по умолчанию)"
AnyChannel: все
BadDelay: Укажите время от `100ms` до `1m`, например `3s` или `2.5`, либо `default`.
BadTimezone: Я не знаю такого часового пояса. Выберите пояс из списка, например `Europe/Berlin`.
TooManyChannels: Каналов для игр может быть не больше {{.Max}}. Сначала уберите один из списка.
ChannelNotListed: Этого канала нет в списке. Используйте `add`, чтобы разрешить игры только в выбранных каналах.
ChannelIsCategory: Это категория, в ней нельзя играть. Добавьте её каналы по одному.
ResetAskAll: Сбросить очки, рейтинги и серии **всех** игроков на этом сервере? Это действие нельзя отменить.
ResetAskPlayer: Сбросить очки, рейтинг и серию игрока {{.Name}} на этом сервере? Это действие нельзя отменить.
ResetDoneAll: Таблицы лидеров очищены.
ResetDonePlayer: Результаты этого игрока сброшены.

# Descriptions of commands and options
DescribeMemory: Сыграть в карточную игру Мемори
DescribeStart: Начать игру в этом канале
DescribeSize: Число строк и столбцов поля
DescribeStyle: Что происходит с найденной парой
DescribeFaces: Что изображено на картах
DescribeMode: Кто может играть
DescribeOpponent: Кому бросить вызов
DescribeComputer: Сыграть против компьютера
DescribePick: Открыть одну или две карты
DescribeCard: Строка и столбец, например 2,3, или две карты, например 2,3 1,3
DescribeQuit: Завершить игру или выйти из неё
DescribeBoard: Перенести поле вниз канала
DescribeDaily: Пройти поле дня, видимое только вам
DescribeLeaderboard: Узнать, кто играет лучше всех
DescribeBy: По какому показателю сравнивать
DescribePeriod: За какое время считать
DescribeStats: Посмотреть статистику игрока
DescribePlayer: Чью статистику показать
DescribePrivacy: Посмотреть, экспортировать или удалить свои данные
DescribeHelp: Как играть
DescribeAdmin: Настроить Мемори на этом сервере
DescribeSettings: Показать или изменить настройки
DescribeDelay: Как долго видны карты после промаха, например 3s или default
DescribeTimezone: Часовой пояс для отсчёта дней, недель и месяцев
DescribeLanguage: Язык сообщений, которые видны всем
DescribeServerDisplay: Как выглядят общие игры и игры участников, которые не выбрали вид сами
DescribeChannels: Разрешить игры только в выбранных каналах и их ветках
DescribeAdd: Разрешить игры в этом канале
DescribeRemove: Убрать этот канал из списка
DescribeClear: Снова разрешить игры во всех каналах
DescribeReset: Очистить таблицы лидеров
DescribeResetPlayer: Сбросить результаты только этого игрока

# Names of choices
ChoiceSize:
  one: "{{.Size}} ({{.Count}} пара)"
  few: "{{.Size}} ({{.Count}} пары)"
  many: "{{.Size}} ({{.Count}} пар)"
  other: "{{.Size}} ({{.Count}} пары)"
ChoiceClassic: "Классика: пары остаются открытыми"
ChoiceVanish: "Исчезновение: пары пропадают с поля"
ChoiceLetters: Буквы
ChoiceDigits: Цифры
ChoiceSymbols: Символы
ChoiceEmoji: Эмодзи
ChoiceOpen: "Открытая игра: для всех в канале"
ChoiceSolo: "Соло: только вы против нормы"
ChoiceVersus: "Состязание: от 2 до 6 игроков ходят по очереди"
ChoiceEasy: Лёгкий
ChoiceMedium: Средний
ChoiceHard: Сложный
ChoicePerfect: Идеальный
ChoicePoints: Очки
ChoiceRating: Рейтинг
ChoicePar: Норма
ChoiceStreak: Серия
ChoiceAllTime: За всё время
ChoiceMonth: За этот месяц
ChoiceWeek: За эту неделю
ChoiceAuto: Язык сервера
