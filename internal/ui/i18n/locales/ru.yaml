# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: Русский

LineSecondCard: Теперь выберите вторую карту.
LineMatch: Карты совпали! Вы получаете очко!
LinePoints: "Ваши очки: {{.Points}}"
LineMiss: Карты не совпали! Попробуйте ещё раз!
LineTimedOut: "{{.Name}} не успевает сделать ход."
LineLeft: "{{.Name}} выходит из игры."
LineTurn: "Ход: {{.Name}}"
TurnCount: "Ходов: {{.Turns}}"
MorePlayers: и ещё {{.Number}}
ComputerName: Компьютер ({{.Level}})
Someone: Кто-то
MenuRows: Карты в строках {{.Min}}–{{.Max}}

AllFound:
  one: Все пары найдены за {{.Count}} ход!
  few: Все пары найдены за {{.Count}} хода!
  many: Все пары найдены за {{.Count}} ходов!
  other: Все пары найдены за {{.Count}} хода!
AllFoundPar:
  one: Все пары найдены за {{.Count}} ход, норма — {{.Par}}.
  few: Все пары найдены за {{.Count}} хода, норма — {{.Par}}.
  many: Все пары найдены за {{.Count}} ходов, норма — {{.Par}}.
  other: Все пары найдены за {{.Count}} хода, норма — {{.Par}}.
Flawless: "Ни одной ошибки: все промахи — просто невезение. Даже с идеальной памятью лучше не сыграть."
Stalled: Новые карты давно не открывались, поэтому всё решают очки.
Wins: "{{.Name}} побеждает!"
Draw: Ничья!
Ratings: "Рейтинги: {{.List}}"
QuitBy: "{{.Name}} завершает игру."
TotalPoints: "Всего у вас очков: {{.Points}}"
Goodbye: До встречи!
GameOver: Игра окончена.
Abandoned: Эта игра осталась недоигранной.

Lobby: "{{.Name}} ищет игроков. Лобби закроется {{.When}}."
LobbyPlayers: "Игроки ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} бросает вам вызов в Мемори! Срок вызова истечёт {{.When}}."
Declined: "{{.Name}} отклоняет вызов."
Withdrawn: Игра отменена.
Lapsed: Игра не началась вовремя и была отменена.

DailyTitle: "Мемори: поле дня №{{.Day}}"
DailyResult:
  one: "{{.Count}} ход, норма — {{.Par}}"
  few: "{{.Count}} хода, норма — {{.Par}}"
  many: "{{.Count}} ходов, норма — {{.Par}}"
  other: "{{.Count}} хода, норма — {{.Par}}"
Streak:
  one: "Серия: {{.Count}} день"
  few: "Серия: {{.Count}} дня"
  many: "Серия: {{.Count}} дней"
  other: "Серия: {{.Count}} дня"
DailyKey: 🟩 пара · ⬜ невезение · 🟥 ошибка
DailyDone: "Возвращайтесь завтра: будет новое поле."

ButtonQuit: Выйти
ButtonConfirmQuit: Да, выйти
ButtonKeepPlaying: Продолжить игру
ButtonPlayAgain: Сыграть ещё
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

NoGame: В этом канале нет игры. Начните её командой `/memory start`.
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

StatsTitle: "Статистика: {{.Name}}"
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

Exported: Вот что я храню о вас.
DeleteAsk: Удалить ваши очки, рейтинги и серию на всех серверах и выйти из текущих игр? Это действие нельзя отменить.
Deleted: Ваши данные удалены. Если сыграете снова, начнёте с чистого листа.
Cancelled: Отменено. Ничего не изменилось.

ServerOnly: Эта команда работает только на сервере.
NotAdmin: Для этого нужно право «Управлять сервером».
SettingsTitle: Настройки этого сервера
SettingsSaved: Сохранено.
SettingsDamaged: Сохранённые настройки были повреждены, поэтому действуют значения по умолчанию.
SettingDelay: "Время показа карт: {{.Value}}"
SettingTimezone: "Часовой пояс: {{.Value}}"
SettingLanguage: "Язык: {{.Value}}"
SettingChannels: "Каналы: {{.Value}}"
AsDefault: "{{.Value}} (по умолчанию)"
AnyChannel: все
BadDelay: Укажите время от `100ms` до `1m`, например `3s` или `2.5`, либо `default`.
BadTimezone: Я не знаю такого часового пояса. Выберите пояс из списка, например `Europe/Berlin`.
TooManyChannels: Каналов для игр может быть не больше {{.Max}}. Сначала уберите один из списка.
ChannelNotListed: Этого канала нет в списке. Используйте `add`, чтобы разрешить игры только в выбранных каналах.
ResetAskAll: Сбросить очки, рейтинги и серии **всех** игроков на этом сервере? Это действие нельзя отменить.
ResetAskPlayer: Сбросить очки, рейтинг и серию игрока {{.Name}} на этом сервере? Это действие нельзя отменить.
ResetDoneAll: Таблицы лидеров очищены.
ResetDonePlayer: Результаты этого игрока сброшены.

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
DescribeChannels: Разрешить игры только в выбранных каналах и их ветках
DescribeAdd: Разрешить игры в этом канале
DescribeRemove: Убрать этот канал из списка
DescribeClear: Снова разрешить игры во всех каналах
DescribeReset: Очистить таблицы лидеров
DescribeResetPlayer: Сбросить результаты только этого игрока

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
