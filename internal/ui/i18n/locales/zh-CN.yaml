# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: 简体中文
LineSecondCard: 请选第二张牌。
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
AllFoundPar:
  other: 用 {{.Count}} 回合完成了全部配对，基准为 {{.Par}} 回合。
Flawless: 零失误，没配上的都只是运气不佳。就算过目不忘，也不会做得更好。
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
DailyResult:
  other: "{{.Count}} 回合，基准 {{.Par}}"
Streak:
  other: 连续记录：{{.Count}} 天
DailyKey: 🟩 配对 · ⬜ 运气不佳 · 🟥 失误
DailyDone: 明天再来挑战新的牌局吧。

ButtonQuit: 退出
ButtonConfirmQuit: 确定退出
ButtonKeepPlaying: 继续游戏
ButtonPlayAgain: 再来一局
ButtonJoin: 加入
ButtonLeave: 离开
ButtonBegin: 开始
ButtonAccept: 接受
ButtonDecline: 拒绝
ButtonShare: 分享
ButtonPrevious: 上一页
ButtonNext: 下一页
ButtonExport: 导出
ButtonDelete: 删除
ButtonConfirmDelete: 确定删除我的数据
ButtonConfirmReset: 确定重置
ButtonCancel: 取消

NoGame: 此频道没有进行中的游戏。用 `/memory start` 开一局吧。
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

Exported: 这是我存储的关于您的数据。
DeleteAsk: 要删除您在所有服务器中的得分、等级分和连续记录，并离开进行中的游戏吗？此操作无法撤销。
Deleted: 您的数据已删除。再玩时将从头开始。
Cancelled: 已取消，没有任何改动。

ServerOnly: 此命令只能在服务器中使用。
NotAdmin: 此操作需要“管理服务器”权限。
SettingsTitle: 此服务器的设置
SettingsSaved: 已保存。
SettingsDamaged: 已保存的设置已损坏，以下为默认设置。
SettingDelay: 亮牌时长：{{.Value}}
SettingTimezone: 时区：{{.Value}}
SettingLanguage: 语言：{{.Value}}
SettingChannels: 频道：{{.Value}}
AsDefault: "{{.Value}}（默认）"
AnyChannel: 全部
BadDelay: 请输入 `100ms` 到 `1m` 之间的时长，例如 `3s` 或 `2.5`，也可以输入 `default`。
BadTimezone: 我无法识别这个时区。请从列表中选择，例如 `Europe/Berlin`。
TooManyChannels: 最多只能指定 {{.Max}} 个游戏频道。请先移除一个。
ChannelNotListed: 该频道不在列表中。使用 `add` 可将游戏限定在您选择的频道。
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
