# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: 简体中文

LinePressOrType: 点一张牌，或输入
LineChooseOrType: 在下方选一张牌，或输入
LineHowToType: "`/memory pick 2,3`（行,列）"
LineDeadline: 本回合{{.When}}结束。
LineFound: "{{.Name}} 配对成功！"
LineMissed: 没配上。
LineDropped: "{{.Name}} 因超时出局。"
LineQuitAsk: "{{.Name}}，确定退出？"
ModeOpen: 开放游戏
ModeSolo: 单人游戏
ModeVersus: 对战
ModeDaily: 每日牌局
Computer: 电脑
LineSecondCard: 请选第二张牌。
LinePickCard: 请选一张牌。
LineTimed: 从第一张牌开始计时。
LineMatch: 配对成功！获得 1 分！
LinePoints: 您的当前得分：{{.Points}}
LineMiss: 没配上！再试一次吧！
LineTimedOut: "{{.Name}} 超时了。"
LineLeft: "{{.Name}} 离开了游戏。"
LineTurn: "{{.Name}} 的回合"
TurnCount: 回合数：{{.Turns}}
MorePlayers: 另有 {{.Number}} 人
ComputerName: 电脑（{{.Level}}）
Someone: 某位玩家
MenuRows: 第 {{.Min}}–{{.Max}} 行的牌

AllFound:
  other: 用 {{.Count}} 回合完成了全部配对！
Turns:
  other: "{{.Count}} 回合"
AtPar: 达到基准！一张都没忘。
OverPar:
  other: 比基准（{{.Par}}）多 {{.Count}} 回合
ParMeans: 基准是过目不忘时所需的回合数。
MarksKey: 🟩 配对 · ⬜ 运气不佳
MarksKeySlip: 🟥 失误：忘了见过的牌
LastPair: 最后一对：{{.Text}}
SlipsAndLuck: 失误（忘了见过的牌，或超时）：{{.Slips}} · 运气不佳（两张都是新牌）：{{.Unlucky}}
Forfeited: 其他玩家都已离开游戏。
NoContest: 没有玩家翻过牌，所以本局不计入成绩。
RatingsUnmoved: 一天内与同一位玩家的对局，计入的分量会越来越少，三局之后不再计入。
Stalled: 很久没有翻开新牌了，按得分决定胜负。
Wins: "{{.Name}} 获胜！"
Draw: 平局！
Ratings: 等级分：{{.List}}
QuitBy: "{{.Name}} 结束了游戏。"
TotalPoints: 您的总得分：{{.Points}}
Goodbye: 下次再见！
GameOver: 游戏结束。
Abandoned: 这局游戏没有玩完。

Lobby: "{{.Name}} 正在招募玩家。房间将于{{.When}}关闭。"
LobbyPlayers: 玩家（{{.Number}}/{{.Max}}）：{{.List}}
Challenge: "{{.Mention}}，{{.Name}} 向您发起了记忆翻牌挑战！挑战将于{{.When}}失效。"
Declined: "{{.Name}} 拒绝了挑战。"
Withdrawn: 游戏已取消。
Lapsed: 游戏未能按时开始，已取消。

DailyTitle: "每日记忆翻牌 #{{.Day}}"
Streak:
  other: 连续记录：{{.Count}} 天
DailyDone: 明天会有新的牌局。
DailyNextReady: 新的一天已经开始，用 `/memory daily` 挑战新的牌局吧。
DailyWaits: 此牌局的日期在本服务器尚未开始，成绩将于{{.When}}计入。
DailyUsed: 您已用掉今天牌局的机会。明天再来挑战新的牌局吧。

ModeRace: 竞速赛
RaceTitle: 记忆翻牌竞速赛
RaceRound: 第 {{.Number}} 轮
RaceRules: 每人一次机会，牌完全相同。配对多者胜，其次比回合少，再比用时短。
RaceOver: 本场竞速赛已结束。
RaceEmpty: 没有人获得名次。
RaceTotals:
  other: "{{.Count}} 轮总分"
RaceNextUntil: "{{.Time}} 之前可以开始下一轮。"
LineRaceEnds: 比赛{{.When}}结束。
LineRacePlace: 第 {{.Number}} 名 · {{.When}}结束
RacePlaceSoFar: 您目前的名次：{{.Number}}
LineRaceUnranked: 您在这里不参与排名。
RaceFinalPlace: 您的最终名次：{{.Number}}
RaceYourPlace: 您本轮的名次：第 {{.Number}} 名，共 {{.Max}} 人
RaceYourTotal: 您的总名次：{{.Number}}（{{.Score}}）
RaceNoPlace: 您在本轮没有名次。
RaceRunning: 此频道正在进行竞速赛。
RaceFull: 本场竞速赛人数已满。
RaceTryUsed: 您已用掉本轮的机会。
RaceEndAsk: 现在为所有正在玩的人结束本轮吗？
RaceEnded: 您已结束本轮。
RaceNotKept: 那场竞速赛的排名已不再保留。
RoundDealt: 下一轮已经开始了。
NotYourRace: 只有 {{.Name}} 或拥有“管理消息”权限的成员才能结束本场竞速赛或开始下一轮。
AdviseJoinRace: 用 `/memory race` 加入当前的竞速赛。
BadDuration: 请输入 `10s` 到 `10m` 之间的时长，例如 `90s` 或 `3m`。只写数字表示秒。
ButtonPlay: 开玩
ButtonEndRace: 结束
ButtonConfirmEndRace: 确定结束
ButtonKeepRacing: 让竞速赛继续进行
ButtonNextRound: 下一轮
ButtonMyPlace: 我的名次
DescribeRace: 与整个频道比赛，每人一个私密牌局
DescribeDuration: 比赛时长，10s 到 10m。默认为 3m

ButtonQuit: 退出
ButtonConfirmQuit: 确定退出
ButtonKeepPlaying: 继续游戏
ButtonPlayAgain: 再来一局
ButtonPlayPrivately: 私密游玩
ButtonCardsAlone: 仅卡牌
ButtonShowGrid: 显示网格
ButtonJoin: 加入
ButtonLeave: 离开
ButtonBegin: 开始
ButtonAccept: 接受
ButtonDecline: 拒绝
ButtonShare: 分享
ButtonPrevious: 上一组
ButtonNext: 下一组
ButtonExport: 导出
ButtonDelete: 删除
ButtonConfirmDelete: 确定删除我的数据
ButtonConfirmReset: 确定重置
ButtonCancel: 取消

NoGame: 此频道没有进行中的游戏。用 `/memory start` 开一局吧。
BusyGame: "{{.Name}} 正在这里进行游戏。"
BusyLobby: "{{.Name}} 在这里开了一个房间。"
BusyLobbyUntil: 房间将于{{.When}}关闭。
GameEnded: 那局游戏已结束，或不在此频道。
NotYours: 您无权结束这局游戏。
QuitAnother: 这会结束另一局游戏（{{.Value}}），而不是您刚玩的那局。如果确定，请再次输入 `/memory quit`。
ChallengePending: 这里还没有开始游戏。有一个挑战正等待 {{.Name}} 接受。
OnlyInvited: 只有 {{.Name}} 才能接受这个挑战。
NotRivals: 这场重赛属于另外两位玩家。
NobodySees: 此服务器只向您一人显示我的回复，所以别人无法加入。请独自游玩或与 `computer` 对战，或请管理员把我添加到服务器。
AdvisePick: 用 `/memory pick` 继续，或用 `/memory board` 找到它。
AdviseJoin: 用 `/memory board` 找到它，然后点“加入”。
AdviseQuit: 您可以用 `/memory quit` 结束它。
AdviseForfeit: 您可以用 `/memory quit` 认输。
AdviseWait: 拥有“管理消息”权限的成员可以结束它；如果没人翻牌，{{.When}}任何人都可以结束。
AdviseStart: 用 `/memory start` 开一局新的。
AdviseCurrent: 用 `/memory board` 找到当前的游戏。
AdviseDaily: 用 `/memory daily` 找到今天的牌局。
SavedByNewer: 所需的数据由我的更新版本保存，所以我没有改动它。请让机器人的运营者升级。
DiscordRefused: Discord 不允许我在这里显示该内容，可能是服务器的自动审核所致。
DiscordMalformed: Discord 没有接受我的回复。这是我的故障，请告知机器人的运营者。
FileRefused: Discord 不允许我在这里附加文件。请在我有“添加附件”权限的地方重试。
WrongChannel: 在此服务器中，可以玩记忆翻牌的频道：{{.List}}
NotBegun: 游戏还没开始。
AlreadyBegun: 游戏已经开始了。
NotYourTurn: 还没到您的回合，请等待 {{.Name}}。
ComputersTurn: 还没到您的回合，请等待电脑。
NotPlaying: 您不是这局游戏的玩家。
Revealing: 请稍等，让大家都看清这两张牌。
FirstCardUp: "{{.Card}} 这张牌已经翻开，再选一张就好。"
SameCard: 同一张牌选了两次。第二张请选别的牌。
Matched: "{{.Card}} 这张牌已经配对。请选一张背面朝上的牌。"
AlreadySeated: 您已经加入这局游戏了。
LobbyFull: 这局游戏人数已满。
NotYoursToBegin: 只有 {{.Name}} 能开始这局游戏。
TooFewPlayers: 请等待第二位玩家加入。
AlreadyShared: 您刚刚已在这里分享过这个成绩。
Unreadable: 我没看懂是哪张牌。请先输入行，再输入列，例如 `2,3`。
Incomplete: 选牌需要同时输入行和列，例如 `2,3`。
Lettered: 行和列用数字表示，而不是字母。请先输入行，再输入列，例如 `2,3`。
TooManyCards: 每回合只能翻两张牌，例如 `2,3 1,3`。
OffBoard: 这个位置超出了牌局范围。行从 0 到 {{.Rows}}，列从 0 到 {{.Cols}}，例如 `2,3`。
OpponentAndComputer: "`opponent` 和 `computer` 只能二选一。"
ModeAndRival: 与 `opponent` 或 `computer` 的游戏属于 `versus`，不能设为 `{{.Mode}}`。请去掉 `mode`。
OpponentIsYou: 您不能挑战自己。试试 `mode:solo` 吧。
OpponentIsBot: 您不能挑战机器人。想和我对战，请使用 `computer` 选项。
NobodyHere: 其他人无法加入此私信。试试 `computer` 选项，或到服务器或群组里玩吧。
TooFewFaces: "`{{.Faces}}` 的种类不够摆满 {{.Size}} 的牌局。请选择更小的牌局或其他牌面。"
BadOption: 我无法识别 `{{.Option}}` 的这个值。请从列表中选择。
TooFast: 您的操作太快了。请稍后再试。
Busy: 我这会儿有点忙不过来。没有任何改动，请稍后再试。
NotSaved: 我暂时无法访问存储，刚才的操作没有生效。请稍后再试。
Trouble: 我这边出了点问题。请重试。
Unknown: 我无法识别这个命令或按钮。请查看 `/memory help`。

HelpRules: "**记忆翻牌**：每回合翻两张牌。配成一对得 1 分。没配上的牌会盖回去，要记住哦！"
HelpStart: 单人、对战、牌组
HelpPick: 行,列，如 `2,3`
HelpDaily: 每天一次
HelpRace: 大家同时比
HelpPractice: 学习牌组
HelpPreferences: 显示方式
HelpPrivacy: 您的数据
ButtonStart: 开始游戏

DescribePrivate: 只有您能看到的牌局：单人或与电脑对战
DescribePreferences: 查看或更改游戏的显示方式
DescribeDisplay: 网格加按钮、仅卡牌，或供屏幕阅读器使用的文字
ChoiceBoard: 牌局：网格加按钮
ChoiceCards: 仅卡牌：带图案的按钮
ChoiceWords: 文字：供屏幕阅读器使用
ChoiceAsServer: 跟随各服务器的设置
DisplayIsBoard: 您的私密游戏会在按钮上方显示网格。如只想看图案卡牌，请选择 `display:cards`；如使用屏幕阅读器，请选择 `display:words`。
DisplayIsCards: 您的私密游戏只显示卡牌。如需网格，请选择 `display:board`；如使用屏幕阅读器，请选择 `display:words`。
DisplayIsWords: 您的游戏以文字描述。用 `/memory start private:true` 或 `/memory daily` 按自己的节奏玩。进行中的游戏会在您下次输入命令（如 `/memory board`）时切换。
PrivateAlone: 私密牌局只有您能看到，别人无法参与。请去掉 `mode` 和 `opponent`，或去掉 `private`。
BusyPrivate: 您在这里有一局私密游戏正在进行。
AdvisePrivate: 您可以用 `/memory start private:true` 在这里独自游玩。
NobodySeesTyped: 此服务器只向您一人显示我的回复，请使用牌局上的按钮。
LineQuitOneTry: 要退出吗？机会只有一次。
LineFaceDown: 未翻开：
LinePairsLeft:
  other: 还剩 {{.Count}} 对
WordsNewBoard: 新牌局有 {{.Rows}} 行 {{.Cols}} 列，从 0 开始编号。点一张牌，或输入 `/memory pick 2,3` 翻开第 2 行第 3 列。
WordsYou: 您翻开了 {{.Cards}}。
WordsComputer: 电脑翻开了 {{.Cards}}。
WordsFaceAt: "{{.Card}} 的 {{.Face}}"
WordsAnd: "{{.First}} 和 {{.Second}}"
WordsPair: 配成一对！
WordsYourTurn: 轮到您了。
WordsScore: 您得 {{.Points}} 分，电脑得 {{.Number}} 分。
WordsFaceDown: 未翻开：{{.List}}。
WordsRow: 第 {{.Number}} 行：{{.List}}
WordsWholeRow: 第 {{.Number}} 行全部

DeckUnknown: 这里没有名为 {{.Name}} 的牌组。请从列表中选择。
DeckGone: 该牌组已被移除或更改。
DeckGoneSince: 牌组 {{.Name}} 已被移除。请为新的游戏或竞速赛选择其他牌。
DeckDamaged: 已保存的牌组 {{.Name}} 已损坏。创建者可以重新添加。
DeckAndFaces: "`deck` 和 `faces` 只能选一个。"
DeckTooSmall: "{{.Size}} 的牌局需要 {{.Min}} 对牌面互不重复的牌，而此牌组只有 {{.Number}} 对。"
DeckMissed: 起初没配上
DeckNeverFound: 始终未找到
DeckMore: …还有 {{.Number}} 项
DeckPairs:
  other: "{{.Count}} 对"
DeckAdded: 已添加 {{.Name}}：{{.Value}}，最大可用于 {{.Size}} 的牌局。用 `/memory start` 的 `deck` 选项来玩。
DeckAddedOwn: 已添加 {{.Name}}：{{.Value}}，最大可用于 {{.Size}} 的牌局。用 `/memory practice` 来学习，或用 `/memory start private:true` 的 `deck` 选项来玩。
DeckOwnInPublic: "{{.Name}} 是您自己的牌组，在服务器中只有您能看到。请使用 `/memory start private:true` 或 `/memory practice`。"
DeckOfAnother: 那是其他玩家自己的牌组，只有本人才能发牌。
DeckListTitleOwn: 您自己的牌组（{{.Number}}/{{.Max}}）
DeckListEmptyOwn: 您还没有自己的牌组。用 `/memory deck add` 创建一个。
DeckTooManyOwn: 您最多可以有 {{.Max}} 个自己的牌组。请先移除一个。
DeckOwnFull: 您自己的牌组总共最多 {{.Max}} MB。请移除一个，或使用更小的文件。
DeckReplaceAsk: 已有名为 {{.Name}} 的牌组（{{.Old}}）。要用这个（{{.New}}）替换吗？
DeckReplaced: 已替换 {{.Name}}，现在有 {{.Value}}。
DeckKept: 已保留 {{.Name}}，仍为 {{.Value}}。
DeckRemoveAsk: 要移除 {{.Name}}（{{.Value}}）吗？进行中的游戏不受影响。此操作无法撤销。
DeckRemoved: 已移除 {{.Name}}。
DeckExported: 这是 {{.Name}}：{{.Value}}。
DeckListTitle: 此服务器的牌组（{{.Number}}/{{.Max}}）
DeckListEmpty: 此服务器还没有自己的牌组。用 `/memory-admin deck add` 创建一个。
DeckListBuiltIn: 内置：{{.List}}
DeckFirstPairs: 我读到的前几对
DeckLeftOut: 已略过
DeckCheck: 已保留，但请检查
DeckLine: 第 {{.Number}} 行，{{.Cause}}：{{.Text}}
DeckLineTitle: 标题
DeckLineHeader: 表头
DeckLineComment: 注释
DeckLineNoText: 有一面没有文字
DeckLineLongFace: 有一面超过 {{.Max}} 个字符
DeckLineRepeated: 前面已有相同的一对
DeckLineBadQuotes: 引号没有闭合
DeckLineExtraCell: 多了一个分隔符
DeckLineOneFace: 只有一面，与自身配对
DeckLineProse: 不属于列表
DeckLineNoPartner: 只有一面
DeckHiddenSheet: "隐藏的工作表：{{.Text}}"
DeckLessons: 课程（{{.Number}}）：{{.List}}
DeckColumnsLeftOut: 已略过的列：{{.List}}
DeckLinesLeftOut: 已略过的行数：{{.Number}}
DeckMediaDropped: 已略过图片和声音。
DeckSharedTitle: 有相同牌面的牌对
DeckShared: 第 {{.List}} 行：{{.Face}}
DeckSaved: 已保存 {{.Name}}，共 {{.Value}}。
DeckServerFull: 每个服务器的牌组合计最多容纳 {{.Max}} MB 的牌对。请先移除一个牌组。
DeckTooLarge: 文件最大为 {{.Max}} MB。请拆分，或导出时不包含媒体。
DeckUnpacksTooLarge: 该文件解压后超过 {{.Max}} MB，或超出牌组的容量。请只保留牌面。
DeckOtherFormat: 我能读取文本、无密码的 .xlsx 工作簿和 Anki 牌组包。请将该文件另存为 .xlsx 或“CSV UTF-8”。
DeckFileDamaged: 该文件已损坏或不完整。请重新保存或导出。
DeckAsk: "{{.Name}}（{{.Value}}）尚未保存。这样对吗？"
DeckDoubtColumns: 牌面也可能在其他列。
DeckDoubtHeader: 第 {{.Number}} 行可能是表头，也可能是一对牌：{{.Text}}
DeckDoubtSeparator: 第 {{.Number}} 行也可以用其他方式分隔：{{.Text}}
DeckDoubtLone: 第 {{.Number}} 行只有一面：{{.Text}}
DeckDoubtNumbers: "第 {{.Number}} 行的数字可能是牌面的一部分：{{.Text}}"
DeckDoubtAlike: 每一行都将与自身配对。
DeckDoubtLeftOut: 许多行被略过，例如第 {{.Number}} 行：{{.Text}}
DeckFirstFace: 第一面：列 {{.Value}}
DeckSecondFace: 第二面：列 {{.Value}}
DeckSplitAt: 按 {{.Text}} 分隔，例如 {{.Value}}
DeckSplitTab: 按制表符分隔
DeckSplitSpace: 按空格分隔
DeckSplitGap: 按较宽的空白分隔
DeckSplitFirstComma: 仅按第一个逗号分隔
DeckSplitLines: 两面逐行交替
DeckSplitNone: 每行与自身配对
DeckLoneItself: 单独的牌面与自身配对
DeckLoneHeading: 单独的牌面作为课程名
DeckLoneContinues: 单独的牌面并入上一行
DeckLoneSkipped: 单独的牌面直接略过
ButtonHeader: 表头
ButtonNumbers: 数字
ButtonSave: 保存
DeckNotStored: 没有保存任何内容。
DeckBadName: 牌组名称应为 1 到 {{.Max}} 个字符。
DeckNameTaken: "{{.Name}} 是内置牌组的名称。请换一个。"
DeckNotOwn: "{{.Name}} 是内置牌组，无法移除。"
DeckTooMany: 每个服务器最多有 {{.Max}} 个牌组。请先移除一个。
DeckNoRoom: 机器人的运营者为这类牌组分配的空间已用完。请移除一个牌组，或请运营者调高 `deck_storage`。
DeckLapsed: 该上传已失效。上传会在一小时后或牌组更改时失效。如需使用，请重新添加。
DeckTooManyPairs: 牌组最多有 {{.Max}} 对。请拆分成几个。
DeckNotUnicode: 第 {{.Number}} 行不是 UTF-8 编码。请将文件另存为“CSV UTF-8”。
DeckBadHeader: Anki 文件头的第 {{.Number}} 行有我不认识的值。
DeckOneLine: 所有卡片都在同一行。导出时请用换行分隔卡片。
DeckBadColumns: "`columns` 应为两个不同的数字，例如 `1,3`。"
DeckNoSuchColumn: 第 {{.Number}} 列没有内容。
DeckNoPairs: 没有找到配对。请每行写一对，例如 `der Hund = dog`。
DeckNoDownload: 我无法从 Discord 获取该文件。请重新附加。
DeckFormTooLate: 我没来得及打开表单。请重试。
SettingSize: 牌局大小：{{.Value}}
SettingDeck: 牌组：{{.Value}}
SettingDeckGone: "{{.Name}}（已移除，改用字母）"
SettingSizeUnfilled: "{{.Size}}，因为牌组的对数不够 {{.Value}}"
ButtonConfirmReplace: 是，替换
ButtonConfirmRemove: 是，移除
DeckFormTitle: 新牌组
DeckFormLabel: 每行一对
DeckFormHint: 两面之间用 = 分隔，或从电子表格粘贴。像“# 第1周”这样的一行表示新课程开始。
DescribeDeck: 用单词或图片牌组来玩
DescribeDecks: 此服务器自己的牌
DescribeDeckAdd: 用文件创建牌组，或粘贴到表单中
DescribeDeckList: 列出牌组
DescribeDeckExport: 以 CSV 文件获取牌组
DescribeDeckRemove: 移除牌组
DescribeDeckName: 牌组的名称
DescribeDeckFile: 列表、CSV、Excel 工作簿，或从 Anki、Quizlet 导出的文件
DescribeDeckColumns: 牌面所在的列，例如 1,3
DescribeDefaultSize: 未选择时使用的大小
DescribeDefaultDeck: 未选择时使用的牌组，或 default

# Lessons
LessonUnknown: "{{.Name}} 没有名为 {{.Lesson}} 的课程。请从列表中选择。"
LessonsNone: "{{.Name}} 没有课程，请不要填写 `lesson`。"
LessonGone: "{{.Name}} 的该课程已被重命名或移除。"
LessonNeedsDeck: "`lesson` 是牌组的一部分，请同时选择 `deck`。"
LessonTooSmall: "{{.Size}} 的牌局需要 {{.Min}} 对牌面互不重复的牌，而此课程只有 {{.Number}} 对。"
LessonNone: 无课程
SettingLesson: 课程：{{.Value}}
SettingLessonGone: "{{.Name}}（已移除，改用整个牌组）"

# Editing a deck
DeckEditHint: 修改、添加或删除各行。像“# 第1周”这样的一行表示新课程开始。
DeckNotEditable: "{{.Name}} 是内置牌组，无法编辑。请导出后用其他名称添加您的版本。"
DeckEditTooLong: "{{.Name}} 太长，表单最多容纳 {{.Max}} 个字符。"
DeckEditByLesson: 指定 `lesson` 即可逐课编辑。
DeckEditByFile: 您也可以用 `{{.Command}} export` 导出，修改文件后以相同名称交给 `{{.Command}} add`。练习进度会保留。
DeckEditAsk: 要保存对 {{.Name}} 的这些更改吗？
DeckEditSame: "{{.Name}} 没有任何更改。"
DeckEditLapsed: 该修改已不再等待保存。请重新修改。
DeckEditOvertaken: 在您打开表单期间 {{.Name}} 已被更改，因此没有保存任何内容。您的文本见附件。
DeckEditAdded: 添加（{{.Number}}）
DeckEditChanged: 更改（{{.Number}}）
DeckEditRemoved: 移除（{{.Number}}）
DeckEditOrder: 只有配对的顺序改变。
# Descriptions
DescribeOwnDecks: 您自己的牌
DescribeDeckEdit: 在表单中修改牌组
DescribeLesson: 只用牌组中的这一课
DescribeDefaultLesson: 该牌组的课程，或用 default 表示全部

# Practice
PracticeTitle: 练习
LineOneEachSide: 左右两边各按一个。
LineNowRight: 再按右边与它配对的。
LineNowLeft: 再按左边与它配对的。
LineRight: 答对了！
LineWrong: 不是一对，再试一次。
LineCleared: 本组完成！
PracticeDue: 待复习：{{.Number}}
PracticeNew: 今日新学：{{.Number}}
PracticeKnown: 已掌握：{{.Number}}/{{.Max}}
PracticeSeen: 已学过：{{.Number}}
PracticeDone: 今天就到这里。
PracticeNextDue: 下次复习：{{.When}}。
PracticeWatched: 此服务器的管理员可以看到您在此牌组的进度。
PracticeEnded: 该次练习已结束。
PracticeWhich: 请选择要练习的 `deck`，例如 `flags`，或用 `/memory deck add` 创建自己的牌组。
PracticeDeckGone: 牌组 {{.Name}} 已被移除，或不属于您。请用 `/memory practice` 另选一个。
PracticeAlike: "{{.Name}} 的每一对都是两张相同的牌面，没有可学的内容。请用 `/memory start` 来玩，或选择 `flags` 等牌组。"
ButtonStop: 停止
ButtonGoOn: 继续
ButtonMoreNew: 再学些新的
ButtonPractiseThese: 练习这些
WordsPracticeBoard: 先按一个题目，再按它的答案。有一个答案是多余的。
WordsRight: 正确：{{.First}} 与 {{.Second}} 是一对。
WordsWrong: 错误：{{.First}} 与 {{.Second}} 不是一对。
WordsChosePrompt: 您选了 {{.Face}}。现在请按它的答案。
WordsChoseAnswer: 您选了 {{.Face}}。现在请按它的题目。
WordsPrompts: 题目：{{.List}}。
WordsAnswers: 答案：{{.List}}。
WordsPrompt: 题目：{{.Face}}
WordsAnswer: 答案：{{.Face}}
# The report for a teacher
ReportBuiltIn: "{{.Name}} 是内置牌组。报告只涵盖此服务器自己的牌组。"
ReportNone: 还没有人练习过此牌组。成员可以用 `/memory practice` 练习。
ReportThisWeek: 本周练习人数：{{.Number}}/{{.Max}}
ReportMostMissed: 最常出错
ReportSpread: 按掌握百分比统计的成员数
# Descriptions
DescribePractice: 私下学习牌组，答错的会再次出现
DescribePracticeDeck: 要学习的牌组，默认为上次的牌组
DescribeReport: 查看成员在牌组中的进度

EventRound: 第 {{.Number}} 轮，共 {{.Max}} 轮
EventRoundOver: 本轮已结束。
EventNextRound: 下一轮：{{.When}}
EventPodium: 最终排名
EventTieBreak: 同分时，以最后一轮的名次为准。
EventScored: 名次会计入 `/memory leaderboard by:events`。
HintEvents: 在本服务器的活动中，最终名次依次可得 10、8、6、5、4、3、2、1 分。
EventAdded: 活动已安排。
EventRounds:
  other: "{{.Count}} 轮，每轮 {{.Length}}"
EventZone: 按您的本地时间显示。我按服务器时区 `{{.Zone}}` 读取 `when`，可用 `/memory-admin settings` 更改。
EventsNone: 本服务器没有活动。请用 `/memory-admin event add` 添加。
EventRunning: 正在进行
EventRemoveAsk: "{{.Name}} 正在进行。要为所有正在玩的人结束并移除它吗？"
EventRemoved: 已移除 {{.Name}}。
EventUnknown: 本服务器没有这个活动。`/memory-admin event list` 会列出全部活动。
EventNameTaken: 已有名为 {{.Name}} 的活动。请先移除它，或换一个名称。
EventsFull: 每个服务器最多只能有 {{.Max}} 个活动。请先移除一个。
EventBadName: 活动名称需为 1 到 {{.Max}} 个字符。
EventBadRounds: "`rounds` 需为 1 到 {{.Max}}。"
EventBadDuration: 请输入 `10s` 到 `7d` 之间的时长，例如 `3m`、`2h` 或 `5d`。只写数字表示秒。
EventOverlaps: 连同休息共需 `{{.Length}}`，会与下一次开始重叠。请缩短 `duration`、减少 `rounds` 或加长 `every`。
EventRoleEveryone: 我从不提及所有人。请为想收到通知的人选择一个身份组。
EventRoleNotYours: "{{.Role}} 无法被提及，而您在那里缺少 **提及所有人** 权限。请在“服务器设置”的“身份组”中允许任何人提及它。"
EventRoleNotMine: "{{.Role}} 无法被提及，而我在 {{.Channel}} 缺少 **提及所有人** 权限。请为我开启，或允许任何人提及该身份组。"
EventPaused: 已暂停：最近 {{.Number}} 次都无人参加。
EventMissed: 上次已跳过：我晚了一个多小时。
EventChannelGone: 上次未发布：频道已被删除。
EventForbidden: 上次未发布：我无权在那里查看或发布。
EventThreadLocked: 上次未发布：该子区已锁定。
EventRefused: 上次未发布：被 Discord 拒绝，可能是因为名称。
EventBarred: 上次未发布：`/memory-admin channels` 不允许该频道。
EventNoDeck: 上次未发布：牌组或其中那一课已不存在或太小。
ButtonResumeEvent: 恢复 {{.Name}}
WhenUnread: 无法理解“{{.Word}}”。请试试 `周五晚上7点` 或 `1月15日 19:00`。
WhenDayOrMonth: "`{{.Date}}` 中的两个数字都可能是月份。请写成 `1月15日` 这样。"
WhenMorningOrEvening: 这可能是 `{{.Morning}}` 或 `{{.Evening}}`。请写其中一个。
WhenNoDate: 没有这个日期。请写成 `2027-01-15` 这样。
WhenNoTime: 请加上时间，例如 `19:00`。
WhenBadTime: 没有这个时间。请写成 `19:00` 这样。
WhenPast: 按服务器时区，这个时间已经过了。
WhenTooFar: 这已超过两年之后。
WhenOtherWeekday: "`{{.Date}}` 是{{.Weekday}}。请更正日期或星期。"
WhenOtherRepeat: "`when` 和 `every` 的重复频率不一致。"
WhenWhichRepeat: 多久重复一次？请在 `every` 中选择。
WhenMonthlyWeekday: 每月活动按日期而不是星期重复。请给出日期，例如 `1月15日 19:00`。
WordsWeekdays: 周一/星期一/礼拜一/一, 周二/星期二/礼拜二/二, 周三/星期三/礼拜三/三, 周四/星期四/礼拜四/四, 周五/星期五/礼拜五/五, 周六/星期六/礼拜六/六, 周日/周天/星期日/星期天/礼拜日/礼拜天/日/天
WordsMonths: 1月/一月, 2月/二月, 3月/三月, 4月/四月, 5月/五月, 6月/六月, 7月/七月, 8月/八月, 9月/九月, 10月/十月, 11月/十一月, 12月/十二月
WordsToday: 今天/今日/今
WordsTomorrow: 明天/明日/明
WordsNow: 现在/马上/立即
WordsNext: 下一个
WordsMorning: 上午/早上/早晨/清晨/凌晨/早
WordsAfternoon: 下午/傍晚
WordsNight: 晚上/晚/夜里/夜
WordsTonight: 今晚
WordsEach: 每/每个/每逢
WordsDaily: 每天/每日/天天
WordsWeekly: 每周/每星期/每个星期/每礼拜
WordsMonthly: 每月/每个月
WordsFiller: 的/在/于/这/这个/本/钟/整/开始/中午
DescribeEvent: 自动进行的游戏之夜和作业
DescribeEventAdd: 让我在指定时间发布竞速赛
DescribeEventList: 查看本服务器的活动
DescribeEventRemove: 移除活动
DescribeEventName: 活动名称
DescribeEventChannel: 在哪里发布
DescribeEventWhen: 按服务器时区，例如 19:00、周五晚上7点、1月15日 19:00
DescribeEventEvery: 重复频率。默认为不重复
DescribeEventRounds: 连续进行几轮。默认为 1
DescribeEventDuration: 每轮时长，10s 到 7d。默认为 3m
DescribeEventRole: 开始时要提及的身份组
ChoiceEvents: 活动
ChoiceEveryDay: 每天
ChoiceEveryWeek: 每周
ChoiceEveryMonth: 每月

LeaderboardTitle: 排行榜
LeaderboardEmpty: 此排行榜还没有人上榜。
LeaderboardAbsent: "{{.Name}} 还没有登上此排行榜。"
LeaderboardPlayers:
  other: "{{.Count}} 位玩家"
HintPoints: 每配成一对得 1 分。用 `/memory start` 开一局吧。
HintRating: 等级分来自真人对战。请使用 `/memory start` 并指定 `mode:versus` 或 `opponent`。
HintPar:
  other: 近期 `mode:solo` 游戏中超出基准的平均回合数。完成 {{.Count}} 局即可上榜。
HintStreak: 连续完成 `/memory daily` 的天数。
ScorePoints:
  other: "{{.Count}} 分"
ScoreDays:
  other: "{{.Count}} 天"
NoSize: "`size` 仅适用于得分和基准排行榜。"

StatsTitle: 战绩：{{.Name}}
StatsNone: 在这里还没有游戏记录。
OwnStatsOnly: 在私信中只能查看您自己的战绩。
StatsTotals: 局数：{{.Games}} · 得分：{{.Points}} · 胜局：{{.Wins}}
StatsRating: 等级分：{{.Rating}}（{{.Tally}}）
StatsUnrated: 等级分：暂无
StatsTally: "{{.Wins}} 胜 {{.Draws}} 平 {{.Losses}} 负"
StatsDaily: 最长连续记录：{{.Best}} · 每日牌局：{{.Number}}
StatsSolo: 单人（超出基准的回合数）
StatsSize: "{{.Size}}：最佳 {{.Best}}，平均 {{.Mean}}，完成 {{.Finished}}，放弃 {{.Abandoned}}"
StatsComputer: 对战电脑
StatsRecent: 近期单人游戏（超出基准的回合数，从旧到新）

HintLeague: 午夜前完成的每局 `/memory daily`，达到基准得 10 分，每多一回合少 1 分，至少得 1 分。成绩相同时，用时短者胜。
HintDailyBoard: "`/memory daily` 中超出基准的回合数。成绩相同时，用时短者胜。"
LeaderboardWasEmpty: 此排行榜上没有人。
LeaderboardWasAbsent: "{{.Name}} 不在此排行榜上。"
NoSuchPeriod: 该排行榜没有这个 `period`。周和月用于得分、联赛和活动，昨天用于每日牌局。
LeagueEarned: 联赛：+{{.Number}}
LeagueMeans: 联赛累计每日牌局的得分：达到基准得 10 分，每多一回合少 1 分。
LeagueLate: 午夜之后才完成，因此不计联赛分。
PeriodToday: 今天
StatsTitles: 联赛冠军：周冠军 {{.Weeks}} 次，月冠军 {{.Months}} 次
ChoiceLeague: 联赛
ChoiceDailyBoard: 每日牌局
ChoiceLastMonth: 上个月
ChoiceLastWeek: 上周
ChoiceYesterday: 昨天

Excluded: "{{.Name}} 已被排除在此服务器的排行榜、竞速赛领奖台和回顾之外。对方仍可游玩，成绩也会保留。要恢复，请使用此命令并加上 `undo:true`。"
ExclusionUndone: "{{.Name}} 不再被排除，其成绩重新计入。"
NotExcluded: "{{.Name}} 在这里没有被排除，因此没有任何更改。"
ScoresExported: 这是此服务器的成绩，每位玩家一行。
ScoresTooLarge: 此服务器的成绩太大，无法附加。请让机器人的运营者运行 `{{.Command}}`。
UsageTitle: "{{.From}} 至 {{.To}} 的使用情况"
UsageNone: 这段时间内这里没有结束的游戏。
UsageTotals: 局数：{{.Games}} · 单日最多玩家：{{.Number}}
UsageToday: 今日局数：{{.Games}} · 今日玩家：{{.Number}}
UsageLegend: 🟦 局数（柱） · 🟡 玩家（线）
UsageAxis: 横轴是日期，最后一天是今天。
UsageWeek: 从 {{.From}} 起一周的每一天
UsageGames: 局数：{{.List}}
UsagePlayers: 玩家：{{.List}}
UsageAltText: 每日局数和玩家数图表。每周局数，从早到晚：{{.List}}。每周的单日最多玩家数：{{.PlayerList}}。
DescribeExclude: 将一位玩家排除在此服务器的排行榜之外
DescribeExcludePlayer: 要排除谁
DescribeExcludeUndo: 恢复该玩家及其成绩
DescribeExport: 以 CSV 文件获取此服务器的成绩
DescribeUsage: 查看最近八周每天的玩家数和局数

RecapTitle: "昨日最佳：每日记忆翻牌 #{{.Day}}"
RecapOverPar: 超出基准的回合数：{{.Value}}
RecapStreak:
  other: 服务器连续记录：{{.Count}} 天
RecapWeekChampion: 上周冠军
RecapWeekChampions: 上周并列冠军
RecapMonthChampion: 上月冠军
RecapMonthChampions: 上月并列冠军
RecapEvents: 昨日活动
ButtonPlayToday: 玩今天的牌局
RecapTurnedOn: 回顾已开启。只要当天有人完成每日牌局或赢得活动，我就会在那天结束后发布到 {{.Channel}}。今天将于{{.When}}结束。
RecapRoleChosen: "{{.Role}} 会授予上周冠军，并在每周一移交。"
RecapRoleDropped: 您没有指定 `role`，所以我会收回 {{.Role}}，不再授予。
RecapTurnedOff: 回顾已关闭，我会收回已授予的身份组。
RecapHowTo: 指定 `channel` 即可开启，指定 `role` 可授予周冠军。`off` 用于关闭。
RecapOffAlone: 请选择 `off`，或者 `channel` 和 `role`，不能同时选。
RecapNeedsChannel: 请同时指定回顾的 `channel`。
RecapUnchanged: 没有任何更改。
RecapNotText: "{{.Channel}} 是类别或论坛，我无法在那里发布。请选择文字频道。"
RecapBotAbsent: 我不是此服务器的成员，无法发布消息或授予身份组。请先添加我，然后重试： {{.Link}}
RecapNotInThread: "{{.Channel}} 是我未加入的私密子区。请在那里提及我以将我加入，或为我开启 **管理子区** 权限。"
RecapLacks: 我在 {{.Channel}} 缺少 **{{.Permission}}** 权限。
RecapGrantInChannel: 请在频道设置的“权限”中为我开启。
PermissionView: 查看频道
PermissionSend: 发送消息
PermissionSendInThreads: 在子区内发送消息
RecapLacksRoles: 我缺少 **管理身份组** 权限。请在“服务器设置”的“身份组”中为我的身份组开启，或给我一个有此权限的身份组。
RecapRoleAboveMe: "{{.Role}} 不低于我的最高身份组。请在“服务器设置”的“身份组”中把它拖到我的下面，或给我更高的身份组。"
RecapYouLackRoles: 要选择 `role`，您需要“管理身份组”权限。
RecapRoleAboveYou: "{{.Role}} 不低于您自己的最高身份组，所以不能让我授予它。"
RecapRoleEveryone: 所有人都已有该身份组。请为冠军新建一个。
RecapRoleManaged: "{{.Role}} 由整合功能管理，无法授予。请为冠军新建一个身份组。"
RecapRolePowerful: "{{.Role}} 拥有管理或审核权限，不应由游戏发放。请新建一个没有任何权限的身份组。"
RecapRolesUnread: Discord 没有把服务器的身份组发给我。请稍后重试。
SettingRecap: 回顾：{{.Value}}
SettingRecapRole: 冠军身份组：{{.Value}}
RecapIsOff: 关闭
RecapChannelGone: 已停止：频道已被删除。
RecapChannelForbidden: 已停止：我在那里需要“查看频道”和“发送消息”权限。
RecapThreadForbidden: 已停止：我需要“查看频道”和“在子区内发送消息”权限，私密子区还需要邀请。
RecapThreadLocked: 已停止：该子区已锁定。
RecapPostRefused: Discord 拒绝了上一次发布，可能是因为其中的某个名字。
RecapDamaged: 已停止：保存的设置已损坏。
RecapRoleGone: 已停止：身份组已被删除。
RecapRoleForbidden: 已停止：我需要“管理身份组”权限和更高的身份组。
RecapRoleGrew: 已停止：该身份组现在有管理或审核权限。
RecapTwoFactor: 已停止：此服务器要求双重认证，机器人的所有者必须为其 Discord 账号开启。
RecapChampionAway: "{{.Name}} 已离开服务器，本周内回来即可获得身份组。"
RecapRoleNotBack: 我无法从 {{.Name}} 收回 {{.Role}}。
RecapRetries: 我每天都会重试；再次运行 `/memory-admin recap` 则会立即重试。
RecapResume: 解决后，请再次运行 `/memory-admin recap`。
DescribeRecap: 发布每日最佳和每周冠军
DescribeRecapChannel: 在哪里发布回顾
DescribeRecapRole: 授予周冠军的身份组
DescribeRecapOff: 关闭回顾

PrivacyNotice: |-
  **我保存的关于您的信息**
  您的 Discord ID 和最近的名字；您在各服务器和私信中的得分、结果、等级分、连续记录和冠军次数；您的偏好设置、您自己的牌组和练习进度；您参与的游戏和竞速赛；我授予您的冠军身份组；以及您最近挑战或对战的人。我从不读取您的消息。服务器管理员可以导出该服务器的成绩，并查看您在该服务器牌组中的进度。
  **导出** 会把以上全部以文件形式发给您。**删除** 会清除这些数据，把您从所有排行榜和进行中的游戏里移除，并收回该身份组。如果某个服务器排除了您，它只会保留您的 ID。我会将一个带密钥的哈希值保留一两天，以免有人靠删除换取第二次机会。已发布的消息会留在 Discord，运营者的备份在被替换前仍会保留您的数据。
Exported: 这是我存储的关于您的数据。
DeleteAsk: 要删除您在所有服务器中的得分、等级分和连续记录、您自己的牌组和练习进度，并离开进行中的游戏吗？此操作无法撤销。
Deleted: 您的数据已删除。再玩时将从头开始。
Cancelled: 已取消，没有任何改动。
AnsweredTooSoon: 您点得太快，所以没有任何改动。如果确定，请再点一次。

ServerOnly: 此命令只能在服务器中使用。
NotAdmin: 此操作需要“管理服务器”权限。
SettingsTitle: 此服务器的设置
SettingsSaved: 已保存。
SettingsDamaged: 已保存的设置已损坏，以下为默认设置。
SettingDelay: 亮牌时长：{{.Value}}
SettingTimezone: 时区：{{.Value}}
SettingDate: 这里今天的日期：{{.Value}}
SettingDateMoved: 新时区使日期前进了，因此新的每日牌局已经开始。
SettingLanguage: 语言：{{.Value}}
SettingDisplay: 显示方式：{{.Value}}
SettingChannels: 频道：{{.Value}}
AsDefault: "{{.Value}}（默认）"
AnyChannel: 全部
BadDelay: 请输入 `100ms` 到 `1m` 之间的时长，例如 `3s` 或 `2.5`，也可以输入 `default`。
BadTimezone: 我无法识别这个时区。请从列表中选择，例如 `Europe/Berlin`。
TooManyChannels: 最多只能指定 {{.Max}} 个游戏频道。请先移除一个。
ChannelNotListed: 该频道不在列表中。使用 `add` 可将游戏限定在您选择的频道。
ChannelIsCategory: 那是一个类别，无法在其中游玩。请逐个添加其下的频道。
ResetAskAll: 要清除此服务器中**所有人**的得分、等级分和连续记录吗？此操作无法撤销。
ResetAskPlayer: 要清除 {{.Name}} 在此服务器中的得分、等级分和连续记录吗？此操作无法撤销。
ResetDoneAll: 排行榜已清空。
ResetDonePlayer: 该玩家的成绩已清除。

DescribeMemory: 玩记忆翻牌游戏
DescribeStart: 在此频道开一局游戏
DescribeSize: 牌局的行数和列数
DescribeStyle: 配对成功的牌如何处理
DescribeFaces: 牌面上的内容
DescribeMode: 谁可以玩
DescribeOpponent: 要挑战的成员
DescribeComputer: 与电脑对战
DescribePick: 翻开一张或两张牌
DescribeCard: 行和列，例如 2,3；或两张牌，例如 2,3 1,3
DescribeQuit: 结束或离开游戏
DescribeBoard: 把牌局移到频道底部
DescribeDaily: 玩今日牌局，仅您可见
DescribeLeaderboard: 看看谁最厉害
DescribeBy: 排名依据
DescribePeriod: 统计的时间范围
DescribeStats: 查看玩家的战绩
DescribePlayer: 要查看谁的战绩
DescribePrivacy: 查看、导出或删除您的数据
DescribeHelp: 玩法说明
DescribeAdmin: 为此服务器设置记忆翻牌
DescribeSettings: 查看或更改设置
DescribeDelay: 没配上的牌亮多久，例如 3s，或 default
DescribeTimezone: 按哪个时区划分日、周、月
DescribeLanguage: 公开消息使用的语言
DescribeServerDisplay: 公开游戏的显示方式，也用于未自行选择的成员
DescribeChannels: 将游戏限定在所选频道及其子区
DescribeAdd: 允许在此频道玩游戏
DescribeRemove: 将此频道从列表中移除
DescribeClear: 重新允许在所有频道玩游戏
DescribeReset: 清空排行榜
DescribeResetPlayer: 只清除这位玩家的成绩

ChoiceSize:
  other: "{{.Size}}（{{.Count}} 对）"
ChoiceClassic: 经典：配对的牌保持正面朝上
ChoiceVanish: 消除：配对的牌从牌局中消失
ChoiceLetters: 字母
ChoiceDigits: 数字
ChoiceSymbols: 符号
ChoiceEmoji: 表情符号
ChoiceOpen: 开放：频道里的人都能玩
ChoiceSolo: 单人：独自挑战基准
ChoiceVersus: 对战：2 到 6 位玩家轮流翻牌
ChoiceEasy: 简单
ChoiceMedium: 中等
ChoiceHard: 困难
ChoicePerfect: 完美
ChoicePoints: 得分
ChoiceRating: 等级分
ChoicePar: 基准
ChoiceStreak: 连续记录
ChoiceAllTime: 全部时间
ChoiceMonth: 本月
ChoiceWeek: 本周
ChoiceAuto: 跟随服务器语言
