# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: 繁體中文

LinePressOrType: 點一張牌，或輸入
LineChooseOrType: 在下方選一張牌，或輸入
LineHowToType: "`/memory pick 2,3`（橫列,直欄）"
LineDeadline: 本回合{{.When}}結束。
LineFound: "{{.Name}} 配對成功！"
LineMissed: 沒配上。
LineDropped: "{{.Name}} 因逾時出局。"
LineQuitAsk: "{{.Name}}，確定退出？"
ModeOpen: 開放遊戲
ModeSolo: 單人遊戲
ModeVersus: 對戰
ModeDaily: 每日牌局
Computer: 電腦
LineSecondCard: 請選第二張牌。
LinePickCard: 請選一張牌。
LineTimed: 從第一張牌開始計時。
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
Turns:
  other: "{{.Count}} 回合"
AtPar: 達到基準！一張都沒忘。
OverPar:
  other: 比基準（{{.Par}}）多 {{.Count}} 回合
ParMeans: 基準是過目不忘時所需的回合數。
MarksKey: 🟩 配對 · ⬜ 運氣不佳
MarksKeySlip: 🟥 失誤：忘了見過的牌
LastPair: 最後一對：{{.Text}}
SlipsAndLuck: 失誤（忘了見過的牌，或逾時）：{{.Slips}} · 運氣不佳（兩張都是新牌）：{{.Unlucky}}
Forfeited: 其他玩家都已離開遊戲。
NoContest: 沒有玩家翻過牌，所以本局不計入成績。
RatingsUnmoved: 一天內與同一位玩家的對局，計入的分量會越來越少，三局之後不再計入。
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
Streak:
  other: 連續紀錄：{{.Count}} 天
DailyDone: 明天會有新的牌局。
DailyNextReady: 新的一天已經開始，用 `/memory daily` 挑戰新的牌局吧。
DailyWaits: 此牌局的日期在本伺服器尚未開始，成績將於{{.When}}計入。
DailyUsed: 您已用掉今天牌局的機會。明天再來挑戰新的牌局吧。

ModeRace: 競速賽
RaceTitle: 記憶翻牌競速賽
RaceRound: 第 {{.Number}} 輪
RaceRules: 每人一次機會，牌完全相同。配對多者獲勝，其次比回合少，再比用時短。
RaceOver: 本場競速賽已結束。
RaceEmpty: 沒有人獲得名次。
RaceTotals:
  other: "{{.Count}} 輪總分"
RaceNextUntil: "{{.Time}} 之前可以開始下一輪。"
LineRaceEnds: 比賽{{.When}}結束。
LineRacePlace: 第 {{.Number}} 名 · {{.When}}結束
RacePlaceSoFar: 您目前的名次：{{.Number}}
LineRaceUnranked: 您在這裡不參與排名。
RaceFinalPlace: 您的最終名次：{{.Number}}
RaceYourPlace: 您本輪的名次：第 {{.Number}} 名，共 {{.Max}} 人
RaceYourTotal: 您的總名次：{{.Number}}（{{.Score}}）
RaceNoPlace: 您在本輪沒有名次。
RaceRunning: 此頻道正在進行競速賽。
RaceFull: 本場競速賽人數已滿。
RaceTryUsed: 您已用掉本輪的機會。
RaceEndAsk: 現在為所有正在玩的人結束本輪嗎？
RaceEnded: 您已結束本輪。
RaceNotKept: 那場競速賽的排名已不再保留。
RoundDealt: 下一輪已經開始了。
NotYourRace: 只有 {{.Name}} 或擁有「管理訊息」權限的成員才能結束本場競速賽或開始下一輪。
AdviseJoinRace: 用 `/memory race` 加入當前的競速賽。
BadDuration: 請輸入 `10s` 到 `10m` 之間的時長，例如 `90s` 或 `3m`。只寫數字表示秒。
ButtonPlay: 開玩
ButtonEndRace: 結束
ButtonConfirmEndRace: 確定結束
ButtonKeepRacing: 讓競速賽繼續進行
ButtonNextRound: 下一輪
ButtonMyPlace: 我的名次
DescribeRace: 與整個頻道比賽，每人一個私密牌局
DescribeDuration: 比賽時長，10s 到 10m。預設為 3m

ButtonQuit: 退出
ButtonConfirmQuit: 確定退出
ButtonKeepPlaying: 繼續遊戲
ButtonPlayAgain: 再玩一場
ButtonPlayPrivately: 私密遊玩
ButtonCardsAlone: 僅卡牌
ButtonShowGrid: 顯示格線
ButtonJoin: 加入
ButtonLeave: 離開
ButtonBegin: 開始
ButtonAccept: 接受
ButtonDecline: 拒絕
ButtonShare: 分享
ButtonPrevious: 上一組
ButtonNext: 下一組
ButtonExport: 匯出
ButtonDelete: 刪除
ButtonConfirmDelete: 確定刪除我的資料
ButtonConfirmReset: 確定重設
ButtonCancel: 取消

NoGame: 此頻道沒有進行中的遊戲。用 `/memory start` 開一場吧。
BusyGame: "{{.Name}} 正在這裡進行遊戲。"
BusyLobby: "{{.Name}} 在這裡開了一個房間。"
BusyLobbyUntil: 房間將於{{.When}}關閉。
GameEnded: 那局遊戲已結束，或不在此頻道。
NotYours: 您無權結束這局遊戲。
QuitAnother: 這會結束另一局遊戲（{{.Value}}），而不是您剛玩的那局。如果確定，請再次輸入 `/memory quit`。
ChallengePending: 這裡還沒有開始遊戲。有一個挑戰正等待 {{.Name}} 接受。
OnlyInvited: 只有 {{.Name}} 才能接受這個挑戰。
NotRivals: 這場重賽屬於另外兩位玩家。
NobodySees: 此伺服器只向您一人顯示我的回覆，所以別人無法加入。請獨自遊玩或與 `computer` 對戰，或請管理員把我加到伺服器。
AdvisePick: 用 `/memory pick` 繼續，或用 `/memory board` 找到它。
AdviseJoin: 用 `/memory board` 找到它，然後點「加入」。
AdviseQuit: 您可以用 `/memory quit` 結束它。
AdviseForfeit: 您可以用 `/memory quit` 認輸。
AdviseWait: 擁有「管理訊息」權限的成員可以結束它；如果沒人翻牌，{{.When}}任何人都可以結束。
AdviseStart: 用 `/memory start` 開一局新的。
AdviseCurrent: 用 `/memory board` 找到當前的遊戲。
AdviseDaily: 用 `/memory daily` 找到今天的牌局。
SavedByNewer: 所需的資料由我的更新版本儲存，所以我沒有改動它。請讓機器人的架設者升級。
DiscordRefused: Discord 不允許我在這裡顯示該內容，可能是伺服器的自動審核所致。
DiscordMalformed: Discord 沒有接受我的回覆。這是我的錯誤，請告知機器人的架設者。
FileRefused: Discord 不允許我在這裡附加檔案。請在我有「附加檔案」權限的地方重試。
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

HelpRules: "**記憶翻牌**：每回合翻兩張牌。配成一對得 1 分。沒配上的牌會蓋回去，要記住哦！"
HelpStart: 單人、對戰、牌組
HelpPick: 橫列,直欄，如 `2,3`
HelpDaily: 每天一次
HelpRace: 大家同時比
HelpPractice: 學習牌組
HelpPreferences: 顯示方式
HelpPrivacy: 您的資料
ButtonStart: 開始遊戲

DescribePrivate: 只有您能看到的牌局：單人或與電腦對戰
DescribePreferences: 檢視或更改遊戲的顯示方式
DescribeDisplay: 格線加按鈕、僅卡牌，或供螢幕閱讀器使用的文字
ChoiceBoard: 牌局：格線加按鈕
ChoiceCards: 僅卡牌：有圖案的按鈕
ChoiceWords: 文字：供螢幕閱讀器使用
ChoiceAsServer: 依各伺服器的設定
DisplayIsBoard: 您的私密遊戲會在按鈕上方顯示格線。如只想看圖案卡牌，請選擇 `display:cards`；如使用螢幕閱讀器，請選擇 `display:words`。
DisplayIsCards: 您的私密遊戲只顯示卡牌。如需格線，請選擇 `display:board`；如使用螢幕閱讀器，請選擇 `display:words`。
DisplayIsWords: 您的遊戲以文字描述。用 `/memory start private:true` 或 `/memory daily` 按自己的節奏玩。進行中的遊戲會在您下次輸入指令（如 `/memory board`）時切換。
PrivateAlone: 私密牌局只有您能看到，別人無法參與。請去掉 `mode` 和 `opponent`，或去掉 `private`。
BusyPrivate: 您在這裡有一局私密遊戲正在進行。
AdvisePrivate: 您可以用 `/memory start private:true` 在這裡獨自遊玩。
NobodySeesTyped: 此伺服器只向您一人顯示我的回覆，請使用牌局上的按鈕。
LineQuitOneTry: 要退出嗎？機會只有一次。
LineFaceDown: 未翻開：
LinePairsLeft:
  other: 還剩 {{.Count}} 對
WordsNewBoard: 新牌局有 {{.Rows}} 橫列、{{.Cols}} 直欄，從 0 開始編號。點一張牌，或輸入 `/memory pick 2,3` 翻開第 2 橫列第 3 直欄。
WordsYou: 您翻開了 {{.Cards}}。
WordsComputer: 電腦翻開了 {{.Cards}}。
WordsFaceAt: "{{.Card}} 的 {{.Face}}"
WordsAnd: "{{.First}} 和 {{.Second}}"
WordsPair: 配成一對！
WordsYourTurn: 輪到您了。
WordsScore: 您得 {{.Points}} 分，電腦得 {{.Number}} 分。
WordsFaceDown: 未翻開：{{.List}}。
WordsRow: 第 {{.Number}} 橫列：{{.List}}
WordsWholeRow: 第 {{.Number}} 橫列全部

DeckUnknown: 這裡沒有名為 {{.Name}} 的牌組。請從清單中選擇。
DeckGone: 該牌組已被移除或更改。
DeckGoneSince: 牌組 {{.Name}} 已被移除。請為新的遊戲或競速賽選擇其他牌。
DeckDamaged: 已儲存的牌組 {{.Name}} 已損壞。建立者可以重新新增。
DeckAndFaces: "`deck` 和 `faces` 只能選一個。"
DeckTooSmall: "{{.Size}} 的牌局需要 {{.Min}} 對牌面互不重複的牌，而此牌組只有 {{.Number}} 對。"
DeckMissed: 起初沒配對成功
DeckNeverFound: 始終未找到
DeckMore: …還有 {{.Number}} 項
DeckPairs:
  other: "{{.Count}} 對"
DeckAdded: 已新增 {{.Name}}：{{.Value}}，最大可用於 {{.Size}} 的牌局。用 `/memory start` 的 `deck` 選項來玩。
DeckAddedOwn: 已新增 {{.Name}}：{{.Value}}，最大可用於 {{.Size}} 的牌局。用 `/memory practice` 來學習，或用 `/memory start private:true` 的 `deck` 選項來玩。
DeckOwnInPublic: "{{.Name}} 是您自己的牌組，在伺服器中只有您能看到。請使用 `/memory start private:true` 或 `/memory practice`。"
DeckOfAnother: 那是其他玩家自己的牌組，只有本人才能發牌。
DeckListTitleOwn: 您自己的牌組（{{.Number}}/{{.Max}}）
DeckListEmptyOwn: 您還沒有自己的牌組。用 `/memory deck add` 建立一個。
DeckTooManyOwn: 您最多可以有 {{.Max}} 個自己的牌組。請先移除一個。
DeckOwnFull: 您自己的牌組總共最多 {{.Max}} MB。請移除一個，或使用較小的檔案。
DeckReplaceAsk: 已有名為 {{.Name}} 的牌組（{{.Old}}）。要用這個（{{.New}}）替換嗎？
DeckReplaced: 已替換 {{.Name}}，現在有 {{.Value}}。
DeckKept: 已保留 {{.Name}}，仍為 {{.Value}}。
DeckRemoveAsk: 要移除 {{.Name}}（{{.Value}}）嗎？進行中的遊戲不受影響。此操作無法復原。
DeckRemoved: 已移除 {{.Name}}。
DeckExported: 這是 {{.Name}}：{{.Value}}。
DeckListTitle: 此伺服器的牌組（{{.Number}}/{{.Max}}）
DeckListEmpty: 此伺服器還沒有自己的牌組。用 `/memory-admin deck add` 建立一個。
DeckListBuiltIn: 內建：{{.List}}
DeckFirstPairs: 我讀到的前幾對
DeckLeftOut: 已略過
DeckCheck: 已保留，但請檢查
DeckLine: 第 {{.Number}} 行，{{.Cause}}：{{.Text}}
DeckLineTitle: 標題
DeckLineHeader: 標題列
DeckLineComment: 註釋
DeckLineNoText: 有一面沒有文字
DeckLineLongFace: 有一面超過 {{.Max}} 個字元
DeckLineRepeated: 前面已有相同的一對
DeckLineBadQuotes: 引號沒有閉合
DeckLineExtraCell: 多了一個分隔符
DeckLineOneFace: 只有一面，與自身配對
DeckLineProse: 不屬於清單
DeckLineNoPartner: 只有一面
DeckHiddenSheet: "隱藏的工作表：{{.Text}}"
DeckLessons: 課程（{{.Number}}）：{{.List}}
DeckColumnsLeftOut: 已略過的欄：{{.List}}
DeckLinesLeftOut: 已略過的行數：{{.Number}}
DeckMediaDropped: 已略過圖片和聲音。
DeckSharedTitle: 有相同牌面的牌對
DeckShared: 第 {{.List}} 行：{{.Face}}
DeckSaved: 已儲存 {{.Name}}，共 {{.Value}}。
DeckServerFull: 每個伺服器的牌組合計最多容納 {{.Max}} MB 的牌對。請先移除一個牌組。
DeckTooLarge: 檔案最大為 {{.Max}} MB。請拆分，或匯出時不包含媒體。
DeckUnpacksTooLarge: 該檔案解壓縮後超過 {{.Max}} MB，或超出牌組的容量。請只保留牌面。
DeckOtherFormat: 我能讀取文字、無密碼的 .xlsx 活頁簿和 Anki 牌組包。請將該檔案另存為 .xlsx 或「CSV UTF-8」。
DeckFileDamaged: 該檔案已損壞或不完整。請重新儲存或匯出。
DeckAsk: "{{.Name}}（{{.Value}}）尚未儲存。這樣對嗎？"
DeckDoubtColumns: 牌面也可能在其他欄。
DeckDoubtHeader: 第 {{.Number}} 行可能是標題列，也可能是一對牌：{{.Text}}
DeckDoubtSeparator: 第 {{.Number}} 行也可以用其他方式分隔：{{.Text}}
DeckDoubtLone: 第 {{.Number}} 行只有一面：{{.Text}}
DeckDoubtNumbers: "第 {{.Number}} 行的數字可能是牌面的一部分：{{.Text}}"
DeckDoubtAlike: 每一行都將與自身配對。
DeckDoubtLeftOut: 許多行被略過，例如第 {{.Number}} 行：{{.Text}}
DeckFirstFace: 第一面：欄 {{.Value}}
DeckSecondFace: 第二面：欄 {{.Value}}
DeckSplitAt: 以 {{.Text}} 分隔，例如 {{.Value}}
DeckSplitTab: 以定位字元分隔
DeckSplitSpace: 以空格分隔
DeckSplitGap: 以較寬的空白分隔
DeckSplitFirstComma: 僅以第一個逗號分隔
DeckSplitLines: 兩面逐行交替
DeckSplitNone: 每行與自身配對
DeckLoneItself: 單獨的牌面與自身配對
DeckLoneHeading: 單獨的牌面作為課程名稱
DeckLoneContinues: 單獨的牌面併入上一行
DeckLoneSkipped: 單獨的牌面直接略過
ButtonHeader: 標題列
ButtonNumbers: 數字
ButtonSave: 儲存
DeckNotStored: 沒有儲存任何內容。
DeckBadName: 牌組名稱應為 1 到 {{.Max}} 個字元。
DeckNameTaken: "{{.Name}} 是內建牌組的名稱。請換一個。"
DeckNotOwn: "{{.Name}} 是內建牌組，無法移除。"
DeckTooMany: 每個伺服器最多有 {{.Max}} 個牌組。請先移除一個。
DeckNoRoom: 機器人的架設者為這類牌組分配的空間已用完。請移除一個牌組，或請架設者調高 `deck_storage`。
DeckLapsed: 該上傳已失效。上傳會在一小時後或牌組更改時失效。如需使用，請重新新增。
DeckTooManyPairs: 牌組最多有 {{.Max}} 對。請拆分成幾個。
DeckNotUnicode: 第 {{.Number}} 行不是 UTF-8 編碼。請將檔案另存為「CSV UTF-8」。
DeckBadHeader: Anki 檔頭的第 {{.Number}} 行有我不認識的值。
DeckOneLine: 所有卡片都在同一行。匯出時請用換行分隔卡片。
DeckBadColumns: "`columns` 應為兩個不同的數字，例如 `1,3`。"
DeckNoSuchColumn: 第 {{.Number}} 欄沒有內容。
DeckNoPairs: 沒有找到配對。請每行寫一對，例如 `der Hund = dog`。
DeckNoDownload: 我無法從 Discord 取得該檔案。請重新附加。
DeckFormTooLate: 我沒來得及開啟表單。請再試一次。
SettingSize: 牌局大小：{{.Value}}
SettingDeck: 牌組：{{.Value}}
SettingDeckGone: "{{.Name}}（已移除，改用字母）"
SettingSizeUnfilled: "{{.Size}}，因為牌組的對數不夠 {{.Value}}"
ButtonConfirmReplace: 是，替換
ButtonConfirmRemove: 是，移除
DeckFormTitle: 新牌組
DeckFormLabel: 每行一對
DeckFormHint: 兩面之間用 = 分隔，或從試算表貼上。像「# 第1週」這樣的一行表示新課程開始。
DescribeDeck: 用單詞或圖片牌組來玩
DescribeDecks: 此伺服器自己的牌
DescribeDeckAdd: 用檔案建立牌組，或貼到表單中
DescribeDeckList: 列出牌組
DescribeDeckExport: 以 CSV 檔案取得牌組
DescribeDeckRemove: 移除牌組
DescribeDeckName: 牌組的名稱
DescribeDeckFile: 清單、CSV、Excel 活頁簿，或從 Anki、Quizlet 匯出的檔案
DescribeDeckColumns: 牌面所在的欄，例如 1,3
DescribeDefaultSize: 未選擇時使用的大小
DescribeDefaultDeck: 未選擇時使用的牌組，或 default

# Lessons
LessonUnknown: "{{.Name}} 沒有名為 {{.Lesson}} 的課程。請從清單中選擇。"
LessonsNone: "{{.Name}} 沒有課程，請不要填寫 `lesson`。"
LessonGone: "{{.Name}} 的該課程已被重新命名或移除。"
LessonNeedsDeck: "`lesson` 是牌組的一部分，請同時選擇 `deck`。"
LessonTooSmall: "{{.Size}} 的牌局需要 {{.Min}} 對牌面互不重複的牌，而此課程只有 {{.Number}} 對。"
LessonNone: 無課程
SettingLesson: 課程：{{.Value}}
SettingLessonGone: "{{.Name}}（已移除，改用整個牌組）"

# Editing a deck
DeckEditHint: 修改、新增或刪除各行。像「# 第1週」這樣的一行表示新課程開始。
DeckNotEditable: "{{.Name}} 是內建牌組，無法編輯。請匯出後用其他名稱新增您的版本。"
DeckEditTooLong: "{{.Name}} 太長，表單最多容納 {{.Max}} 個字元。"
DeckEditByLesson: 指定 `lesson` 即可逐課編輯。
DeckEditByFile: 您也可以用 `{{.Command}} export` 匯出，修改檔案後以相同名稱交給 `{{.Command}} add`。練習進度會保留。
DeckEditAsk: 要儲存對 {{.Name}} 的這些變更嗎？
DeckEditSame: "{{.Name}} 沒有任何變更。"
DeckEditLapsed: 該修改已不再等待儲存。請重新修改。
DeckEditOvertaken: 在您開啟表單期間 {{.Name}} 已被變更，因此沒有儲存任何內容。您的文字請見附件。
DeckEditAdded: 新增（{{.Number}}）
DeckEditChanged: 變更（{{.Number}}）
DeckEditRemoved: 移除（{{.Number}}）
DeckEditOrder: 只有配對的順序改變。
# Descriptions
DescribeOwnDecks: 您自己的牌
DescribeDeckEdit: 在表單中修改牌組
DescribeLesson: 只用牌組中的這一課
DescribeDefaultLesson: 該牌組的課程，或用 default 表示全部

# Practice
PracticeTitle: 練習
LineOneEachSide: 左右兩邊各按一個。
LineNowRight: 再按右邊與它配對的。
LineNowLeft: 再按左邊與它配對的。
LineRight: 答對了！
LineWrong: 不是一對，再試一次。
LineCleared: 本組完成！
PracticeDue: 待複習：{{.Number}}
PracticeNew: 今日新學：{{.Number}}
PracticeKnown: 已熟記：{{.Number}}/{{.Max}}
PracticeSeen: 已學過：{{.Number}}
PracticeDone: 今天就到這裡。
PracticeNextDue: 下次複習：{{.When}}。
PracticeWatched: 此伺服器的管理員可以看到您在此牌組的進度。
PracticeEnded: 該次練習已結束。
PracticeWhich: 請選擇要練習的 `deck`，例如 `flags`，或用 `/memory deck add` 建立自己的牌組。
PracticeDeckGone: 牌組 {{.Name}} 已被移除，或不屬於您。請用 `/memory practice` 另選一個。
PracticeAlike: "{{.Name}} 的每一對都是兩張相同的牌面，沒有可學的內容。請用 `/memory start` 來玩，或選擇 `flags` 等牌組。"
ButtonStop: 停止
ButtonGoOn: 繼續
ButtonMoreNew: 再學些新的
ButtonPractiseThese: 練習這些
WordsPracticeBoard: 先按一個題目，再按它的答案。有一個答案是多餘的。
WordsRight: 正確：{{.First}} 與 {{.Second}} 是一對。
WordsWrong: 錯誤：{{.First}} 與 {{.Second}} 不是一對。
WordsChosePrompt: 您選了 {{.Face}}。現在請按它的答案。
WordsChoseAnswer: 您選了 {{.Face}}。現在請按它的題目。
WordsPrompts: 題目：{{.List}}。
WordsAnswers: 答案：{{.List}}。
WordsPrompt: 題目：{{.Face}}
WordsAnswer: 答案：{{.Face}}
# The report for a teacher
ReportBuiltIn: "{{.Name}} 是內建牌組。報告只涵蓋此伺服器自己的牌組。"
ReportNone: 還沒有人練習過此牌組。成員可以用 `/memory practice` 練習。
ReportThisWeek: 本週練習人數：{{.Number}}/{{.Max}}
ReportMostMissed: 最常答錯
ReportSpread: 依熟記百分比統計的成員數
# Descriptions
DescribePractice: 私下學習牌組，答錯的會再次出現
DescribePracticeDeck: 要學習的牌組，預設為上次的牌組
DescribeReport: 查看成員在牌組中的進度

EventRound: 第 {{.Number}} 輪，共 {{.Max}} 輪
EventRoundOver: 本輪已結束。
EventNextRound: 下一輪：{{.When}}
EventPodium: 最終排名
EventTieBreak: 同分時，以最後一輪的名次為準。
EventScored: 名次會計入 `/memory leaderboard by:events`。
HintEvents: 在本伺服器的活動中，最終名次依序可得 10、8、6、5、4、3、2、1 分。
EventAdded: 活動已排定。
EventRounds:
  other: "{{.Count}} 輪，每輪 {{.Length}}"
EventZone: 以您的當地時間顯示。我依伺服器時區 `{{.Zone}}` 讀取 `when`，可用 `/memory-admin settings` 變更。
EventsNone: 本伺服器沒有活動。請用 `/memory-admin event add` 新增。
EventRunning: 正在進行
EventRemoveAsk: "{{.Name}} 正在進行。要為所有正在玩的人結束並移除它嗎？"
EventRemoved: 已移除 {{.Name}}。
EventUnknown: 本伺服器沒有這個活動。`/memory-admin event list` 會列出所有活動。
EventNameTaken: 已有名為 {{.Name}} 的活動。請先移除它，或換一個名稱。
EventsFull: 每個伺服器最多只能有 {{.Max}} 個活動。請先移除一個。
EventBadName: 活動名稱需為 1 到 {{.Max}} 個字元。
EventBadRounds: "`rounds` 需為 1 到 {{.Max}}。"
EventBadDuration: 請輸入 `10s` 到 `7d` 之間的時長，例如 `3m`、`2h` 或 `5d`。只寫數字表示秒。
EventOverlaps: 連同休息共需 `{{.Length}}`，會與下一次開始重疊。請縮短 `duration`、減少 `rounds` 或加長 `every`。
EventRoleEveryone: 我從不提及所有人。請為想收到通知的人選擇一個身分組。
EventRoleNotYours: "{{.Role}} 無法被提及，而您在那裡缺少 **提及所有人** 權限。請在「伺服器設定」的「身分組」中允許任何人提及它。"
EventRoleNotMine: "{{.Role}} 無法被提及，而我在 {{.Channel}} 缺少 **提及所有人** 權限。請為我開啟，或允許任何人提及該身分組。"
EventPaused: 已暫停：最近 {{.Number}} 次都無人參加。
EventMissed: 上次已略過：我晚了一個多小時。
EventChannelGone: 上次未發布：頻道已被刪除。
EventForbidden: 上次未發布：我無權在那裡檢視或發布。
EventThreadLocked: 上次未發布：該討論串已鎖定。
EventRefused: 上次未發布：被 Discord 拒絕，可能是因為名稱。
EventBarred: 上次未發布：`/memory-admin channels` 不允許該頻道。
EventNoDeck: 上次未發布：牌組或其中那一課已不存在或太小。
ButtonResumeEvent: 恢復 {{.Name}}
WhenUnread: 無法理解「{{.Word}}」。請試試 `週五晚上7點` 或 `1月15日 19:00`。
WhenDayOrMonth: "`{{.Date}}` 中的兩個數字都可能是月份。請寫成 `1月15日` 這樣。"
WhenMorningOrEvening: 這可能是 `{{.Morning}}` 或 `{{.Evening}}`。請寫其中一個。
WhenNoDate: 沒有這個日期。請寫成 `2027/1/15` 這樣。
WhenNoTime: 請加上時間，例如 `19:00`。
WhenBadTime: 沒有這個時間。請寫成 `19:00` 這樣。
WhenPast: 依伺服器時區，這個時間已經過了。
WhenTooFar: 這已超過兩年之後。
WhenOtherWeekday: "`{{.Date}}` 是{{.Weekday}}。請更正日期或星期。"
WhenOtherRepeat: "`when` 和 `every` 的重複頻率不一致。"
WhenWhichRepeat: 多久重複一次？請在 `every` 中選擇。
WhenMonthlyWeekday: 每月活動依日期而不是星期重複。請提供日期，例如 `1月15日 19:00`。
WordsWeekdays: 週一/周一/星期一/禮拜一/一, 週二/周二/星期二/禮拜二/二, 週三/周三/星期三/禮拜三/三, 週四/周四/星期四/禮拜四/四, 週五/周五/星期五/禮拜五/五, 週六/周六/星期六/禮拜六/六, 週日/周日/星期日/星期天/禮拜日/禮拜天/日/天
WordsMonths: 1月/一月, 2月/二月, 3月/三月, 4月/四月, 5月/五月, 6月/六月, 7月/七月, 8月/八月, 9月/九月, 10月/十月, 11月/十一月, 12月/十二月
WordsToday: 今天/今日/今
WordsTomorrow: 明天/明日/明
WordsNow: 現在/馬上/立即
WordsNext: 下一個
WordsMorning: 上午/早上/早晨/清晨/凌晨/早
WordsAfternoon: 下午/傍晚
WordsNight: 晚上/晚/夜裡/夜
WordsTonight: 今晚
WordsEach: 每/每個/每逢
WordsDaily: 每天/每日/天天
WordsWeekly: 每週/每周/每星期/每個星期/每禮拜/每個禮拜
WordsMonthly: 每月/每個月
WordsFiller: 的/在/於/這/這個/本/鐘/整/開始/中午
DescribeEvent: 自動進行的遊戲之夜和作業
DescribeEventAdd: 讓我在指定時間發布競速賽
DescribeEventList: 查看本伺服器的活動
DescribeEventRemove: 移除活動
DescribeEventName: 活動名稱
DescribeEventChannel: 在哪裡發布
DescribeEventWhen: 依伺服器時區，例如 19:00、週五晚上7點、1月15日 19:00
DescribeEventEvery: 重複頻率。預設為不重複
DescribeEventRounds: 連續進行幾輪。預設為 1
DescribeEventDuration: 每輪時長，10s 到 7d。預設為 3m
DescribeEventRole: 開始時要提及的身分組
ChoiceEvents: 活動
ChoiceEveryDay: 每天
ChoiceEveryWeek: 每週
ChoiceEveryMonth: 每月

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
StatsNone: 在這裡還沒有遊戲紀錄。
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

HintLeague: 午夜前完成的每局 `/memory daily`，達到基準得 10 分，每多一回合少 1 分，至少得 1 分。成績相同時，用時短者獲勝。
HintDailyBoard: "`/memory daily` 中超出基準的回合數。成績相同時，用時短者獲勝。"
LeaderboardWasEmpty: 此排行榜上沒有人。
LeaderboardWasAbsent: "{{.Name}} 不在此排行榜上。"
NoSuchPeriod: 該排行榜沒有這個 `period`。週和月用於得分、聯賽和活動，昨天用於每日牌局。
LeagueEarned: 聯賽：+{{.Number}}
LeagueMeans: 聯賽累計每日牌局的得分：達到基準得 10 分，每多一回合少 1 分。
LeagueLate: 午夜之後才完成，因此不計聯賽分。
PeriodToday: 今天
StatsTitles: 聯賽冠軍：週冠軍 {{.Weeks}} 次，月冠軍 {{.Months}} 次
ChoiceLeague: 聯賽
ChoiceDailyBoard: 每日牌局
ChoiceLastMonth: 上個月
ChoiceLastWeek: 上週
ChoiceYesterday: 昨天

Excluded: "{{.Name}} 已被排除在此伺服器的排行榜、競速賽領獎臺和回顧之外。對方仍可遊玩，成績也會保留。要恢復，請使用此指令並加上 `undo:true`。"
ExclusionUndone: "{{.Name}} 不再被排除，其成績重新計入。"
NotExcluded: "{{.Name}} 在這裡沒有被排除，因此沒有任何更改。"
ScoresExported: 這是此伺服器的成績，每位玩家一列。
ScoresTooLarge: 此伺服器的成績太大，無法附加。請讓機器人的架設者執行 `{{.Command}}`。
UsageTitle: "{{.From}} 至 {{.To}} 的使用情況"
UsageNone: 這段時間內這裡沒有結束的遊戲。
UsageTotals: 局數：{{.Games}} · 單日最多玩家：{{.Number}}
UsageToday: 今日局數：{{.Games}} · 今日玩家：{{.Number}}
UsageLegend: 🟦 局數（柱） · 🟡 玩家（線）
UsageAxis: 橫軸是日期，最後一天是今天。
UsageWeek: 從 {{.From}} 起一週的每一天
UsageGames: 局數：{{.List}}
UsagePlayers: 玩家：{{.List}}
UsageAltText: 每日局數和玩家數圖表。每週局數，從早到晚：{{.List}}。每週的單日最多玩家數：{{.PlayerList}}。
DescribeExclude: 將一位玩家排除在此伺服器的排行榜之外
DescribeExcludePlayer: 要排除誰
DescribeExcludeUndo: 恢復該玩家及其成績
DescribeExport: 以 CSV 檔案取得此伺服器的成績
DescribeUsage: 檢視最近八週每天的玩家數和局數

RecapTitle: "昨日最佳：每日記憶翻牌 #{{.Day}}"
RecapOverPar: 超出基準的回合數：{{.Value}}
RecapStreak:
  other: 伺服器連續紀錄：{{.Count}} 天
RecapWeekChampion: 上週冠軍
RecapWeekChampions: 上週並列冠軍
RecapMonthChampion: 上月冠軍
RecapMonthChampions: 上月並列冠軍
RecapEvents: 昨日活動
ButtonPlayToday: 玩今天的牌局
RecapTurnedOn: 回顧已開啟。只要當天有人完成每日牌局或贏得活動，我就會在那天結束後發布到 {{.Channel}}。今天將於{{.When}}結束。
RecapRoleChosen: "{{.Role}} 會授予上週冠軍，並在每週一移交。"
RecapRoleDropped: 您沒有指定 `role`，所以我會收回 {{.Role}}，不再授予。
RecapTurnedOff: 回顧已關閉，我會收回已授予的身分組。
RecapHowTo: 指定 `channel` 即可開啟，指定 `role` 可授予週冠軍。`off` 用於關閉。
RecapOffAlone: 請選擇 `off`，或者 `channel` 和 `role`，不能同時選。
RecapNeedsChannel: 請同時指定回顧的 `channel`。
RecapUnchanged: 沒有任何更改。
RecapNotText: "{{.Channel}} 是類別或論壇，我無法在那裡發布。請選擇文字頻道。"
RecapBotAbsent: 我不是此伺服器的成員，無法發布訊息或授予身分組。請先新增我，然後重試： {{.Link}}
RecapNotInThread: "{{.Channel}} 是我未加入的私人討論串。請在那裡提及我以將我加入，或為我開啟 **管理討論串** 權限。"
RecapLacks: 我在 {{.Channel}} 缺少 **{{.Permission}}** 權限。
RecapGrantInChannel: 請在頻道設定的「權限」中為我開啟。
PermissionView: 檢視頻道
PermissionSend: 傳送訊息
PermissionSendInThreads: 在討論串中傳送訊息
RecapLacksRoles: 我缺少 **管理身分組** 權限。請在「伺服器設定」的「身分組」中為我的身分組開啟，或給我一個有此權限的身分組。
RecapRoleAboveMe: "{{.Role}} 不低於我的最高身分組。請在「伺服器設定」的「身分組」中把它拖到我的下面，或給我更高的身分組。"
RecapYouLackRoles: 要選擇 `role`，您需要「管理身分組」權限。
RecapRoleAboveYou: "{{.Role}} 不低於您自己的最高身分組，所以不能讓我授予它。"
RecapRoleEveryone: 所有人都已有該身分組。請為冠軍建立一個。
RecapRoleManaged: "{{.Role}} 由整合功能管理，無法授予。請為冠軍建立一個身分組。"
RecapRolePowerful: "{{.Role}} 擁有管理或審核權限，不應由遊戲發放。請建立一個沒有任何權限的身分組。"
RecapRolesUnread: Discord 沒有把伺服器的身分組發給我。請稍後再試。
SettingRecap: 回顧：{{.Value}}
SettingRecapRole: 冠軍身分組：{{.Value}}
RecapIsOff: 關閉
RecapChannelGone: 已停止：頻道已被刪除。
RecapChannelForbidden: 已停止：我在那裡需要「檢視頻道」和「傳送訊息」權限。
RecapThreadForbidden: 已停止：我需要「檢視頻道」和「在討論串中傳送訊息」權限，私人討論串還需要邀請。
RecapThreadLocked: 已停止：該討論串已鎖定。
RecapPostRefused: Discord 拒絕了上一次發布，可能是因為其中的某個名字。
RecapDamaged: 已停止：儲存的設定已損壞。
RecapRoleGone: 已停止：身分組已被刪除。
RecapRoleForbidden: 已停止：我需要「管理身分組」權限和更高的身分組。
RecapRoleGrew: 已停止：該身分組現在有管理或審核權限。
RecapTwoFactor: 已停止：此伺服器要求雙重驗證，機器人的擁有者必須為其 Discord 帳號開啟。
RecapChampionAway: "{{.Name}} 已離開伺服器，本週內回來即可獲得身分組。"
RecapRoleNotBack: 我無法從 {{.Name}} 收回 {{.Role}}。
RecapRetries: 我每天都會重試；再次執行 `/memory-admin recap` 則會立即重試。
RecapResume: 解決後，請再次執行 `/memory-admin recap`。
DescribeRecap: 發布每日最佳和每週冠軍
DescribeRecapChannel: 在哪裡發布回顧
DescribeRecapRole: 授予週冠軍的身分組
DescribeRecapOff: 關閉回顧

PrivacyNotice: |-
  **我儲存的關於您的資訊**
  您的 Discord ID 和最近的名字；您在各伺服器和私人訊息中的得分、結果、等級分、連續紀錄和冠軍次數；您的偏好設定、您自己的牌組和練習進度；您參與的遊戲和競速賽；我授予您的冠軍身分組；以及您最近挑戰或對戰的人。我從不讀取您的訊息。伺服器管理員可以匯出該伺服器的成績，並查看您在該伺服器牌組中的進度。
  **匯出** 會把以上全部以檔案形式發給您。**刪除** 會清除這些資料，把您從所有排行榜和進行中的遊戲裡移除，並收回該身分組。如果某個伺服器排除了您，它只會保留您的 ID。我會將一個帶金鑰的雜湊值保留一兩天，以免有人靠刪除換取第二次機會。已發布的訊息會留在 Discord，架設者的備份在被替換前仍會保留您的資料。
Exported: 這是我儲存的關於您的資料。
DeleteAsk: 要刪除您在所有伺服器中的得分、等級分和連續紀錄、您自己的牌組和練習進度，並離開進行中的遊戲嗎？此動作無法復原。
Deleted: 您的資料已刪除。再玩時將從頭開始。
Cancelled: 已取消，沒有任何變更。
AnsweredTooSoon: 您點得太快，所以沒有任何變更。如果確定，請再點一次。

ServerOnly: 此指令只能在伺服器中使用。
NotAdmin: 此動作需要「管理伺服器」權限。
SettingsTitle: 此伺服器的設定
SettingsSaved: 已儲存。
SettingsDamaged: 儲存的設定已損毀，以下為預設值。
SettingDelay: 亮牌時間：{{.Value}}
SettingTimezone: 時區：{{.Value}}
SettingDate: 這裡今天的日期：{{.Value}}
SettingDateMoved: 新時區使日期前進了，因此新的每日牌局已經開始。
SettingLanguage: 語言：{{.Value}}
SettingDisplay: 顯示方式：{{.Value}}
SettingChannels: 頻道：{{.Value}}
AsDefault: "{{.Value}}（預設）"
AnyChannel: 全部
BadDelay: 請輸入 `100ms` 到 `1m` 之間的時間，例如 `3s` 或 `2.5`，也可以輸入 `default`。
BadTimezone: 我無法辨識這個時區。請從清單中選擇，例如 `Europe/Berlin`。
TooManyChannels: 最多只能指定 {{.Max}} 個遊戲頻道。請先移除一個。
ChannelNotListed: 該頻道不在清單中。使用 `add` 可將遊戲限定在您選擇的頻道。
ChannelIsCategory: 那是一個類別，無法在其中游玩。請逐個新增其下的頻道。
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
DescribeServerDisplay: 公開遊戲的顯示方式，也用於未自行選擇的成員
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
