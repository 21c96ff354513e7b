# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: 日本語
LineSecondCard: 2枚目のカードを選んでください。
LineMatch: ペアがそろいました！1ポイント獲得！
LinePoints: 現在のポイント：{{.Points}}
LineMiss: はずれ！もう一度挑戦しましょう！
LineTimedOut: "{{.Name}}さんは時間切れです。"
LineLeft: "{{.Name}}さんがゲームから退出しました。"
LineTurn: "{{.Name}}のターン"
TurnCount: ターン数：{{.Turns}}
MorePlayers: ほか{{.Number}}人
ComputerName: コンピューター（{{.Level}}）
Someone: 名無し
MenuRows: "{{.Min}}～{{.Max}}行のカード"

AllFound:
  other: "{{.Count}}ターンですべてのペアがそろいました！"
AllFoundPar:
  other: "{{.Count}}ターンですべてのペアがそろいました。パーは{{.Par}}です。"
Flawless: うっかりはゼロ。はずれはすべて不運によるものです。完璧な記憶力でも、これ以上の結果は出せません。
Stalled: しばらく新しいカードがめくられなかったため、ポイントで勝敗を決めます。
Wins: "{{.Name}}の勝ち！"
Draw: 引き分けです！
Ratings: レート：{{.List}}
QuitBy: "{{.Name}}さんがゲームを終了しました。"
TotalPoints: 合計ポイント：{{.Points}}
Goodbye: また遊びましょう！
GameOver: ゲーム終了です。
Abandoned: このゲームは途中のまま終了しました。

Lobby: "{{.Name}}さんがプレイヤーを募集しています。ロビーは{{.When}}に締め切られます。"
LobbyPlayers: プレイヤー（{{.Number}}/{{.Max}}）：{{.List}}
Challenge: "{{.Mention}} さん、{{.Name}}さんから神経衰弱の挑戦状が届きました！{{.When}}に期限切れになります。"
Declined: "{{.Name}}さんが挑戦を辞退しました。"
Withdrawn: ゲームは中止されました。
Lapsed: 時間内に始まらなかったため、ゲームは中止されました。

DailyTitle: "デイリー神経衰弱 #{{.Day}}"
DailyResult:
  other: "{{.Count}}ターン、パー{{.Par}}"
Streak:
  other: 連続記録：{{.Count}}日
DailyKey: 🟩 ペア · ⬜ 不運 · 🟥 うっかり
DailyDone: 次のボードは明日登場します。お楽しみに！

ButtonQuit: やめる
ButtonConfirmQuit: はい、やめます
ButtonKeepPlaying: 続ける
ButtonPlayAgain: もう一度プレイ
ButtonJoin: 参加
ButtonLeave: 退出
ButtonBegin: 開始
ButtonAccept: 受けて立つ
ButtonDecline: 辞退する
ButtonShare: 共有
ButtonPrevious: 前へ
ButtonNext: 次へ
ButtonExport: エクスポート
ButtonDelete: 削除
ButtonConfirmDelete: はい、データを削除します
ButtonConfirmReset: はい、リセットします
ButtonCancel: キャンセル

NoGame: このチャンネルに進行中のゲームはありません。`/memory start` で始めましょう。
WrongChannel: このサーバーで神経衰弱を遊べるチャンネル：{{.List}}
NotBegun: ゲームはまだ始まっていません。
AlreadyBegun: ゲームはすでに始まっています。
NotYourTurn: あなたのターンではありません。{{.Name}}さんを待ちましょう。
ComputersTurn: あなたのターンではありません。コンピューターを待ちましょう。
NotPlaying: あなたはこのゲームのプレイヤーではありません。
Revealing: みんながその2枚のカードを見られるよう、少しお待ちください。
FirstCardUp: カード {{.Card}} がすでにめくられています。あと1枚だけ選んでください。
SameCard: 同じカードを2回選んでいます。2枚目は別のカードを選んでください。
Matched: カード {{.Card}} はすでにペアになっています。裏向きのカードを選んでください。
AlreadySeated: すでにこのゲームに参加しています。
LobbyFull: このゲームは満員です。
NotYoursToBegin: このゲームを開始できるのは{{.Name}}さんだけです。
TooFewPlayers: 2人目のプレイヤーが参加するまでお待ちください。
AlreadyShared: この結果は、先ほどここで共有済みです。
Unreadable: カードの位置を読み取れません。`2,3` のように行、列の順で入力してください。
Incomplete: カードの指定には、`2,3` のように行と列の両方が必要です。
Lettered: 行と列は文字ではなく数字で指定します。`2,3` のように行、列の順で入力してください。
TooManyCards: 1ターンにめくれるカードは、`2,3 1,3` のように2枚までです。
OffBoard: そこはボードの外です。行は0～{{.Rows}}、列は0～{{.Cols}}の範囲で、`2,3` のように入力してください。
OpponentAndComputer: "`opponent` と `computer` は、どちらか一方だけを選んでください。"
ModeAndRival: "`opponent` や `computer` とのゲームは `versus` になるため、`{{.Mode}}` にはできません。`mode` は指定しないでください。"
OpponentIsYou: 自分自身には挑戦できません。`mode:solo` をお試しください。
OpponentIsBot: Botには挑戦できません。私と対戦するには `computer` オプションを使ってください。
NobodyHere: このダイレクトメッセージには、ほかの人は参加できません。`computer` オプションを使うか、サーバーやグループで遊んでください。
TooFewFaces: "{{.Size}} のボードには `{{.Faces}}` の種類が足りません。小さいボードか、別の絵柄を選んでください。"
BadOption: "`{{.Option}}` にその値は使えません。リストから選んでください。"
TooFast: 操作が速すぎます。少し待ってからもう一度お試しください。
Busy: ただいま混み合っています。何も変更されていませんので、少し待ってからもう一度お試しください。
NotSaved: 現在ストレージに接続できないため、操作は反映されませんでした。少し待ってからもう一度お試しください。
Trouble: こちらで問題が発生しました。もう一度お試しください。
Unknown: そのコマンドやボタンには対応していません。`/memory help` をご覧ください。


LeaderboardTitle: ランキング
LeaderboardEmpty: このランキングにはまだ誰もいません。
LeaderboardAbsent: "{{.Name}}さんはまだこのランキングに載っていません。"
LeaderboardPlayers:
  other: プレイヤー{{.Count}}人
HintPoints: ペア1組につき1ポイント。`/memory start` でゲームを始めましょう。
HintRating: レートは対人戦で決まります。`/memory start` で `mode:versus` か `opponent` を指定してください。
HintPar:
  other: 最近の `mode:solo` のゲームで、パーを超えたターン数の平均です。ランクインには{{.Count}}ゲーム必要です。
HintStreak: "`/memory daily` を連続でクリアした日数です。"
ScorePoints:
  other: "{{.Count}}ポイント"
ScoreDays:
  other: "{{.Count}}日"
NoSize: "`size` はポイントとパーのランキングでのみ使えます。"

StatsTitle: 成績：{{.Name}}
OwnStatsOnly: ダイレクトメッセージでは、自分の成績だけを確認できます。
StatsTotals: ゲーム数：{{.Games}} · ポイント：{{.Points}} · 勝利数：{{.Wins}}
StatsRating: レート：{{.Rating}}（{{.Tally}}）
StatsUnrated: レート：まだありません
StatsTally: "{{.Wins}}勝{{.Losses}}敗{{.Draws}}分"
StatsDaily: 最長連続記録：{{.Best}} · デイリーのボード数：{{.Number}}
StatsSolo: ソロ（パーを超えたターン数）
StatsSize: "{{.Size}}：ベスト {{.Best}}、平均 {{.Mean}}、クリア {{.Finished}}、中断 {{.Abandoned}}"
StatsComputer: コンピューター対戦
StatsRecent: 最近のソロゲーム（パーを超えたターン数、古い順）

Exported: あなたについて保存しているデータはこちらです。
DeleteAsk: すべてのサーバーのポイント、レート、連続記録を削除し、進行中のゲームから退出しますか？この操作は元に戻せません。
Deleted: データを削除しました。次に遊ぶときは、最初からのスタートになります。
Cancelled: キャンセルしました。何も変更されていません。

ServerOnly: このコマンドはサーバー内でのみ使えます。
NotAdmin: この操作には「サーバー管理」権限が必要です。
SettingsTitle: このサーバーの設定
SettingsSaved: 保存しました。
SettingsDamaged: 保存されていた設定が破損していたため、デフォルトの設定になっています。
SettingDelay: カードの表示時間：{{.Value}}
SettingTimezone: タイムゾーン：{{.Value}}
SettingLanguage: 言語：{{.Value}}
SettingChannels: チャンネル：{{.Value}}
AsDefault: "{{.Value}}（デフォルト）"
AnyChannel: すべて
BadDelay: 表示時間は `100ms` から `1m` の範囲で `3s` や `2.5` のように指定するか、`default` と入力してください。
BadTimezone: そのタイムゾーンは見つかりません。`Europe/Berlin` など、リストから選んでください。
TooManyChannels: ゲーム用に指定できるチャンネルは{{.Max}}個までです。先に1つ外してください。
ChannelNotListed: そのチャンネルはリストにありません。選んだチャンネルだけで遊べるようにするには、`add` を使ってください。
ResetAskAll: このサーバーの**全員**のポイント、レート、連続記録をリセットしますか？この操作は元に戻せません。
ResetAskPlayer: このサーバーでの{{.Name}}さんのポイント、レート、連続記録をリセットしますか？この操作は元に戻せません。
ResetDoneAll: ランキングをリセットしました。
ResetDonePlayer: そのプレイヤーの成績をリセットしました。

DescribeMemory: カードゲーム「神経衰弱」で遊びます
DescribeStart: このチャンネルでゲームを始めます
DescribeSize: ボードの行数と列数
DescribeStyle: そろったペアの扱い
DescribeFaces: カードの絵柄
DescribeMode: 誰が遊べるか
DescribeOpponent: 挑戦する相手のメンバー
DescribeComputer: コンピューターと対戦します
DescribePick: カードを1枚または2枚めくります
DescribeCard: 行と列（例：2,3）、またはカード2枚（例：2,3 1,3）
DescribeQuit: ゲームを終了または退出します
DescribeBoard: ボードをチャンネルの一番下に移動します
DescribeDaily: 自分だけに表示される今日のボードで遊びます
DescribeLeaderboard: ランキングを表示します
DescribeBy: 順位を決める項目
DescribePeriod: 集計する期間
DescribeStats: プレイヤーの成績を表示します
DescribePlayer: 成績を表示するプレイヤー
DescribePrivacy: 自分のデータを確認、エクスポート、削除します
DescribeHelp: 遊び方
DescribeAdmin: このサーバーの神経衰弱を設定します
DescribeSettings: 設定を表示または変更します
DescribeDelay: はずれたカードの表示時間（例：3s）、または default
DescribeTimezone: 日・週・月の区切りに使うタイムゾーン
DescribeLanguage: 全員に表示されるメッセージの言語
DescribeChannels: ゲームを、選んだチャンネルとそのスレッドに限定します
DescribeAdd: このチャンネルでのゲームを許可します
DescribeRemove: このチャンネルをリストから外します
DescribeClear: すべてのチャンネルでのゲームを再び許可します
DescribeReset: ランキングをリセットします
DescribeResetPlayer: このプレイヤーの成績だけをリセットします

ChoiceSize:
  other: "{{.Size}}（{{.Count}}ペア）"
ChoiceClassic: クラシック：ペアは表向きのまま残る
ChoiceVanish: 消える：ペアはボードから消える
ChoiceLetters: アルファベット
ChoiceDigits: 数字
ChoiceSymbols: 記号
ChoiceEmoji: 絵文字
ChoiceOpen: オープン：チャンネルの誰でも参加できる
ChoiceSolo: ソロ：1人でパーに挑戦
ChoiceVersus: 対戦：2～6人で順番にプレイ
ChoiceEasy: かんたん
ChoiceMedium: ふつう
ChoiceHard: むずかしい
ChoicePerfect: パーフェクト
ChoicePoints: ポイント
ChoiceRating: レート
ChoicePar: パー
ChoiceStreak: 連続記録
ChoiceAllTime: 全期間
ChoiceMonth: 今月
ChoiceWeek: 今週
ChoiceAuto: サーバーの言語
