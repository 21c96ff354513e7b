# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: Українська

# The board
LinePressOrType: Натисніть картку або введіть
LineChooseOrType: Оберіть картку або введіть
LineHowToType: "`/memory pick 2,3` (ряд, стовпець)"
LineDeadline: Кінець ходу {{.When}}.
LineFound: "{{.Name}}: є пара!"
LineMissed: Не пара.
LineDropped: "{{.Name}} вибуває."
LineQuitAsk: "{{.Name}}, справді вийти?"
ModeOpen: Відкрита гра
ModeSolo: Одиночна гра
ModeVersus: Двобій
ModeDaily: Поле дня
Computer: Комп’ютер
LineSecondCard: Тепер виберіть другу картку.
LinePickCard: Виберіть картку.
LineTimed: Час іде з першої картки.
LineMatch: Пара! Ви отримуєте очко!
LinePoints: "Ваші очки: {{.Points}}"
LineMiss: Не пара! Спробуйте ще!
LineTimedOut: "{{.Name}}: час вийшов."
LineLeft: "{{.Name}} виходить із гри."
LineTurn: "Хід: {{.Name}}"
TurnCount: "Ходів: {{.Turns}}"
MorePlayers: і ще {{.Number}}
ComputerName: Комп’ютер ({{.Level}})
Someone: Хтось
MenuRows: Картки в рядках {{.Min}}–{{.Max}}

# The end of a game
AllFound:
  one: Усі пари знайдено за {{.Count}} хід!
  few: Усі пари знайдено за {{.Count}} ходи!
  many: Усі пари знайдено за {{.Count}} ходів!
  other: Усі пари знайдено за {{.Count}} ходу!
Turns:
  one: "{{.Count}} хід"
  few: "{{.Count}} ходи"
  many: "{{.Count}} ходів"
  other: "{{.Count}} ходу"
AtPar: Норма! Нічого не забуто.
OverPar:
  one: "{{.Count}} хід понад норму ({{.Par}})"
  few: "{{.Count}} ходи понад норму ({{.Par}})"
  many: "{{.Count}} ходів понад норму ({{.Par}})"
  other: "{{.Count}} ходу понад норму ({{.Par}})"
ParMeans: Норма — ходи за ідеальної пам’яті.
MarksKey: 🟩 пара · ⬜ невезіння
MarksKeySlip: "🟥 помилка: забута картка"
LastPair: "Остання пара: {{.Text}}"
SlipsAndLuck: "Помилки (забута картка або час вийшов): {{.Slips}} · Невезіння (дві нові картки): {{.Unlucky}}"
Forfeited: Усі інші вийшли з гри.
NoContest: Ніхто не відкрив жодної картки, тож гра не зараховується.
RatingsUnmoved: Ігри з одним суперником за добу важать дедалі менше, а після трьох не рахуються.
Stalled: Нових карток давно не відкривали, тож усе вирішують очки.
Wins: "{{.Name}} перемагає!"
Draw: Нічия!
Ratings: "Рейтинги: {{.List}}"
QuitBy: "{{.Name}} завершує гру."
TotalPoints: "Усього у вас очок: {{.Points}}"
Goodbye: До зустрічі!
GameOver: Гру закінчено.
Abandoned: Цю гру не дограли.

# Lobbies and challenges
Lobby: "{{.Name}} шукає гравців. Лобі закриється {{.When}}."
LobbyPlayers: "Гравці ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} кидає вам виклик у грі Меморі! Термін виклику спливе {{.When}}."
Declined: "{{.Name}} відхиляє виклик."
Withdrawn: Гру скасовано.
Lapsed: Гра не почалася вчасно, тож її скасовано.

# The daily board
DailyTitle: "Меморі: поле дня №{{.Day}}"
Streak:
  one: "Серія: {{.Count}} день"
  few: "Серія: {{.Count}} дні"
  many: "Серія: {{.Count}} днів"
  other: "Серія: {{.Count}} дня"
DailyDone: Завтра буде нове поле.
DailyNextReady: "Почався новий день, і наступне поле вже чекає: `/memory daily`."
DailyWaits: День цього поля на цьому сервері ще не почався. Тут його буде зараховано {{.When}}.
DailyUsed: "Ви вже використали спробу на сьогоднішньому полі. Повертайтеся завтра: буде нове."

# Races
ModeRace: Перегони
RaceTitle: Перегони Memory
RaceRound: Раунд {{.Number}}
RaceRules: У всіх одна спроба й ті самі картки. Перемагає той, у кого більше пар, далі — менше ходів, далі — менший час.
RaceOver: Ці перегони завершено.
RaceEmpty: Ніхто не посів місця.
RaceTotals:
  one: Підсумок за {{.Count}} раунд
  few: Підсумок за {{.Count}} раунди
  many: Підсумок за {{.Count}} раундів
  other: Підсумок за {{.Count}} раунди
RaceNextUntil: Наступний раунд можна почати до {{.Time}}.
LineRaceEnds: Фініш {{.When}}.
LineRacePlace: №{{.Number}} · кінець {{.When}}
RacePlaceSoFar: "Ваше місце зараз: {{.Number}}"
LineRaceUnranked: Тут ви поза заліком.
RaceFinalPlace: "Ваше підсумкове місце: {{.Number}}"
RaceYourPlace: "Ваше місце в цьому раунді: {{.Number}} з {{.Max}}"
RaceYourTotal: "Ваше місце за всі раунди: {{.Number}} ({{.Score}})"
RaceNoPlace: У цьому раунді ви не маєте місця.
RaceRunning: У цьому каналі тривають перегони.
RaceFull: У цих перегонах немає вільних місць.
RaceTryUsed: Ви вже використали спробу в цьому раунді.
RaceEndAsk: Завершити цей раунд зараз для всіх, хто грає?
RaceEnded: Ви завершили раунд.
RaceNotKept: Результати тих перегонів більше не зберігаються.
RoundDealt: Наступний раунд уже розпочато.
NotYourRace: Завершити перегони чи почати наступний раунд може лише {{.Name}} або учасник із дозволом «Керувати повідомленнями».
AdviseJoinRace: "Приєднуйтеся до поточних перегонів: `/memory race`."
BadDuration: Укажіть час від `10s` до `10m`, наприклад `90s` або `3m`. Саме число означає секунди.
ButtonPlay: Грати
ButtonEndRace: Завершити
ButtonConfirmEndRace: Так, завершити
ButtonKeepRacing: Нехай перегони тривають
ButtonNextRound: Наступний раунд
ButtonMyPlace: Моє місце
DescribeRace: Перегони для всього каналу на особистих полях
DescribeDuration: Тривалість перегонів, від 10s до 10m. Типово 3m

# Buttons
ButtonQuit: Вийти
ButtonConfirmQuit: Так, вийти
ButtonKeepPlaying: Грати далі
ButtonPlayAgain: Зіграти ще
ButtonPlayPrivately: Особиста гра
ButtonCardsAlone: Лише картки
ButtonShowGrid: Показати сітку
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

# Refusals
NoGame: У цьому каналі немає гри. Почніть її командою `/memory start`.
BusyGame: Тут триває гра, її почав(-ла) {{.Name}}.
BusyLobby: Тут відкрито лобі, його створив(-ла) {{.Name}}.
BusyLobbyUntil: Воно закриється {{.When}}.
GameEnded: Ця гра завершилася або йде не в цьому каналі.
NotYours: Ви не можете завершити цю гру.
QuitAnother: Так завершиться інша гра ({{.Value}}), а не та, у яку ви щойно грали. Якщо ви цього хочете, введіть `/memory quit` ще раз.
ChallengePending: Гра тут не почалася. Виклик чекає, доки його прийме {{.Name}}.
OnlyInvited: Прийняти цей виклик може лише {{.Name}}.
NotRivals: Це реванш двох інших гравців.
NobodySees: Цей сервер показує мої відповіді лише вам, тож ніхто не приєднається. Грайте самі чи з `computer` або попросіть адміністратора додати мене.
AdvisePick: Продовжуйте через `/memory pick` або знайдіть її через `/memory board`.
AdviseJoin: Знайдіть його через `/memory board` і натисніть «Приєднатися».
AdviseQuit: Завершити можна через `/memory quit`.
AdviseForfeit: Здатися можна через `/memory quit`.
AdviseWait: Її може завершити учасник із дозволом «Керувати повідомленнями», а {{.When}} і будь-хто, якщо ніхто не походить.
AdviseStart: "Почніть нову: `/memory start`."
AdviseCurrent: Поточну можна знайти через `/memory board`.
AdviseDaily: "Сьогоднішнє поле: `/memory daily`."
SavedByNewer: Потрібні дані зберегла моя новіша версія, і я їх не чіпаю. Попросіть власника бота оновити мене.
DiscordRefused: Discord не дав мені це показати, можливо через автомодерацію сервера.
DiscordMalformed: Discord не прийняв мою відповідь. Це моя помилка, повідомте про неї власника бота.
FileRefused: Discord не дав мені прикріпити тут файл. Спробуйте там, де я маю дозвіл «Прикріплювати файли».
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


# Help
HelpRules: "**Memory**: відкривайте по дві картки за хід. Пара дає очко. Інакше картки закриються, тож запам’ятовуйте!"
HelpStart: соло, двобій, колоди
HelpPick: "ряд, стовпець: `2,3`"
HelpDaily: одна спроба на день
HelpRace: усі разом
HelpPractice: вивчити колоду
HelpPreferences: вигляд гри
HelpPrivacy: ваші дані
ButtonStart: Почати гру

# Private boards, and playing by ear
DescribePrivate: "Поле лише для вас: самотужки або з комп’ютером"
DescribePreferences: Показати чи змінити вигляд ваших ігор
DescribeDisplay: Сітка з кнопками, лише картки або слова для читача екрана
ChoiceBoard: "Поле: сітка з кнопками"
ChoiceCards: "Лише картки: кнопки з малюнками"
ChoiceWords: "Слова: для читача екрана"
ChoiceAsServer: Як обрано на кожному сервері
DisplayIsBoard: У ваших особистих іграх над кнопками є сітка. Щоб лишилися тільки картки з малюнками, оберіть `display:cards`, а для читача екрана — `display:words`.
DisplayIsCards: У ваших особистих іграх видно лише картки. Для сітки оберіть `display:board`, а для читача екрана — `display:words`.
DisplayIsWords: "Ваші ігри описуються словами. Грайте у своєму темпі: `/memory start private:true` або `/memory daily`. Поточна гра зміниться з наступною введеною командою, наприклад `/memory board`."
PrivateAlone: Особисте поле бачите лише ви, тож ніхто інший на ньому не зіграє. Приберіть `mode` і `opponent` або `private`.
BusyPrivate: У вас тут триває особиста гра.
AdvisePrivate: "Тут можна грати самотужки: `/memory start private:true`."
NobodySeesTyped: Цей сервер показує мої відповіді лише вам, тож користуйтеся кнопками поля.
LineQuitOneTry: Вийти? Спроба лише одна.
LineFaceDown: "Закриті:"
LinePairsLeft:
  one: Лишилася {{.Count}} пара
  few: Лишилося {{.Count}} пари
  many: Лишилося {{.Count}} пар
  other: Лишилося {{.Count}} пари
WordsNewBoard: "Нове поле. Рядів: {{.Rows}}, стовпців: {{.Cols}}, лік від 0. Натисніть картку або введіть `/memory pick 2,3`: ряд 2, стовпець 3."
WordsYou: Ви відкрили {{.Cards}}.
WordsComputer: Комп’ютер відкрив {{.Cards}}.
WordsFaceAt: "{{.Face}} на {{.Card}}"
WordsAnd: "{{.First}} і {{.Second}}"
WordsPair: Пара!
WordsYourTurn: Ваш хід.
WordsScore: У вас {{.Points}}, у комп’ютера {{.Number}}.
WordsFaceDown: "Закриті: {{.List}}."
WordsRow: "ряд {{.Number}}: {{.List}}"
WordsWholeRow: увесь ряд {{.Number}}

# Decks
DeckUnknown: Тут немає колоди {{.Name}}. Оберіть зі списку.
DeckGone: Цю колоду вже вилучено або змінено.
DeckGoneSince: Колоду {{.Name}} уже вилучено. Виберіть інші картки для нової гри чи перегонів.
DeckDamaged: Збережену колоду {{.Name}} пошкоджено. Її автор може додати її знову.
DeckAndFaces: Оберіть або `deck`, або `faces`.
DeckTooSmall: "Для поля {{.Size}} потрібно пар без спільних сторін: {{.Min}}, а в колоді їх лише {{.Number}}."
DeckMissed: Знайдені не одразу
DeckNeverFound: Не знайдені
DeckMore: "… і ще {{.Number}}"
DeckPairs:
  one: "{{.Count}} пара"
  few: "{{.Count}} пари"
  many: "{{.Count}} пар"
  other: "{{.Count}} пари"
DeckAdded: "Додано колоду {{.Name}}: {{.Value}}, для полів до {{.Size}}. Грайте через `/memory start` з параметром `deck`."
DeckAddedOwn: "Додано колоду {{.Name}}: {{.Value}}, для полів до {{.Size}}. Вчіть її через `/memory practice` або грайте через `/memory start private:true` з параметром `deck`."
DeckOwnInPublic: "{{.Name}} — ваша особиста колода, тож на сервері її можете бачити лише ви. Скористайтеся `/memory start private:true` або `/memory practice`."
DeckOfAnother: Це особиста колода іншого гравця, і роздати її може лише він.
DeckListTitleOwn: Ваші колоди ({{.Number}}/{{.Max}})
DeckListEmptyOwn: Ви ще не маєте власних колод. Створіть колоду через `/memory deck add`.
DeckTooManyOwn: Ви можете мати щонайбільше {{.Max}} власних колод. Спершу вилучіть одну.
DeckOwnFull: Ваші колоди разом можуть займати {{.Max}} МБ. Вилучіть одну або візьміть менший файл.
DeckReplaceAsk: Колода {{.Name}} уже є ({{.Old}}). Замінити її цією ({{.New}})?
DeckReplaced: Колоду {{.Name}} замінено. Тепер у ній {{.Value}}.
DeckKept: "Колода {{.Name}} лишилася без змін: {{.Value}}."
DeckRemoveAsk: Вилучити {{.Name}} ({{.Value}})? Поточні ігри триватимуть. Це не можна скасувати.
DeckRemoved: Колоду {{.Name}} вилучено.
DeckExported: "Ось {{.Name}}: {{.Value}}."
DeckListTitle: Колоди цього сервера ({{.Number}}/{{.Max}})
DeckListEmpty: Сервер ще не має власних колод. Створіть колоду через `/memory-admin deck add`.
DeckListBuiltIn: "Вбудовані: {{.List}}"
DeckFirstPairs: Перші пари, як я їх прочитав
DeckLeftOut: Пропущено
DeckCheck: Залишено, але перевірте
DeckLine: "Рядок {{.Number}}, {{.Cause}}: {{.Text}}"
DeckLineTitle: назва
DeckLineHeader: заголовок
DeckLineComment: коментар
DeckLineNoText: сторона без тексту
DeckLineLongFace: сторона довша за {{.Max}} символів
DeckLineRepeated: така пара вже була
DeckLineBadQuotes: не закрито лапки
DeckLineExtraCell: зайвий роздільник
DeckLineOneFace: одна сторона, парна сама собі
DeckLineProse: не частина списку
DeckLineNoPartner: лише одна сторона
DeckHiddenSheet: "Прихований аркуш: {{.Text}}"
DeckLessons: "Уроки ({{.Number}}): {{.List}}"
DeckColumnsLeftOut: "Пропущено стовпці: {{.List}}"
DeckLinesLeftOut: "Пропущено рядків: {{.Number}}"
DeckMediaDropped: Зображення та звуки пропущено.
DeckSharedTitle: Пари зі спільною стороною
DeckShared: "Рядки {{.List}}: {{.Face}}"
DeckSaved: Колоду {{.Name}} збережено. У ній {{.Value}}.
DeckServerFull: Колоди сервера вміщують разом {{.Max}} МБ пар. Спершу вилучіть одну.
DeckTooLarge: Файл може мати щонайбільше {{.Max}} МБ. Поділіть його або експортуйте без медіафайлів.
DeckUnpacksTooLarge: Після розпакування цей файл перевищує {{.Max}} МБ або не вміщується в колоду. Залиште тільки сторони карток.
DeckOtherFormat: Я читаю текст, книги .xlsx без пароля та пакунки Anki. Збережіть цей файл як .xlsx або «CSV UTF-8».
DeckFileDamaged: Цей файл пошкоджено або обрізано. Збережіть або експортуйте його знову.
# The question about a file that could be read in more than one way
DeckAsk: Колоду {{.Name}} ({{.Value}}) ще не збережено. Усе правильно?
DeckDoubtColumns: Сторони карток можуть бути в інших стовпцях.
DeckDoubtHeader: "Рядок {{.Number}} може бути заголовком або парою: {{.Text}}"
DeckDoubtSeparator: "Рядок {{.Number}} можна поділити інакше: {{.Text}}"
DeckDoubtLone: "У рядку {{.Number}} лише одна сторона: {{.Text}}"
DeckDoubtNumbers: "Число в рядку {{.Number}} може бути частиною картки: {{.Text}}"
DeckDoubtAlike: Кожен рядок став би парою сам собі.
DeckDoubtLeftOut: "Пропущено багато рядків, наприклад рядок {{.Number}}: {{.Text}}"
# Its menus and buttons
DeckFirstFace: "Перша сторона: стовпець {{.Value}}"
DeckSecondFace: "Друга сторона: стовпець {{.Value}}"
DeckSplitAt: Ділити за {{.Text}} як у {{.Value}}
DeckSplitTab: Ділити за табуляцією
DeckSplitSpace: Ділити за пробілом
DeckSplitGap: Ділити за широкими проміжками
DeckSplitFirstComma: Ділити лише за першою комою
DeckSplitLines: Сторони чергуються по рядках
DeckSplitNone: Кожен рядок — пара сам собі
DeckLoneItself: Одна сторона — пара сама собі
DeckLoneHeading: Одна сторона — назва уроку
DeckLoneContinues: Одна сторона — частина рядка вище
DeckLoneSkipped: Одна сторона — пропустити
ButtonHeader: Шапка
ButtonNumbers: Числа
ButtonSave: Зберегти
DeckNotStored: Нічого не збережено.
DeckBadName: "Довжина назви колоди: від 1 до {{.Max}} символів."
DeckNameTaken: Назва {{.Name}} вбудована. Оберіть іншу.
DeckNotOwn: "{{.Name}} — вбудована колода, її не можна вилучити."
DeckTooMany: На сервері може бути щонайбільше {{.Max}} колод. Спершу вилучіть одну.
DeckNoRoom: Місце, яке власник бота відвів для таких колод, закінчилося. Вилучіть колоду або попросіть його збільшити `deck_storage`.
DeckLapsed: Це завантаження більше не чекає на підтвердження. Воно зникає за годину або коли колода змінюється. Щоб використати його, додайте знову.
DeckTooManyPairs: У колоді може бути щонайбільше {{.Max}} пар. Поділіть її.
DeckNotUnicode: Рядок {{.Number}} не в UTF-8. Збережіть файл як «CSV UTF-8».
DeckBadHeader: У рядку {{.Number}} заголовка Anki невідоме мені значення.
DeckOneLine: Усі картки в одному рядку. Експортуйте кожну з нового рядка.
DeckBadColumns: Укажіть у `columns` два різні числа, наприклад `1,3`.
DeckNoSuchColumn: У стовпці {{.Number}} нічого немає.
DeckNoPairs: Я не знайшов пар. Пишіть по одній у рядку, наприклад `der Hund = dog`.
DeckNoDownload: Не вдалося отримати файл із Discord. Прикріпіть його знову.
DeckFormTooLate: Я не встиг відкрити форму. Спробуйте ще раз.
SettingSize: "Розмір поля: {{.Value}}"
SettingDeck: "Колода: {{.Value}}"
SettingDeckGone: "{{.Name}} (вилучена, роздаються літери)"
SettingSizeUnfilled: "{{.Size}}, бо в колоді замало пар для {{.Value}}"
ButtonConfirmReplace: Так, замінити
ButtonConfirmRemove: Так, вилучити
# The form
DeckFormTitle: Нова колода
DeckFormLabel: По одній парі в рядку
DeckFormHint: Введіть пари через = або вставте з таблиці. Рядок на зразок «# Тиждень 1» починає урок.
# Descriptions
DescribeDeck: Грати колодою слів або картинок
DescribeDecks: Власні картки цього сервера
DescribeDeckAdd: Створити колоду з файлу або у формі
DescribeDeckList: Показати колоди
DescribeDeckExport: Завантажити колоду в CSV
DescribeDeckRemove: Вилучити колоду
DescribeDeckName: Назва колоди
DescribeDeckFile: Список, CSV, книга Excel або експорт з Anki чи Quizlet
DescribeDeckColumns: Стовпці зі сторонами карток, наприклад 1,3
DescribeDefaultSize: Розмір, коли його не обрано
DescribeDefaultDeck: Колода, коли її не обрано, або default

# Lessons
LessonUnknown: У колоді {{.Name}} немає уроку {{.Lesson}}. Оберіть зі списку.
LessonsNone: У колоді {{.Name}} немає уроків, тож не вказуйте `lesson`.
LessonGone: Цей урок колоди {{.Name}} перейменовано або вилучено.
LessonNeedsDeck: "`lesson` — це частина колоди, тож оберіть також `deck`."
LessonTooSmall: "Для поля {{.Size}} потрібно пар без спільних сторін: {{.Min}}, а в уроці їх лише {{.Number}}."
LessonNone: без уроку
SettingLesson: "Урок: {{.Value}}"
SettingLessonGone: "{{.Name}} (вилучений, роздається вся колода)"

# Editing a deck
DeckEditHint: Змінюйте, додавайте або видаляйте рядки. Рядок на зразок «# Тиждень 1» починає урок.
DeckNotEditable: "{{.Name}} — вбудована колода, її не можна змінити. Експортуйте її та додайте свою версію під іншою назвою."
DeckEditTooLong: "{{.Name}} не вміщується у форму. Межа символів: {{.Max}}."
DeckEditByLesson: Укажіть `lesson`, щоб редагувати по одному уроку.
DeckEditByFile: Можна також викликати `{{.Command}} export`, змінити файл і передати його в `{{.Command}} add` під тією самою назвою. Прогрес тренувань збережеться.
DeckEditAsk: Зберегти ці зміни в колоді {{.Name}}?
DeckEditSame: У колоді {{.Name}} нічого не змінилося.
DeckEditLapsed: Ця правка більше не очікує збереження. Внесіть її знову.
DeckEditOvertaken: Колоду {{.Name}} змінили, поки ваша форма була відкрита, тож нічого не збережено. Ваш текст у вкладенні.
DeckEditAdded: Додано ({{.Number}})
DeckEditChanged: Змінено ({{.Number}})
DeckEditRemoved: Вилучено ({{.Number}})
DeckEditOrder: Змінюється лише порядок пар.
# Descriptions
DescribeOwnDecks: Ваші особисті картки
DescribeDeckEdit: Змінити колоду у формі
DescribeLesson: Лише цей урок колоди
DescribeDefaultLesson: Урок цієї колоди або default для всієї колоди

# Practice
PracticeTitle: Тренування
LineOneEachSide: По одній зліва і справа.
LineNowRight: Тепер її пару праворуч.
LineNowLeft: Тепер її пару ліворуч.
LineRight: Правильно!
LineWrong: Не пара. Ще раз.
LineCleared: Поле пройдено!
PracticeDue: "Повторити: {{.Number}}"
PracticeNew: "Нових на сьогодні: {{.Number}}"
PracticeKnown: "Вивчено: {{.Number}} з {{.Max}}"
PracticeSeen: "Траплялося: {{.Number}}"
PracticeDone: На сьогодні все.
PracticeNextDue: Наступне повторення {{.When}}.
PracticeWatched: Адміністратори сервера бачать ваш прогрес у цій колоді.
PracticeEnded: Це тренування закінчилося.
PracticeWhich: Оберіть `deck` для тренування, наприклад `flags`, або створіть власну колоду через `/memory deck add`.
PracticeDeckGone: Колоду {{.Name}} вилучено, або вона не ваша. Оберіть іншу через `/memory practice`.
PracticeAlike: У кожній парі {{.Name}} обидві сторони однакові, тож учити нічого. Грайте через `/memory start` або оберіть колоду на зразок `flags`.
ButtonStop: Стоп
ButtonGoOn: Продовжити
ButtonMoreNew: Ще нові пари
ButtonPractiseThese: Потренувати їх
WordsPracticeBoard: Натисніть запитання, а потім відповідь на нього. Одна відповідь зайва.
WordsRight: "Правильно: {{.First}} і {{.Second}} — пара."
WordsWrong: "Неправильно: {{.First}} і {{.Second}} — не пара."
WordsChosePrompt: Ви обрали {{.Face}}. Тепер натисніть відповідь.
WordsChoseAnswer: Ви обрали {{.Face}}. Тепер натисніть запитання.
WordsPrompts: "Запитання: {{.List}}."
WordsAnswers: "Відповіді: {{.List}}."
WordsPrompt: "Запитання: {{.Face}}"
WordsAnswer: "Відповідь: {{.Face}}"
# The report for a teacher
ReportBuiltIn: "{{.Name}} — вбудована колода. Звіт є лише для власних колод сервера."
ReportNone: Цю колоду ще ніхто не вчив. Учасники можуть почати через `/memory practice`.
ReportThisWeek: "Тренувалися цього тижня: {{.Number}} з {{.Max}}"
ReportMostMissed: Найчастіші помилки
ReportSpread: Учасники за відсотком вивченого
# Descriptions
DescribePractice: Вчити колоду приватно. Пари з помилками повертаються
DescribePracticeDeck: Яку колоду вчити. Типово останню
DescribeReport: Переглянути прогрес учасників у колоді

# Events
EventRound: Раунд {{.Number}} з {{.Max}}
EventRoundOver: Цей раунд завершено.
EventNextRound: "Наступний раунд: {{.When}}"
EventPodium: Підсумкові місця
EventTieBreak: За рівності очок вирішує місце в останньому раунді.
EventScored: Місця дають очки в `/memory leaderboard by:events`.
HintEvents: Підсумкове місце в події цього сервера дає 10, 8, 6, 5, 4, 3, 2 або 1.
EventAdded: Подію заплановано.
EventRounds:
  one: "{{.Count}} раунд по {{.Length}}"
  few: "{{.Count}} раунди по {{.Length}}"
  many: "{{.Count}} раундів по {{.Length}}"
  other: "{{.Count}} раунду по {{.Length}}"
EventZone: Показано за вашим часом. `when` я читаю в поясі сервера, `{{.Zone}}`; його змінює `/memory-admin settings`.
EventsNone: На цьому сервері немає подій. Додайте через `/memory-admin event add`.
EventRunning: Триває зараз
EventRemoveAsk: "{{.Name}} триває зараз. Завершити для всіх, хто грає, і видалити?"
EventRemoved: Подію {{.Name}} видалено.
EventUnknown: На цьому сервері немає такої події. `/memory-admin event list` покаже всі.
EventNameTaken: Подія з назвою {{.Name}} уже є. Спершу видаліть її або оберіть іншу назву.
EventsFull: Подій на сервері може бути щонайбільше {{.Max}}. Спершу видаліть одну.
EventBadName: Назва події має містити від 1 до {{.Max}} символів.
EventBadRounds: Укажіть `rounds` від 1 до {{.Max}}.
EventBadDuration: Укажіть час від `10s` до `7d`, наприклад `3m`, `2h` або `5d`. Саме число означає секунди.
EventOverlaps: З перервами це триватиме `{{.Length}}` і накладеться на наступний старт. Зменште `duration` чи `rounds` або збільште `every`.
EventRoleEveryone: Я ніколи не згадую всіх. Оберіть роль для тих, хто хоче сповіщень.
EventRoleNotYours: Роль {{.Role}} не можна згадувати, а вам там бракує дозволу **Згадувати всіх**. У налаштуваннях сервера, у розділі «Ролі», дозвольте всім її згадувати.
EventRoleNotMine: Роль {{.Role}} не можна згадувати, а мені бракує дозволу **Згадувати всіх** у {{.Channel}}. Надайте його мені або дозвольте всім згадувати цю роль.
EventPaused: "Призупинено: останні {{.Number}} рази ніхто не грав."
EventMissed: "Минулого разу пропущено: я спізнився на понад годину."
EventChannelGone: "Минулого разу не вийшло: канал видалено."
EventForbidden: "Минулого разу не вийшло: мені не можна там читати чи писати."
EventThreadLocked: "Минулого разу не вийшло: гілку заблоковано."
EventRefused: "Минулого разу не вийшло: Discord відхилив допис, можливо через назву."
EventBarred: "Минулого разу не вийшло: `/memory-admin channels` виключає цей канал."
EventNoDeck: "Минулого разу не вийшло: колоди чи уроку немає або в них мало карт."
ButtonResumeEvent: Відновити {{.Name}}
WhenUnread: Не розумію «{{.Word}}». Спробуйте `у п’ятницю о 19:00` або `15 січня 19:00`.
WhenDayOrMonth: У `{{.Date}}` місяцем може бути будь-яке з чисел. Назвіть місяць, наприклад `15 січня`.
WhenMorningOrEvening: Це може бути `{{.Morning}}` або `{{.Evening}}`. Напишіть одне з двох.
WhenNoDate: Такої дати немає. Напишіть її як `15.01.2027`.
WhenNoTime: Додайте час, наприклад `19:00`.
WhenBadTime: Такого часу немає. Напишіть його як `19:00`.
WhenPast: У часовому поясі сервера цей час уже минув.
WhenTooFar: До цього понад два роки.
WhenOtherWeekday: "`{{.Date}}` — це {{.Weekday}}. Виправте дату або день тижня."
WhenOtherRepeat: У `when` і `every` вказано різну частоту повтору.
WhenWhichRepeat: Як часто це повторювати? Виберіть в `every`.
WhenMonthlyWeekday: "Щомісячна подія прив’язана до дати, а не до дня тижня. Укажіть дату: `15 січня 19:00`."
WordsWeekdays: понеділок/понеділка/понеділках/пн, вівторок/вівторка/вівторках/вт, середа/середу/середи/середах/ср, четвер/четверга/четвергах/чт, п’ятниця/п’ятницю/п’ятниці/п’ятницях/пʼятниця/пʼятницю/пʼятниці/пʼятницях/пятниця/пятницю/пятниці/пт, субота/суботу/суботи/суботах/сб, неділя/неділю/неділі/неділях/нд
WordsMonths: січень/січня, лютий/лютого, березень/березня, квітень/квітня, травень/травня, червень/червня, липень/липня, серпень/серпня, вересень/вересня, жовтень/жовтня, листопад/листопада, грудень/грудня
WordsToday: сьогодні
WordsTomorrow: завтра
WordsNow: зараз
WordsNext: найближчий/найближчу/найближчого/найближчої
WordsMorning: ранку/ранок/вранці/уранці/зранку
WordsAfternoon: по обіді/після обіду/пополудні
WordsNight: вечора/вечір/ввечері/увечері
WordsTonight: сьогодні ввечері
WordsEach: кожен/кожний/кожну/кожного/кожної/по
WordsDaily: щодня/щоденно/кожен день/кожний день
WordsWeekly: щотижня/кожен тиждень/кожного тижня
WordsMonthly: щомісяця/кожен місяць/кожного місяця
WordsFiller: о/об/у/в/з/на/цей/цю/цього/цієї/год/годині/година/й/ій/го/р/дня/вдень
DescribeEvent: Ігрові вечори й домашні завдання за розкладом
DescribeEventAdd: Призначити перегони на заданий час
DescribeEventList: Показати події цього сервера
DescribeEventRemove: Видалити подію
DescribeEventName: Назва події
DescribeEventChannel: Де її публікувати
DescribeEventWhen: У поясі сервера, наприклад 19:00, у п’ятницю о 19:00 або 15 січня 19:00
DescribeEventEvery: Як часто повторювати. Типово ніколи
DescribeEventRounds: Скільки раундів поспіль. Типово 1
DescribeEventDuration: Тривалість раунду, від 10s до 7d. Типово 3m
DescribeEventRole: Роль, яку згадати на старті
ChoiceEvents: Події
ChoiceEveryDay: Щодня
ChoiceEveryWeek: Щотижня
ChoiceEveryMonth: Щомісяця

# Leaderboards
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

# Stats
StatsTitle: "Статистика: {{.Name}}"
StatsNone: Тут ще не було ігор.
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

# The league, and past periods
HintLeague: Кожне `/memory daily`, завершене до півночі, дає 10 очок за норму, на одне менше за кожен зайвий хід, але не менше 1. За рівності перемагає той, хто швидший.
HintDailyBoard: Ходи понад норму в `/memory daily`. За рівності перемагає той, хто швидший.
LeaderboardWasEmpty: У цій таблиці нікого не було.
LeaderboardWasAbsent: "{{.Name}}: немає в цій таблиці."
NoSuchPeriod: Ця таблиця не має такого `period`. Тижні й місяці — для очок, ліги й подій, учора — для поля дня.
LeagueEarned: "Ліга: +{{.Number}}"
LeagueMeans: "Ліга підсумовує поля дня: 10 очок за норму, на 1 менше за кожен зайвий хід."
LeagueLate: Завершено після півночі, тож без очок у лізі.
PeriodToday: Сьогодні
StatsTitles: "Титули ліги: за тиждень {{.Weeks}}, за місяць {{.Months}}"
# Names of choices
ChoiceLeague: Ліга
ChoiceDailyBoard: Поле дня
ChoiceLastMonth: Минулий місяць
ChoiceLastWeek: Минулий тиждень
ChoiceYesterday: Учора

# Exclusion, export and usage
Excluded: "{{.Name}} більше не з’явиться в таблицях, на п’єдесталах і в підсумках цього сервера. Грати можна, результати зберігаються. Щоб повернути, викличте цю команду з `undo:true`."
ExclusionUndone: "{{.Name}} знову в заліку, результати знову враховуються."
NotExcluded: "{{.Name}} тут і так у заліку, нічого не змінилося."
ScoresExported: Ось результати сервера, по рядку на гравця.
ScoresTooLarge: Результати завеликі для вкладення. Попросіть власника бота виконати `{{.Command}}`.
UsageTitle: Активність з {{.From}} до {{.To}}
UsageNone: За цей час тут не завершилася жодна гра.
UsageTotals: "Ігор: {{.Games}} · Найбільше гравців за день: {{.Number}}"
UsageToday: "Ігор сьогодні: {{.Games}} · Гравців сьогодні: {{.Number}}"
UsageLegend: "🟦 Ігри (стовпчики) · 🟡 Гравці (лінія)"
UsageAxis: Унизу числа місяця, до сьогоднішнього.
UsageWeek: Дні тижня від {{.From}}
UsageGames: "Ігри: {{.List}}"
UsagePlayers: "Гравці: {{.List}}"
UsageAltText: "Графік ігор і гравців за днями. Ігри за тижнями, від найдавнішого: {{.List}}. Найбільше гравців за день щотижня: {{.PlayerList}}."
# Descriptions of commands and options
DescribeExclude: Виключити гравця з таблиць
DescribeExcludePlayer: Кого виключити
DescribeExcludeUndo: Повернути гравця з його результатами
DescribeExport: Завантажити результати сервера в CSV
DescribeUsage: Гравці та ігри за днями за вісім тижнів

# The recap
RecapTitle: "Найкращі вчора: Memory дня №{{.Day}}"
RecapOverPar: "Ходів понад норму: {{.Value}}"
RecapStreak:
  one: "Серія сервера: {{.Count}} день"
  few: "Серія сервера: {{.Count}} дні"
  many: "Серія сервера: {{.Count}} днів"
  other: "Серія сервера: {{.Count}} дні"
RecapWeekChampion: Чемпіон минулого тижня
RecapWeekChampions: Чемпіони минулого тижня
RecapMonthChampion: Чемпіон минулого місяця
RecapMonthChampions: Чемпіони минулого місяця
RecapEvents: Учорашні події
ButtonPlayToday: Зіграти поле дня
# Setting it up
RecapTurnedOn: Підсумки ввімкнено. Я публікую їх у {{.Channel}} після кожного дня, коли хтось завершив поле дня або переміг у події. Цей день закінчиться {{.When}}.
RecapRoleChosen: "{{.Role}} дістається чемпіонові минулого тижня й переходить щопонеділка."
RecapRoleDropped: Ви не вказали `role`, тож я забираю {{.Role}} і більше її не видаю.
RecapTurnedOff: Підсумки вимкнено, видані ролі я забираю.
RecapHowTo: Укажіть `channel`, щоб увімкнути, і `role` для чемпіона тижня. `off` вимикає.
RecapOffAlone: Оберіть або `off`, або `channel` і `role`.
RecapNeedsChannel: Укажіть і `channel` для підсумків.
RecapUnchanged: Нічого не змінилося.
RecapNotText: "Я не можу писати в {{.Channel}}: це категорія або форум. Оберіть текстовий канал."
RecapBotAbsent: "Я не учасник цього сервера, тож не можу писати й видавати ролі. Додайте мене та спробуйте знову: {{.Link}}"
RecapNotInThread: "{{.Channel}} — приватна гілка, у якій мене немає. Згадайте мене там, щоб додати, або надайте мені дозвіл **Керувати гілками**."
RecapLacks: Мені бракує дозволу **{{.Permission}}** у {{.Channel}}.
RecapGrantInChannel: Надайте його мені в налаштуваннях каналу, у розділі «Дозволи».
PermissionView: Переглядати канал
PermissionSend: Надсилати повідомлення
PermissionSendInThreads: Надсилати повідомлення в гілках
RecapLacksRoles: Мені бракує дозволу **Керувати ролями**. У налаштуваннях сервера, у розділі «Ролі», надайте його моїй ролі або дайте мені роль із ним.
RecapRoleAboveMe: "{{.Role}} не нижча за мою найвищу роль. У налаштуваннях сервера перетягніть її нижче моєї або дайте мені вищу."
RecapYouLackRoles: Щоб обрати `role`, потрібен дозвіл «Керувати ролями».
RecapRoleAboveYou: "{{.Role}} не нижча за вашу найвищу роль, тож ви не можете доручити мені її видавати."
RecapRoleEveryone: Цю роль уже мають усі. Створіть для чемпіона нову.
RecapRoleManaged: Роллю {{.Role}} керує інтеграція, її не можна видати. Створіть для чемпіона нову.
RecapRolePowerful: "{{.Role}} дозволяє керувати чи модерувати, а такого гра роздавати не повинна. Створіть нову роль без дозволів."
RecapRolesUnread: Discord не надіслав ролі сервера. Спробуйте трохи згодом.
# In the settings
SettingRecap: "Підсумки: {{.Value}}"
SettingRecapRole: "Роль чемпіона: {{.Value}}"
RecapIsOff: вимкнено
RecapChannelGone: "Зупинено: канал видалено."
RecapChannelForbidden: "Зупинено: мені треба бачити канал і писати в ньому."
RecapThreadForbidden: "Зупинено: мені треба бачити канал і писати в гілках, а для приватної гілки потрібне запрошення."
RecapThreadLocked: "Зупинено: гілку заблоковано."
RecapPostRefused: Discord відхилив останній допис, можливо через ім’я.
RecapDamaged: "Зупинено: налаштування було пошкоджено."
RecapRoleGone: "Зупинено: роль видалено."
RecapRoleForbidden: "Зупинено: потрібні «Керувати ролями» і вища роль."
RecapRoleGrew: "Зупинено: роль тепер може керувати чи модерувати."
RecapTwoFactor: "Зупинено: сервер вимагає 2FA, тож власник бота має ввімкнути її у своєму обліковому записі Discord."
RecapChampionAway: "{{.Name}} більше не на сервері й отримає роль, якщо повернеться цього тижня."
RecapRoleNotBack: Не вдалося забрати {{.Role}} у {{.Name}}.
RecapRetries: Я повторюю спробу щодня або одразу, якщо знову викликати `/memory-admin recap`.
RecapResume: Виправте це й знову викличте `/memory-admin recap`.
# Descriptions
DescribeRecap: Публікувати найкращих за день і чемпіона тижня
DescribeRecapChannel: Де публікувати підсумки
DescribeRecapRole: Роль для чемпіона тижня
DescribeRecapOff: Вимкнути підсумки

# Privacy
PrivacyNotice: |-
  **Що я про вас зберігаю**
  Ваш id у Discord і останнє ім’я; очки, результати, рейтинг, серію й титули на кожному сервері та в особистих повідомленнях; ваші налаштування, особисті колоди й прогрес тренувань; ваші ігри й перегони; видану мною роль чемпіона; і кого ви нещодавно викликали чи з ким грали. Я ніколи не читаю ваших повідомлень. Адміністратори можуть експортувати результати свого сервера й бачать ваш прогрес у його колодах.
  **Експорт** надішле все це файлом. **Видалити** зітре ці дані, прибере вас з усіх таблиць і поточних ігор та забере цю роль. Сервер, що вас виключив, зберігає лише ваш id. День або два я зберігаю хеш із ключем, щоб видалення не давало другої спроби. Надіслані повідомлення лишаються в Discord, а резервні копії зберігають ваші дані, доки їх не замінять.
Exported: Ось що я зберігаю про вас.
DeleteAsk: Видалити ваші очки, рейтинги та серію на всіх серверах, особисті колоди й прогрес тренувань і вийти з поточних ігор? Цю дію не можна скасувати.
Deleted: Ваші дані видалено. Якщо зіграєте знову, почнете з чистого аркуша.
Cancelled: Скасовано. Нічого не змінилося.
AnsweredTooSoon: Надто швидко, тож нічого не змінилося. Якщо ви впевнені, натисніть ще раз.

# Server settings
ServerOnly: Ця команда працює лише на сервері.
NotAdmin: Для цього потрібен дозвіл «Керувати сервером».
SettingsTitle: Налаштування цього сервера
SettingsSaved: Збережено.
SettingsDamaged: Збережені налаштування було пошкоджено, тому діють значення за замовчуванням.
SettingDelay: "Час показу карток: {{.Value}}"
SettingTimezone: "Часовий пояс: {{.Value}}"
SettingDate: "Сьогоднішня дата тут: {{.Value}}"
SettingDateMoved: Новий часовий пояс зсунув дату, тож почалося нове поле дня.
SettingLanguage: "Мова: {{.Value}}"
SettingDisplay: "Вигляд: {{.Value}}"
SettingChannels: "Канали: {{.Value}}"
AsDefault: "{{.Value}} (за замовчуванням)"
AnyChannel: усі
BadDelay: Укажіть час від `100ms` до `1m`, наприклад `3s` чи `2.5`, або `default`.
BadTimezone: Я не знаю такого часового поясу. Виберіть пояс зі списку, наприклад `Europe/Berlin`.
TooManyChannels: Каналів для ігор може бути щонайбільше {{.Max}}. Спершу приберіть один зі списку.
ChannelNotListed: Цього каналу немає в списку. Скористайтеся `add`, щоб дозволити ігри лише у вибраних каналах.
ChannelIsCategory: Це категорія, у ній не можна грати. Додайте її канали по одному.
ResetAskAll: Скинути очки, рейтинги та серії **всіх** гравців на цьому сервері? Цю дію не можна скасувати.
ResetAskPlayer: Скинути очки, рейтинг і серію гравця {{.Name}} на цьому сервері? Цю дію не можна скасувати.
ResetDoneAll: Таблиці лідерів очищено.
ResetDonePlayer: Результати цього гравця скинуто.

# Descriptions of commands and options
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
DescribeServerDisplay: Який вигляд мають спільні ігри та ігри учасників, які не обрали його самі
DescribeChannels: Дозволити ігри лише у вибраних каналах та їхніх гілках
DescribeAdd: Дозволити ігри в цьому каналі
DescribeRemove: Прибрати цей канал зі списку
DescribeClear: Знову дозволити ігри в усіх каналах
DescribeReset: Очистити таблиці лідерів
DescribeResetPlayer: Скинути результати лише цього гравця

# Names of choices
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
