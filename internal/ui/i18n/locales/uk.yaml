# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: Українська

LineSecondCard: Тепер виберіть другу картку.
LineMatch: Картки збіглися! Ви отримуєте очко!
LinePoints: "Ваші очки: {{.Points}}"
LineMiss: Картки не збіглися! Спробуйте ще раз!
LineTimedOut: "{{.Name}} не встигає зробити хід."
LineLeft: "{{.Name}} виходить із гри."
LineTurn: "Хід: {{.Name}}"
TurnCount: "Ходів: {{.Turns}}"
MorePlayers: і ще {{.Number}}
ComputerName: Комп’ютер ({{.Level}})
Someone: Хтось
MenuRows: Картки в рядках {{.Min}}–{{.Max}}

AllFound:
  one: Усі пари знайдено за {{.Count}} хід!
  few: Усі пари знайдено за {{.Count}} ходи!
  many: Усі пари знайдено за {{.Count}} ходів!
  other: Усі пари знайдено за {{.Count}} ходу!
AllFoundPar:
  one: Усі пари знайдено за {{.Count}} хід, норма — {{.Par}}.
  few: Усі пари знайдено за {{.Count}} ходи, норма — {{.Par}}.
  many: Усі пари знайдено за {{.Count}} ходів, норма — {{.Par}}.
  other: Усі пари знайдено за {{.Count}} ходу, норма — {{.Par}}.
Flawless: "Жодної помилки: усі промахи — просто невезіння. Навіть з ідеальною пам’яттю краще не зіграти."
Stalled: Нових карток давно не відкривали, тож усе вирішують очки.
Wins: "{{.Name}} перемагає!"
Draw: Нічия!
Ratings: "Рейтинги: {{.List}}"
QuitBy: "{{.Name}} завершує гру."
TotalPoints: "Усього у вас очок: {{.Points}}"
Goodbye: До зустрічі!
GameOver: Гру закінчено.
Abandoned: Цю гру не дограли.

Lobby: "{{.Name}} шукає гравців. Лобі закриється {{.When}}."
LobbyPlayers: "Гравці ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} кидає вам виклик у грі Меморі! Термін виклику спливе {{.When}}."
Declined: "{{.Name}} відхиляє виклик."
Withdrawn: Гру скасовано.
Lapsed: Гра не почалася вчасно, тож її скасовано.

DailyTitle: "Меморі: поле дня №{{.Day}}"
DailyResult:
  one: "{{.Count}} хід, норма — {{.Par}}"
  few: "{{.Count}} ходи, норма — {{.Par}}"
  many: "{{.Count}} ходів, норма — {{.Par}}"
  other: "{{.Count}} ходу, норма — {{.Par}}"
Streak:
  one: "Серія: {{.Count}} день"
  few: "Серія: {{.Count}} дні"
  many: "Серія: {{.Count}} днів"
  other: "Серія: {{.Count}} дня"
DailyKey: 🟩 пара · ⬜ невезіння · 🟥 помилка
DailyDone: "Повертайтеся завтра: буде нове поле."

ButtonQuit: Вийти
ButtonConfirmQuit: Так, вийти
ButtonKeepPlaying: Грати далі
ButtonPlayAgain: Зіграти ще
ButtonJoin: Приєднатися
ButtonLeave: Покинути
ButtonBegin: Почати
ButtonAccept: Прийняти
ButtonDecline: Відхилити
ButtonShare: Поділитися
ButtonPrevious: Назад
ButtonNext: Далі
ButtonExport: Експортувати
ButtonDelete: Видалити
ButtonConfirmDelete: Так, видалити мої дані
ButtonConfirmReset: Так, скинути
ButtonCancel: Скасувати

NoGame: У цьому каналі немає гри. Почніть її командою `/memory start`.
WrongChannel: "На цьому сервері в Меморі грають тут: {{.List}}"
NotBegun: Гра ще не почалася.
AlreadyBegun: Гра вже почалася.
NotYourTurn: Зараз не ваш хід. Зачекайте, ходить {{.Name}}.
ComputersTurn: Зараз не ваш хід. Зачекайте, ходить комп’ютер.
NotPlaying: Ви не берете участі в цій грі.
Revealing: Зачекайте трохи, щоб усі встигли побачити ці дві картки.
FirstCardUp: Картку {{.Card}} вже відкрито, тож виберіть іще лише одну.
SameCard: Це та сама картка двічі. Виберіть іншу другу картку.
Matched: Картка {{.Card}} вже має пару. Виберіть закриту картку.
AlreadySeated: Ви вже приєдналися до цієї гри.
LobbyFull: У цій грі немає вільних місць.
NotYoursToBegin: Почати цю гру може лише {{.Name}}.
TooFewPlayers: Дочекайтеся другого гравця.
AlreadyShared: Ви щойно поділилися тут цим результатом.
Unreadable: Не можу зрозуміти, що це за картка. Укажіть рядок, а потім стовпець, наприклад `2,3`.
Incomplete: Потрібні і рядок, і стовпець картки, наприклад `2,3`.
Lettered: Рядки та стовпці позначено числами, а не літерами. Укажіть рядок, а потім стовпець, наприклад `2,3`.
TooManyCards: За хід можна відкрити лише дві картки, наприклад `2,3 1,3`.
OffBoard: Це за межами поля. Рядки мають номери від 0 до {{.Rows}}, а стовпці — від 0 до {{.Cols}}, наприклад `2,3`.
OpponentAndComputer: "Виберіть щось одне: `opponent` або `computer`."
ModeAndRival: Гра з параметром `opponent` або `computer` відбувається в режимі `versus`, тож `{{.Mode}}` не підходить. Не вказуйте `mode`.
OpponentIsYou: Не можна кинути виклик собі. Спробуйте `mode:solo`.
OpponentIsBot: Не можна кинути виклик боту. Щоб зіграти зі мною, укажіть параметр `computer`.
NobodyHere: У цих особистих повідомленнях більше ніхто не зможе приєднатися. Спробуйте параметр `computer` або зіграйте на сервері чи в групі.
TooFewFaces: У наборі `{{.Faces}}` замало різних значків для поля {{.Size}}. Виберіть менше поле або інший набір.
BadOption: Я не знаю такого значення параметра `{{.Option}}`. Виберіть варіант зі списку.
TooFast: Надто швидко. Зачекайте трохи та спробуйте знову.
Busy: Зараз у мене тут забагато справ. Нічого не змінилося, спробуйте трохи пізніше.
NotSaved: Моє сховище зараз недоступне, тому дію не виконано. Спробуйте трохи пізніше.
Trouble: У мене щось пішло не так. Спробуйте ще раз.
Unknown: Я не знаю такої команди чи кнопки. Перегляньте `/memory help`.


LeaderboardTitle: Таблиця лідерів
LeaderboardEmpty: У цій таблиці лідерів поки нікого немає.
LeaderboardAbsent: "{{.Name}} поки не входить до цієї таблиці лідерів."
LeaderboardPlayers:
  one: "{{.Count}} гравець"
  few: "{{.Count}} гравці"
  many: "{{.Count}} гравців"
  other: "{{.Count}} гравця"
HintPoints: Кожна пара — це очко. Почніть гру командою `/memory start`.
HintRating: Рейтинг залежить від ігор між людьми. Скористайтеся `/memory start` із параметром `mode:versus` або `opponent`.
HintPar:
  one: Середня кількість ходів понад норму в останніх іграх `mode:solo`. Щоб потрапити до таблиці, треба зіграти {{.Count}} гру.
  few: Середня кількість ходів понад норму в останніх іграх `mode:solo`. Щоб потрапити до таблиці, треба зіграти {{.Count}} гри.
  many: Середня кількість ходів понад норму в останніх іграх `mode:solo`. Щоб потрапити до таблиці, треба зіграти {{.Count}} ігор.
  other: Середня кількість ходів понад норму в останніх іграх `mode:solo`. Щоб потрапити до таблиці, треба зіграти {{.Count}} гри.
HintStreak: Дні поспіль із пройденою грою `/memory daily`.
ScorePoints:
  one: "{{.Count}} очко"
  few: "{{.Count}} очки"
  many: "{{.Count}} очок"
  other: "{{.Count}} очка"
ScoreDays:
  one: "{{.Count}} день"
  few: "{{.Count}} дні"
  many: "{{.Count}} днів"
  other: "{{.Count}} дня"
NoSize: "`size` діє лише для таблиць лідерів за очками та за нормою."

StatsTitle: "Статистика: {{.Name}}"
OwnStatsOnly: В особистих повідомленнях можна переглянути лише власну статистику.
StatsTotals: "Ігри: {{.Games}} · Очки: {{.Points}} · Перемоги: {{.Wins}}"
StatsRating: "Рейтинг: {{.Rating}} ({{.Tally}})"
StatsUnrated: "Рейтинг: поки немає"
StatsTally: перемог — {{.Wins}}, нічиїх — {{.Draws}}, поразок — {{.Losses}}
StatsDaily: "Найкраща серія: {{.Best}} · Полів дня: {{.Number}}"
StatsSolo: Соло, у ходах понад норму
StatsSize: "{{.Size}}: рекорд {{.Best}}, у середньому {{.Mean}}, пройдено {{.Finished}}, покинуто {{.Abandoned}}"
StatsComputer: Проти комп’ютера
StatsRecent: Останні соло-ігри, у ходах понад норму, від давніших до новіших

Exported: Ось що я зберігаю про вас.
DeleteAsk: Видалити ваші очки, рейтинги та серію на всіх серверах і вийти з поточних ігор? Цю дію не можна скасувати.
Deleted: Ваші дані видалено. Якщо зіграєте знову, почнете з чистого аркуша.
Cancelled: Скасовано. Нічого не змінилося.

ServerOnly: Ця команда працює лише на сервері.
NotAdmin: Для цього потрібен дозвіл «Керувати сервером».
SettingsTitle: Налаштування цього сервера
SettingsSaved: Збережено.
SettingsDamaged: Збережені налаштування було пошкоджено, тому діють значення за замовчуванням.
SettingDelay: "Час показу карток: {{.Value}}"
SettingTimezone: "Часовий пояс: {{.Value}}"
SettingLanguage: "Мова: {{.Value}}"
SettingChannels: "Канали: {{.Value}}"
AsDefault: "{{.Value}} (за замовчуванням)"
AnyChannel: усі
BadDelay: Укажіть час від `100ms` до `1m`, наприклад `3s` чи `2.5`, або `default`.
BadTimezone: Я не знаю такого часового поясу. Виберіть пояс зі списку, наприклад `Europe/Berlin`.
TooManyChannels: Каналів для ігор може бути щонайбільше {{.Max}}. Спершу приберіть один зі списку.
ChannelNotListed: Цього каналу немає в списку. Скористайтеся `add`, щоб дозволити ігри лише у вибраних каналах.
ResetAskAll: Скинути очки, рейтинги та серії **всіх** гравців на цьому сервері? Цю дію не можна скасувати.
ResetAskPlayer: Скинути очки, рейтинг і серію гравця {{.Name}} на цьому сервері? Цю дію не можна скасувати.
ResetDoneAll: Таблиці лідерів очищено.
ResetDonePlayer: Результати цього гравця скинуто.

DescribeMemory: Зіграти в карткову гру Меморі
DescribeStart: Почати гру в цьому каналі
DescribeSize: Кількість рядків і стовпців поля
DescribeStyle: Що стається зі знайденою парою
DescribeFaces: Що зображено на картках
DescribeMode: Хто може грати
DescribeOpponent: Кому кинути виклик
DescribeComputer: Зіграти проти комп’ютера
DescribePick: Відкрити одну або дві картки
DescribeCard: Рядок і стовпець, як-от 2,3, або дві картки, як-от 2,3 1,3
DescribeQuit: Завершити гру або вийти з неї
DescribeBoard: Перенести поле вниз каналу
DescribeDaily: Пройти поле дня, видиме лише вам
DescribeLeaderboard: Дізнатися, хто грає найкраще
DescribeBy: За яким показником порівнювати
DescribePeriod: За який час рахувати
DescribeStats: Переглянути статистику гравця
DescribePlayer: Чию статистику показати
DescribePrivacy: Переглянути, експортувати або видалити свої дані
DescribeHelp: Як грати
DescribeAdmin: Налаштувати Меморі на цьому сервері
DescribeSettings: Показати або змінити налаштування
DescribeDelay: Як довго видно картки після промаху, як-от 3s або default
DescribeTimezone: Часовий пояс для відліку днів, тижнів і місяців
DescribeLanguage: Мова повідомлень, які бачать усі
DescribeChannels: Дозволити ігри лише у вибраних каналах та їхніх гілках
DescribeAdd: Дозволити ігри в цьому каналі
DescribeRemove: Прибрати цей канал зі списку
DescribeClear: Знову дозволити ігри в усіх каналах
DescribeReset: Очистити таблиці лідерів
DescribeResetPlayer: Скинути результати лише цього гравця

ChoiceSize:
  one: "{{.Size}} ({{.Count}} пара)"
  few: "{{.Size}} ({{.Count}} пари)"
  many: "{{.Size}} ({{.Count}} пар)"
  other: "{{.Size}} ({{.Count}} пари)"
ChoiceClassic: "Класика: пари лишаються відкритими"
ChoiceVanish: "Зникнення: пари зникають із поля"
ChoiceLetters: Літери
ChoiceDigits: Цифри
ChoiceSymbols: Символи
ChoiceEmoji: Емодзі
ChoiceOpen: "Відкрита гра: для всіх у каналі"
ChoiceSolo: "Соло: лише ви проти норми"
ChoiceVersus: "Змагання: від 2 до 6 гравців ходять по черзі"
ChoiceEasy: Легкий
ChoiceMedium: Середній
ChoiceHard: Складний
ChoicePerfect: Ідеальний
ChoicePoints: Очки
ChoiceRating: Рейтинг
ChoicePar: Норма
ChoiceStreak: Серія
ChoiceAllTime: За весь час
ChoiceMonth: За цей місяць
ChoiceWeek: За цей тиждень
ChoiceAuto: Мова сервера
