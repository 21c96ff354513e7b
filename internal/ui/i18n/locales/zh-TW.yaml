# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: 繁體中文
LineSecondCard: 請選第二張牌。
LineMatch: 配對成功！獲得 1 分！
LinePoints: 您目前的得分：{{.Points}}
LineMiss: 沒配對成功！再試一次吧！
LineTimedOut: "{{.Name}} 超時了。"
LineLeft: "{{.Name}} 離開了遊戲。"
LineTurn: "{{.Name}} 的回合"
TurnCount: 回合數：{{.Turns}}
MorePlayers: 還有 {{.Number}} 人
ComputerName: 電腦（{{.Level}}）
Someone: 某位玩家
MenuRows: 第 {{.Min}}–{{.Max}} 橫列的牌

AllFound:
  other: 用 {{.Count}} 回合完成了所有配對！
AllFoundPar:
  other: 用 {{.Count}} 回合完成了所有配對，基準為 {{.Par}} 回合。
Flawless: 零失誤，沒配對成功都只是運氣不佳。就算過目不忘，也不會做得更好。
Stalled: 很久沒有翻開新牌了，依得分決定勝負。
Wins: "{{.Name}} 獲勝！"
Draw: 平手！
Ratings: 等級分：{{.List}}
QuitBy: "{{.Name}} 結束了遊戲。"
TotalPoints: 您的總得分：{{.Points}}
Goodbye: 下次見！
GameOver: 遊戲結束。
Abandoned: 這場遊戲沒有玩完。

Lobby: "{{.Name}} 正在招募玩家。房間將於 {{.When}}關閉。"
LobbyPlayers: 玩家（{{.Number}}/{{.Max}}）：{{.List}}
Challenge: "{{.Mention}}，{{.Name}} 向您發起了記憶翻牌挑戰！挑戰將於 {{.When}}失效。"
Declined: "{{.Name}} 拒絕了挑戰。"
Withdrawn: 遊戲已取消。
Lapsed: 遊戲未在時限內開始，已取消。

DailyTitle: "每日記憶翻牌 #{{.Day}}"
DailyResult:
  other: "{{.Count}} 回合，基準 {{.Par}}"
Streak:
  other: 連續紀錄：{{.Count}} 天
DailyKey: 🟩 配對 · ⬜ 運氣不佳 · 🟥 失誤
DailyDone: 明天再來挑戰新的牌局吧。

ButtonQuit: 退出
ButtonConfirmQuit: 確定退出
ButtonKeepPlaying: 繼續遊戲
ButtonPlayAgain: 再玩一場
ButtonJoin: 加入
ButtonLeave: 離開
ButtonBegin: 開始
ButtonAccept: 接受
ButtonDecline: 拒絕
ButtonShare: 分享
ButtonPrevious: 上一頁
ButtonNext: 下一頁
ButtonExport: 匯出
ButtonDelete: 刪除
ButtonConfirmDelete: 確定刪除我的資料
ButtonConfirmReset: 確定重設
ButtonCancel: 取消

NoGame: 此頻道沒有進行中的遊戲。用 `/memory start` 開一場吧。
WrongChannel: 在此伺服器中，可以玩記憶翻牌的頻道：{{.List}}
NotBegun: 遊戲還沒開始。
AlreadyBegun: 遊戲已經開始了。
NotYourTurn: 還沒到您的回合，請等待 {{.Name}}。
ComputersTurn: 還沒到您的回合，請等待電腦。
NotPlaying: 您不是這場遊戲的玩家。
Revealing: 請稍等，讓大家都看清楚這兩張牌。
FirstCardUp: "{{.Card}} 這張牌已經翻開，再選一張就好。"
SameCard: 同一張牌選了兩次。第二張請選別的牌。
Matched: "{{.Card}} 這張牌已經配對。請選一張蓋著的牌。"
AlreadySeated: 您已經加入這場遊戲了。
LobbyFull: 這場遊戲人數已滿。
NotYoursToBegin: 只有 {{.Name}} 能開始這場遊戲。
TooFewPlayers: 請等待第二位玩家加入。
AlreadyShared: 您剛剛已在這裡分享過這個成績。
Unreadable: 我看不懂是哪張牌。請先輸入橫列，再輸入直欄，例如 `2,3`。
Incomplete: 選牌需要同時輸入橫列和直欄，例如 `2,3`。
Lettered: 橫列和直欄用數字表示，而不是字母。請先輸入橫列，再輸入直欄，例如 `2,3`。
TooManyCards: 每回合只能翻兩張牌，例如 `2,3 1,3`。
OffBoard: 這個位置超出了牌局範圍。橫列從 0 到 {{.Rows}}，直欄從 0 到 {{.Cols}}，例如 `2,3`。
OpponentAndComputer: "`opponent` 和 `computer` 只能擇一。"
ModeAndRival: 與 `opponent` 或 `computer` 的遊戲屬於 `versus`，不能設為 `{{.Mode}}`。請拿掉 `mode`。
OpponentIsYou: 您無法挑戰自己。試試 `mode:solo` 吧。
OpponentIsBot: 您無法挑戰機器人。想和我對戰，請使用 `computer` 選項。
NobodyHere: 其他人無法加入此私人訊息。試試 `computer` 選項，或到伺服器或群組裡玩吧。
TooFewFaces: "`{{.Faces}}` 的種類不夠排滿 {{.Size}} 的牌局。請選擇較小的牌局或其他牌面。"
BadOption: 我無法辨識 `{{.Option}}` 的這個值。請從清單中選擇。
TooFast: 您的操作太快了。請稍後再試。
Busy: 我現在有點忙不過來。沒有任何變更，請稍後再試。
NotSaved: 我暫時無法連上儲存空間，剛才的操作沒有生效。請稍後再試。
Trouble: 我這邊出了點問題。請再試一次。
Unknown: 我無法辨識這個指令或按鈕。請參閱 `/memory help`。


LeaderboardTitle: 排行榜
LeaderboardEmpty: 此排行榜還沒有人上榜。
LeaderboardAbsent: "{{.Name}} 還沒有登上此排行榜。"
LeaderboardPlayers:
  other: "{{.Count}} 位玩家"
HintPoints: 每配成一對得 1 分。用 `/memory start` 開一場吧。
HintRating: 等級分來自真人對戰。請使用 `/memory start` 並指定 `mode:versus` 或 `opponent`。
HintPar:
  other: 近期 `mode:solo` 遊戲中超出基準的平均回合數。完成 {{.Count}} 場即可上榜。
HintStreak: 連續完成 `/memory daily` 的天數。
ScorePoints:
  other: "{{.Count}} 分"
ScoreDays:
  other: "{{.Count}} 天"
NoSize: "`size` 僅適用於得分和基準排行榜。"

StatsTitle: 戰績：{{.Name}}
OwnStatsOnly: 在私人訊息中只能查看您自己的戰績。
StatsTotals: 場數：{{.Games}} · 得分：{{.Points}} · 勝場：{{.Wins}}
StatsRating: 等級分：{{.Rating}}（{{.Tally}}）
StatsUnrated: 等級分：尚無
StatsTally: "{{.Wins}} 勝 {{.Draws}} 和 {{.Losses}} 敗"
StatsDaily: 最長連續紀錄：{{.Best}} · 每日牌局：{{.Number}}
StatsSolo: 單人（超出基準的回合數）
StatsSize: "{{.Size}}：最佳 {{.Best}}，平均 {{.Mean}}，完成 {{.Finished}}，放棄 {{.Abandoned}}"
StatsComputer: 對戰電腦
StatsRecent: 近期單人遊戲（超出基準的回合數，由舊到新）

Exported: 這是我儲存的關於您的資料。
DeleteAsk: 要刪除您在所有伺服器中的得分、等級分和連續紀錄，並離開進行中的遊戲嗎？此動作無法復原。
Deleted: 您的資料已刪除。再玩時將從頭開始。
Cancelled: 已取消，沒有任何變更。

ServerOnly: 此指令只能在伺服器中使用。
NotAdmin: 此動作需要「管理伺服器」權限。
SettingsTitle: 此伺服器的設定
SettingsSaved: 已儲存。
SettingsDamaged: 儲存的設定已損毀，以下為預設值。
SettingDelay: 亮牌時間：{{.Value}}
SettingTimezone: 時區：{{.Value}}
SettingLanguage: 語言：{{.Value}}
SettingChannels: 頻道：{{.Value}}
AsDefault: "{{.Value}}（預設）"
AnyChannel: 全部
BadDelay: 請輸入 `100ms` 到 `1m` 之間的時間，例如 `3s` 或 `2.5`，也可以輸入 `default`。
BadTimezone: 我無法辨識這個時區。請從清單中選擇，例如 `Europe/Berlin`。
TooManyChannels: 最多只能指定 {{.Max}} 個遊戲頻道。請先移除一個。
ChannelNotListed: 該頻道不在清單中。使用 `add` 可將遊戲限定在您選擇的頻道。
ResetAskAll: 要清除此伺服器中**所有人**的得分、等級分和連續紀錄嗎？此動作無法復原。
ResetAskPlayer: 要清除 {{.Name}} 在此伺服器中的得分、等級分和連續紀錄嗎？此動作無法復原。
ResetDoneAll: 排行榜已清空。
ResetDonePlayer: 該玩家的成績已清除。

DescribeMemory: 玩記憶翻牌遊戲
DescribeStart: 在此頻道開一場遊戲
DescribeSize: 牌局的橫列數和直欄數
DescribeStyle: 配對成功的牌如何處理
DescribeFaces: 牌面上的內容
DescribeMode: 誰可以玩
DescribeOpponent: 要挑戰的成員
DescribeComputer: 與電腦對戰
DescribePick: 翻開一張或兩張牌
DescribeCard: 橫列和直欄，例如 2,3；或兩張牌，例如 2,3 1,3
DescribeQuit: 結束或離開遊戲
DescribeBoard: 把牌局移到頻道底部
DescribeDaily: 玩今日牌局，只有您看得到
DescribeLeaderboard: 看看誰最厲害
DescribeBy: 排名依據
DescribePeriod: 統計的時間範圍
DescribeStats: 查看玩家的戰績
DescribePlayer: 要查看誰的戰績
DescribePrivacy: 查看、匯出或刪除您的資料
DescribeHelp: 玩法說明
DescribeAdmin: 為此伺服器設定記憶翻牌
DescribeSettings: 查看或變更設定
DescribeDelay: 沒配對成功的牌要亮多久，例如 3s，或 default
DescribeTimezone: 依哪個時區劃分日、週、月
DescribeLanguage: 公開訊息使用的語言
DescribeChannels: 將遊戲限定在所選頻道及其討論串
DescribeAdd: 允許在此頻道玩遊戲
DescribeRemove: 將此頻道從清單中移除
DescribeClear: 重新允許在所有頻道玩遊戲
DescribeReset: 清空排行榜
DescribeResetPlayer: 只清除這位玩家的成績

ChoiceSize:
  other: "{{.Size}}（{{.Count}} 對）"
ChoiceClassic: 經典：配對的牌保持正面朝上
ChoiceVanish: 消除：配對的牌從牌局中消失
ChoiceLetters: 字母
ChoiceDigits: 數字
ChoiceSymbols: 符號
ChoiceEmoji: 表情符號
ChoiceOpen: 開放：頻道裡的人都能玩
ChoiceSolo: 單人：獨自挑戰基準
ChoiceVersus: 對戰：2 到 6 位玩家輪流翻牌
ChoiceEasy: 簡單
ChoiceMedium: 普通
ChoiceHard: 困難
ChoicePerfect: 完美
ChoicePoints: 得分
ChoiceRating: 等級分
ChoicePar: 基準
ChoiceStreak: 連續紀錄
ChoiceAllTime: 所有時間
ChoiceMonth: 本月
ChoiceWeek: 本週
ChoiceAuto: 依伺服器語言
