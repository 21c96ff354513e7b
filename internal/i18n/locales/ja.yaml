# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: 日本語

LinePressOrType: カードを押すか、次を入力：
LineChooseOrType: 下から選ぶか、次を入力：
LineHowToType: "`/memory pick 2,3`（行,列）"
LineDeadline: 制限時間：{{.When}}
LineFound: "{{.Name}}がペア獲得！"
LineMissed: はずれです。
LineDropped: "{{.Name}}は時間切れ脱落"
LineQuitAsk: "{{.Name}}、やめますか？"
ModeOpen: オープン
ModeSolo: ソロ
ModeVersus: 対戦
ModeDaily: デイリーボード
Computer: コンピューター
LineSecondCard: 2枚目を選んでください。
LinePickCard: カードを選んでください。
LineTimed: 1枚目から計測します。
LineMatch: ペア成立！1ポイント獲得！
LinePoints: 現在のポイント：{{.Points}}
LineMiss: はずれ！もう一度どうぞ！
LineTimedOut: "{{.Name}}は時間切れです"
LineLeft: "{{.Name}}が退出しました"
LineTurn: "{{.Name}}のターン"
TurnCount: ターン数：{{.Turns}}
MorePlayers: ほか{{.Number}}人
ComputerName: コンピューター（{{.Level}}）
Someone: 名無し
MenuRows: "{{.Min}}～{{.Max}}行のカード"

AllFound:
  other: "{{.Count}}ターンですべてのペアがそろいました！"
Turns:
  other: "{{.Count}}ターン"
AtPar: パー達成！忘れたカードなし。
OverPar:
  other: パー（{{.Par}}）より{{.Count}}ターン多め
ParMeans: パーは完璧な記憶力で必要なターン数です。
MarksKey: 🟩 ペア · ⬜ 不運
MarksKeySlip: 🟥 うっかり：カードを忘れた
LastPair: 最後のペア：{{.Text}}
SlipsAndLuck: うっかり（見たカードを忘れた、または時間切れ）：{{.Slips}} · 不運（2枚とも初めて）：{{.Unlucky}}
Forfeited: ほかのプレイヤーは全員退出しました。
NoContest: 誰もカードをめくらなかったため、このゲームは記録されません。
RatingsUnmoved: 同じ相手との1日以内の対戦は、回を重ねるほどレートへの影響が小さくなり、3回を超えると反映されません。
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
Streak:
  other: 連続記録：{{.Count}}日
DailyDone: 新しいボードは明日登場します。
DailyNextReady: 日付が変わりました。次のボードは `/memory daily` で遊べます。
DailyWaits: このサーバーでは、このボードの日がまだ始まっていません。ここでは{{.When}}に反映されます。
DailyUsed: 今日のボードには挑戦済みです。次のボードは明日登場します。

ModeRace: レース
RaceTitle: 神経衰弱レース
RaceRound: ラウンド{{.Number}}
RaceRules: 全員が同じカードに1回だけ挑戦します。ペアの多さ、ターンの少なさ、タイムの短さの順で勝敗が決まります。
RaceOver: このレースは終了しました。
RaceEmpty: 順位がついた人はいません。
RaceTotals:
  other: "{{.Count}}ラウンドの合計"
RaceNextUntil: 次のラウンドは{{.Time}}まで開始できます。
LineRaceEnds: レース終了：{{.When}}
LineRacePlace: "{{.Number}}位 · 終了：{{.When}}"
RacePlaceSoFar: 現在の順位：{{.Number}}位
LineRaceUnranked: ここでは順位がつきません。
RaceFinalPlace: 最終順位：{{.Number}}位
RaceYourPlace: このラウンドの順位：{{.Max}}人中{{.Number}}位
RaceYourTotal: 総合順位：{{.Number}}位（{{.Score}}）
RaceNoPlace: このラウンドでのあなたの順位はありません。
RaceRunning: このチャンネルでレースを開催中です。
RaceFull: このレースは満員です。
RaceTryUsed: このラウンドには挑戦済みです。
RaceEndAsk: プレイ中の全員について、このラウンドを今すぐ終了しますか？
RaceEnded: ラウンドを終了しました。
RaceNotKept: そのレースの順位表はもう保存されていません。
RoundDealt: 次のラウンドはすでに始まっています。
NotYourRace: このレースの終了や次のラウンドの開始ができるのは、{{.Name}}さんか「メッセージの管理」権限のあるメンバーだけです。
AdviseJoinRace: "`/memory race` で開催中のレースに参加できます。"
BadDuration: 時間は `10s` から `10m` の範囲で、`90s` や `3m` のように指定してください。数字だけなら秒になります。
ButtonPlay: プレイ
ButtonEndRace: 終了
ButtonConfirmEndRace: はい、終了します
ButtonKeepRacing: このままレースを続ける
ButtonNextRound: 次のラウンド
ButtonMyPlace: 自分の順位
DescribeRace: それぞれ専用のボードで、チャンネルの全員と競争します
DescribeDuration: レースの時間（10s～10m）。デフォルトは3m

ButtonQuit: やめる
ButtonConfirmQuit: はい、やめます
ButtonKeepPlaying: 続ける
ButtonPlayAgain: もう一度プレイ
ButtonPlayPrivately: プライベートでプレイ
ButtonCardsAlone: カードのみ
ButtonShowGrid: マス目を表示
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
BusyGame: ここでは{{.Name}}さんのゲームが進行中です。
BusyLobby: ここでは{{.Name}}さんがロビーを開いています。
BusyLobbyUntil: "{{.When}}に締め切られます。"
GameEnded: そのゲームは終了したか、このチャンネルにはありません。
NotYours: あなたはこのゲームを終了できません。
QuitAnother: 先ほど遊んだものとは別のゲーム（{{.Value}}）が終了します。よろしければ、もう一度 `/memory quit` と入力してください。
ChallengePending: ゲームはまだ始まっていません。{{.Name}}さんが挑戦を受けるのを待っています。
OnlyInvited: この挑戦を受けられるのは{{.Name}}さんだけです。
NotRivals: この再戦は、ほかの2人のプレイヤーのものです。
NobodySees: このサーバーでは私の返信があなたにしか表示されないため、誰も参加できません。1人で遊ぶか `computer` と対戦するか、管理者に私をサーバーへ追加してもらってください。
AdvisePick: "`/memory pick` で続けるか、`/memory board` でボードを表示してください。"
AdviseJoin: "`/memory board` で表示して「参加」を押してください。"
AdviseQuit: "`/memory quit` で終了できます。"
AdviseForfeit: "`/memory quit` で降参できます。"
AdviseWait: 「メッセージの管理」権限のあるメンバーは終了できます。誰も動かなければ、{{.When}}に誰でも終了できるようになります。
AdviseStart: "`/memory start` で新しく始めましょう。"
AdviseCurrent: 進行中のゲームは `/memory board` で表示できます。
AdviseDaily: 今日のボードは `/memory daily` で表示できます。
SavedByNewer: 必要なデータが新しいバージョンで保存されているため、手を加えていません。Botの運営者にアップグレードを依頼してください。
DiscordRefused: Discordに表示を拒否されました。サーバーの自動モデレーションが原因かもしれません。
DiscordMalformed: Discordが返信を受け付けませんでした。私の不具合ですので、Botの運営者にお知らせください。
FileRefused: ここではDiscordにファイルの添付を拒否されました。私に「ファイルを添付」の権限がある場所でお試しください。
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

HelpRules: "**神経衰弱**：1ターンに2枚めくります。ペアで1ポイント。はずれたカードは裏に戻るので、覚えておきましょう！"
HelpStart: ソロ、対戦、デッキ
HelpPick: 行,列（例：`2,3`）
HelpDaily: 1日1回
HelpRace: 全員で競争
HelpPractice: デッキを覚える
HelpPreferences: 表示方法
HelpPrivacy: 自分のデータ
ButtonStart: ゲームを始める

DescribePrivate: 自分だけに見えるボード（ソロまたはコンピューター対戦）
DescribePreferences: ゲームの表示方法を確認または変更します
DescribeDisplay: マス目とボタン、カードのみ、またはスクリーンリーダー向けの文章
ChoiceBoard: ボード：マス目とボタン
ChoiceCards: カードのみ：絵柄つきのボタン
ChoiceWords: 文章：スクリーンリーダー向け
ChoiceAsServer: 各サーバーの設定に従う
DisplayIsBoard: プライベートゲームでは、ボタンの上にマス目が表示されます。絵柄のカードだけにするには `display:cards` を、スクリーンリーダーを使う場合は `display:words` を選んでください。
DisplayIsCards: プライベートゲームでは、カードだけが表示されます。マス目を表示するには `display:board` を、スクリーンリーダーを使う場合は `display:words` を選んでください。
DisplayIsWords: ゲームは文章で伝えられます。`/memory start private:true` や `/memory daily` なら自分のペースで遊べます。進行中のゲームは、`/memory board` など次にコマンドを入力したときに切り替わります。
PrivateAlone: プライベートボードはあなたにしか見えないため、ほかの人は遊べません。`mode` と `opponent` を外すか、`private` を外してください。
BusyPrivate: ここではあなたのプライベートゲームが進行中です。
AdvisePrivate: "`/memory start private:true` なら、ここで1人で遊べます。"
NobodySeesTyped: このサーバーでは私の返信があなたにしか表示されないため、ボードのボタンを使ってください。
LineQuitOneTry: やめますか？再挑戦は不可です
LineFaceDown: 裏向きのカード：
LinePairsLeft:
  other: 残り{{.Count}}ペア
WordsNewBoard: "{{.Rows}}行{{.Cols}}列の新しいボードです。番号は0から数えます。カードを押すか、2行3列なら `/memory pick 2,3` と入力してください。"
WordsYou: あなたがめくったのは、{{.Cards}}です。
WordsComputer: コンピューターがめくったのは、{{.Cards}}です。
WordsFaceAt: "{{.Card}}の{{.Face}}"
WordsAnd: "{{.First}}と、{{.Second}}"
WordsPair: ペアです！
WordsYourTurn: あなたのターンです。
WordsScore: あなたは{{.Points}}ポイント、コンピューターは{{.Number}}ポイントです。
WordsFaceDown: 裏向きのカード：{{.List}}。
WordsRow: "{{.Number}}行：{{.List}}"
WordsWholeRow: "{{.Number}}行すべて"

DeckUnknown: ここに{{.Name}}というデッキはありません。リストから選んでください。
DeckGone: そのデッキは削除または変更されています。
DeckGoneSince: デッキ{{.Name}}は削除されています。新しいゲームやレースには別のカードを選んでください。
DeckDamaged: 保存されているデッキ{{.Name}}が破損しています。作成した人が追加し直せます。
DeckAndFaces: "`deck` と `faces` は、どちらか一方だけを選んでください。"
DeckTooSmall: "{{.Size}}のボードには面が重複しない{{.Min}}ペアが必要ですが、このデッキには{{.Number}}ペアしかありません。"
DeckMissed: 最初ははずしたペア
DeckNeverFound: そろわなかったペア
DeckMore: …ほか{{.Number}}件
DeckPairs:
  other: "{{.Count}}ペア"
DeckAdded: "{{.Name}}を追加しました：{{.Value}}、最大{{.Size}}のボードで使えます。`/memory start` の `deck` オプションで遊べます。"
DeckAddedOwn: "{{.Name}}を追加しました：{{.Value}}、最大{{.Size}}のボードで使えます。`/memory practice` で覚えるか、`/memory start private:true` の `deck` オプションで遊べます。"
DeckOwnInPublic: "{{.Name}}はあなた専用のデッキなので、サーバーではあなたにしか表示できません。`/memory start private:true` か `/memory practice` を使ってください。"
DeckOfAnother: そのデッキは別のプレイヤーのものなので、本人だけが配れます。
DeckListTitleOwn: 自分のデッキ（{{.Number}}/{{.Max}}）
DeckListEmptyOwn: 自分のデッキはまだありません。`/memory deck add` で作れます。
DeckTooManyOwn: 自分のデッキは{{.Max}}個までです。先に1つ削除してください。
DeckOwnFull: 自分のデッキは合計{{.Max}} MBまでです。1つ削除するか、小さいファイルを使ってください。
DeckReplaceAsk: "{{.Name}}というデッキ（{{.Old}}）がすでにあります。このデッキ（{{.New}}）に置き換えますか？"
DeckReplaced: "{{.Name}}を置き換えました。現在は{{.Value}}です。"
DeckKept: "{{.Name}}はそのまま残しました（{{.Value}}）。"
DeckRemoveAsk: "{{.Name}}（{{.Value}}）を削除しますか？進行中のゲームは続きます。この操作は元に戻せません。"
DeckRemoved: "{{.Name}}を削除しました。"
DeckExported: "{{.Name}}はこちらです（{{.Value}}）。"
DeckListTitle: このサーバーのデッキ（{{.Number}}/{{.Max}}）
DeckListEmpty: このサーバー独自のデッキはまだありません。`/memory-admin deck add` で作れます。
DeckListBuiltIn: 組み込み：{{.List}}
DeckFirstPairs: 読み取った最初のペア
DeckLeftOut: 除外した行
DeckCheck: 残しましたが、確認してください
DeckLine: "{{.Number}}行目、{{.Cause}}：{{.Text}}"
DeckLineTitle: タイトル
DeckLineHeader: 見出し
DeckLineComment: コメント
DeckLineNoText: 文字のない面がある
DeckLineLongFace: "{{.Max}}文字を超える面がある"
DeckLineRepeated: 同じペアがすでにある
DeckLineBadQuotes: 引用符が閉じられていない
DeckLineExtraCell: 区切り文字が1つ多い
DeckLineOneFace: 面が1つなので、同じ面どうしでペアになる
DeckLineProse: リストの一部ではない
DeckLineNoPartner: 面が1つしかない
DeckHiddenSheet: "非表示のシート：{{.Text}}"
DeckLessons: レッスン（{{.Number}}）：{{.List}}
DeckColumnsLeftOut: 除外した列：{{.List}}
DeckLinesLeftOut: 除外した行数：{{.Number}}
DeckMediaDropped: 画像と音声は除外しました。
DeckSharedTitle: 同じ面を持つペア
DeckShared: "{{.List}}行目：{{.Face}}"
DeckSaved: "{{.Name}}を保存しました（{{.Value}}）。"
DeckServerFull: デッキのペアは1サーバーにつき合計{{.Max}} MBまでです。先にデッキを1つ削除してください。
DeckTooLarge: ファイルは{{.Max}} MBまでです。分割するか、メディアを含めずに書き出してください。
DeckUnpacksTooLarge: そのファイルは展開すると{{.Max}} MBを超えるか、デッキに収まりません。カードの面だけを残してください。
DeckOtherFormat: 読み込めるのは、テキスト、パスワードのない.xlsxブック、Ankiパッケージです。.xlsxか「CSV UTF-8」で保存してください。
DeckFileDamaged: そのファイルは破損しているか、途中で切れています。保存か書き出しをやり直してください。
DeckAsk: "{{.Name}}（{{.Value}}）はまだ保存されていません。これで合っていますか？"
DeckDoubtColumns: カードの面は別の列かもしれません。
DeckDoubtHeader: "{{.Number}}行目は見出しにもペアにも読めます：{{.Text}}"
DeckDoubtSeparator: "{{.Number}}行目は別の区切り方もできます：{{.Text}}"
DeckDoubtLone: "{{.Number}}行目には面が1つしかありません：{{.Text}}"
DeckDoubtNumbers: "{{.Number}}行目の数字はカードの一部かもしれません：{{.Text}}"
DeckDoubtAlike: すべての行が同じ面どうしのペアになります。
DeckDoubtLeftOut: "{{.Number}}行目など、多くの行が除外されます：{{.Text}}"
DeckFirstFace: 1つ目の面：列{{.Value}}
DeckSecondFace: 2つ目の面：列{{.Value}}
DeckSplitAt: "{{.Text}} で区切る（例：{{.Value}}）"
DeckSplitTab: タブで区切る
DeckSplitSpace: スペースで区切る
DeckSplitGap: 広い空白で区切る
DeckSplitFirstComma: 最初のカンマだけで区切る
DeckSplitLines: 2つの面が1行ずつ交互に並ぶ
DeckSplitNone: 各行を同じ面どうしのペアにする
DeckLoneItself: 単独の面は同じ面どうしでペアにする
DeckLoneHeading: 単独の面はレッスン名にする
DeckLoneContinues: 単独の面は上の行につなげる
DeckLoneSkipped: 単独の面は除外する
ButtonHeader: 見出し
ButtonNumbers: 数字
ButtonSave: 保存
DeckNotStored: 何も保存していません。
DeckBadName: デッキ名は1～{{.Max}}文字にしてください。
DeckNameTaken: "{{.Name}}は組み込みデッキの名前です。別の名前を選んでください。"
DeckNotOwn: "{{.Name}}は組み込みデッキのため削除できません。"
DeckTooMany: デッキは1サーバーにつき{{.Max}}個までです。先に1つ削除してください。
DeckNoRoom: Botの運営者がこの種類のデッキ用に割り当てた容量がいっぱいです。デッキを削除するか、運営者に `deck_storage` の引き上げを依頼してください。
DeckLapsed: そのアップロードは無効になりました。1時間たつか、デッキが変更されると失効します。使うには追加し直してください。
DeckTooManyPairs: デッキは{{.Max}}ペアまでです。いくつかに分割してください。
DeckNotUnicode: "{{.Number}}行目がUTF-8ではありません。「CSV UTF-8」で保存してください。"
DeckBadHeader: Ankiのヘッダーの{{.Number}}行目に、対応していない値があります。
DeckOneLine: すべてのカードが1行に入っています。カードの間を改行にして書き出してください。
DeckBadColumns: "`columns` には、`1,3` のように異なる2つの数字を指定してください。"
DeckNoSuchColumn: "{{.Number}}列目には何もありません。"
DeckNoPairs: ペアが見つかりません。`der Hund = dog` のように、1行に1ペアずつ書いてください。
DeckNoDownload: そのファイルをDiscordから取得できませんでした。もう一度添付してください。
DeckFormTooLate: フォームを開くのが間に合いませんでした。もう一度お試しください。
SettingSize: ボードのサイズ：{{.Value}}
SettingDeck: デッキ：{{.Value}}
SettingDeckGone: "{{.Name}}（削除済みのため、アルファベットを使用）"
SettingSizeUnfilled: "{{.Size}}（{{.Value}}にはデッキのペアが足りないため）"
ButtonConfirmReplace: はい、置き換えます
ButtonConfirmRemove: はい、削除します
DeckFormTitle: 新しいデッキ
DeckFormLabel: 1行に1ペア
DeckFormHint: 2つの面を = でつなぐか、表計算ソフトから貼り付けてください。「# 第1週」のような行でレッスンが始まります。
DescribeDeck: 単語や絵のデッキで遊びます
DescribeDecks: このサーバー独自のカード
DescribeDeckAdd: ファイルから、またはフォームに貼り付けてデッキを作ります
DescribeDeckList: デッキの一覧を表示します
DescribeDeckExport: デッキをCSVファイルで受け取ります
DescribeDeckRemove: デッキを削除します
DescribeDeckName: デッキの名前
DescribeDeckFile: リスト、CSV、Excelブック、またはAnkiやQuizletから書き出したファイル
DescribeDeckColumns: カードの面が入っている列（例：1,3）
DescribeDefaultSize: 指定がないときに使うサイズ
DescribeDefaultDeck: 指定がないときに使うデッキ、または default

# Lessons
LessonUnknown: "{{.Name}}に{{.Lesson}}というレッスンはありません。リストから選んでください。"
LessonsNone: "{{.Name}}にはレッスンがないため、`lesson` は指定しないでください。"
LessonGone: "{{.Name}}のそのレッスンは、名前が変更されたか削除されました。"
LessonNeedsDeck: "`lesson` はデッキの一部なので、`deck` も選んでください。"
LessonTooSmall: "{{.Size}}のボードには面が重複しない{{.Min}}ペアが必要ですが、このレッスンには{{.Number}}ペアしかありません。"
LessonNone: レッスンなし
SettingLesson: レッスン：{{.Value}}
SettingLessonGone: "{{.Name}}（削除済みのため、デッキ全体を使用）"

# Editing a deck
DeckEditHint: 行を変更、追加、削除できます。「# 第1週」のような行でレッスンが始まります。
DeckNotEditable: "{{.Name}}は組み込みデッキのため編集できません。エクスポートして、別の名前で追加してください。"
DeckEditTooLong: "{{.Name}}は長すぎてフォームに入りません。上限は{{.Max}}文字です。"
DeckEditByLesson: "`lesson` を指定すると、1つずつ編集できます。"
DeckEditByFile: "`{{.Command}} export` で取り出したファイルを変更し、同じ名前で `{{.Command}} add` に渡すこともできます。練習の進み具合は引き継がれます。"
DeckEditAsk: "{{.Name}}へのこの変更を保存しますか？"
DeckEditSame: "{{.Name}}に変更はありません。"
DeckEditLapsed: その編集はもう保存待ちではありません。もう一度編集してください。
DeckEditOvertaken: フォームを開いている間に{{.Name}}が変更されたため、何も保存していません。入力したテキストを添付します。
DeckEditAdded: 追加（{{.Number}}）
DeckEditChanged: 変更（{{.Number}}）
DeckEditRemoved: 削除（{{.Number}}）
DeckEditOrder: ペアの順番だけが変わります。
# Descriptions
DescribeOwnDecks: 自分専用のカード
DescribeDeckEdit: フォームでデッキを編集します
DescribeLesson: デッキのこのレッスンだけを使います
DescribeDefaultLesson: そのデッキのレッスン、または全体なら default

# Practice
PracticeTitle: 練習
LineOneEachSide: 左右から1つずつ押そう。
LineNowRight: 次は右からペアを選ぼう。
LineNowLeft: 次は左からペアを選ぼう。
LineRight: 正解！
LineWrong: はずれ。もう一度どうぞ。
LineCleared: クリア！
PracticeDue: 復習：{{.Number}}
PracticeNew: 今日の新規：{{.Number}}
PracticeKnown: 覚えた：{{.Number}}/{{.Max}}
PracticeSeen: 学習済み：{{.Number}}
PracticeDone: 今日はここまでです。
PracticeNextDue: 次の復習は{{.When}}です。
PracticeWatched: このサーバーの管理者は、このデッキでのあなたの進み具合を見られます。
PracticeEnded: その練習は終了しました。
PracticeWhich: "`flags` など練習する `deck` を選ぶか、`/memory deck add` で自分のデッキを作ってください。"
PracticeDeckGone: デッキ{{.Name}}は削除されたか、あなたのものではありません。`/memory practice` で別のデッキを選んでください。
PracticeAlike: "{{.Name}}のペアはどれも同じ面が2枚なので、覚えるものがありません。`/memory start` で遊ぶか、`flags` などのデッキを選んでください。"
ButtonStop: 終了
ButtonGoOn: 続ける
ButtonMoreNew: 新しいペアを追加
ButtonPractiseThese: これを練習
WordsPracticeBoard: 問題を押してから、その答えを押してください。答えは1つ余ります。
WordsRight: 正解です。{{.First}}と{{.Second}}はペアです。
WordsWrong: 不正解です。{{.First}}と{{.Second}}はペアではありません。
WordsChosePrompt: "{{.Face}}を選びました。次にその答えを押してください。"
WordsChoseAnswer: "{{.Face}}を選びました。次にその問題を押してください。"
WordsPrompts: 問題：{{.List}}。
WordsAnswers: 答え：{{.List}}。
WordsPrompt: 問題：{{.Face}}
WordsAnswer: 答え：{{.Face}}
# The report for a teacher
ReportBuiltIn: "{{.Name}}は組み込みデッキです。レポートの対象は、このサーバー独自のデッキだけです。"
ReportNone: このデッキを練習した人はまだいません。メンバーは `/memory practice` で練習できます。
ReportThisWeek: 今週練習した人：{{.Max}}人中{{.Number}}人
ReportMostMissed: 間違いが多いペア
ReportSpread: 覚えた割合（%）ごとのメンバー数
# Descriptions
DescribePractice: 自分だけでデッキを覚えます。間違えたペアはまた出題されます
DescribePracticeDeck: 覚えるデッキ。省略すると前回のデッキ
DescribeReport: メンバーのデッキの進み具合を確認します

EventRound: ラウンド{{.Number}}/{{.Max}}
EventRoundOver: このラウンドは終了しました。
EventNextRound: 次のラウンド：{{.When}}
EventPodium: 最終順位
EventTieBreak: 同点の場合は、最終ラウンドの順位で決まります。
EventScored: 順位は `/memory leaderboard by:events` のポイントになります。
HintEvents: このサーバーのイベントの最終順位に応じて、10、8、6、5、4、3、2、1ポイントが入ります。
EventAdded: イベントを設定しました。
EventRounds:
  other: "{{.Length}} × {{.Count}}ラウンド"
EventZone: あなたの現地時刻で表示しています。`when` はサーバーのタイムゾーン `{{.Zone}}` で読み取ります。変更は `/memory-admin settings` でできます。
EventsNone: このサーバーにイベントはありません。`/memory-admin event add` で追加できます。
EventRunning: 開催中
EventRemoveAsk: "{{.Name}} は開催中です。プレイ中の全員について終了し、削除しますか？"
EventRemoved: "{{.Name}} を削除しました。"
EventUnknown: このサーバーにそのイベントはありません。`/memory-admin event list` で一覧を確認できます。
EventNameTaken: "{{.Name}} というイベントはすでにあります。先に削除するか、別の名前を選んでください。"
EventsFull: イベントは1サーバーにつき{{.Max}}個までです。先に1つ削除してください。
EventBadName: イベント名は1～{{.Max}}文字にしてください。
EventBadRounds: "`rounds` は1～{{.Max}}で指定してください。"
EventBadDuration: 時間は `10s` から `7d` の範囲で、`3m`、`2h`、`5d` のように指定してください。数字だけなら秒になります。
EventOverlaps: 休憩を含めて `{{.Length}}` かかり、次回の開始と重なります。`duration` を短くするか、`rounds` を減らすか、`every` を長くしてください。
EventRoleEveryone: 全員へのメンションはしません。通知を受けたい人のためのロールを選んでください。
EventRoleNotYours: "{{.Role}} はメンションできず、あなたにはそこで **全員にメンション** の権限がありません。「サーバー設定」の「ロール」で、誰でもメンションできるようにしてください。"
EventRoleNotMine: "{{.Role}} はメンションできず、私には {{.Channel}} で **全員にメンション** の権限がありません。私に許可するか、誰でもこのロールにメンションできるようにしてください。"
EventPaused: 一時停止中：直近{{.Number}}回は参加者がいませんでした。
EventMissed: 前回はスキップ：私が1時間以上遅れました。
EventChannelGone: 前回は未投稿：チャンネルが削除されました。
EventForbidden: 前回は未投稿：閲覧または投稿の権限がありません。
EventThreadLocked: 前回は未投稿：スレッドがロックされています。
EventRefused: 前回は未投稿：Discordに拒否されました。名前が原因かもしれません。
EventBarred: 前回は未投稿：`/memory-admin channels` で許可されていないチャンネルです。
EventNoDeck: 前回は未投稿：デッキかレッスンがないか、小さすぎます。
ButtonResumeEvent: "{{.Name}} を再開"
WhenUnread: 「{{.Word}}」を読み取れません。`金曜 19:00` や `1月15日 午後7時` のように入力してください。
WhenDayOrMonth: "`{{.Date}}` はどちらの数字も月と読めます。`1月15日` のように入力してください。"
WhenMorningOrEvening: "`{{.Morning}}` とも `{{.Evening}}` とも読めます。どちらかを入力してください。"
WhenNoDate: その日付はありません。`2027/1/15` のように入力してください。
WhenNoTime: "`19:00` のように時刻も入力してください。"
WhenBadTime: その時刻はありません。`19:00` のように入力してください。
WhenPast: その日時は、サーバーのタイムゾーンではもう過ぎています。
WhenTooFar: 2年以上先の日時です。
WhenOtherWeekday: "`{{.Date}}` は{{.Weekday}}です。日付か曜日を直してください。"
WhenOtherRepeat: "`when` と `every` で繰り返しの頻度が食い違っています。"
WhenWhichRepeat: 繰り返しの頻度がわかりません。`every` で選んでください。
WhenMonthlyWeekday: 毎月のイベントは曜日ではなく日付で繰り返します。`1月15日 19:00` のように日付を指定してください。
WordsWeekdays: 月曜日/月曜/月, 火曜日/火曜/火, 水曜日/水曜/水, 木曜日/木曜/木, 金曜日/金曜/金, 土曜日/土曜/土, 日曜日/日曜/日
WordsMonths: 1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月
WordsToday: 今日/本日/きょう/今
WordsTomorrow: 明日/あした/あす
WordsNow: 今すぐ/今から/いますぐ
WordsNext: 次/今度
WordsMorning: 午前/朝/早朝
WordsAfternoon: 午後/夕方
WordsNight: 夜/晩/深夜
WordsTonight: 今夜/今晩
WordsEach: 毎
WordsDaily: 毎日
WordsWeekly: 毎週
WordsMonthly: 毎月
WordsFiller: の/に/から/より/今週/頃/ごろ/昼
DescribeEvent: 自動で開催されるゲーム会や宿題
DescribeEventAdd: 決まった日時にレースを投稿します
DescribeEventList: このサーバーのイベントを表示します
DescribeEventRemove: イベントを削除します
DescribeEventName: イベントの名前
DescribeEventChannel: 投稿するチャンネル
DescribeEventWhen: サーバーのタイムゾーンでの日時。例：19:00、金曜 19時、1月15日 午後7時
DescribeEventEvery: 繰り返す頻度。デフォルトは繰り返しなし
DescribeEventRounds: 続けて行うラウンド数。デフォルトは1
DescribeEventDuration: 各ラウンドの時間（10s～7d）。デフォルトは3m
DescribeEventRole: 開始時にメンションするロール
ChoiceEvents: イベント
ChoiceEveryDay: 毎日
ChoiceEveryWeek: 毎週
ChoiceEveryMonth: 毎月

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
StatsNone: ここではまだ遊んでいません。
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

HintLeague: "`/memory daily` をその日のうちにクリアすると、パーで10ポイント。1ターン超えるごとに1減り、最低でも1ポイントです。同点ならタイムの短いほうが上位です。"
HintDailyBoard: "`/memory daily` でパーを超えたターン数です。同点ならタイムの短いほうが上位です。"
LeaderboardWasEmpty: このランキングには誰もいませんでした。
LeaderboardWasAbsent: "{{.Name}}さんはこのランキングに載っていませんでした。"
NoSuchPeriod: そのランキングでは、その `period` は使えません。週と月はポイント、リーグ、イベントで、昨日はデイリーボードで使えます。
LeagueEarned: リーグ：+{{.Number}}
LeagueMeans: リーグはデイリーボードの合計です。パーで10ポイント、1ターン超えるごとに1減ります。
LeagueLate: 日付が変わってからのクリアのため、リーグには加算されません。
PeriodToday: 今日
StatsTitles: リーグ優勝：週間{{.Weeks}}回、月間{{.Months}}回
ChoiceLeague: リーグ
ChoiceDailyBoard: デイリーボード
ChoiceLastMonth: 先月
ChoiceLastWeek: 先週
ChoiceYesterday: 昨日

Excluded: "{{.Name}}さんを、このサーバーのランキング、レースの表彰台、まとめから除外しました。引き続き遊ぶことはでき、成績も保存されます。戻すには、このコマンドを `undo:true` で実行してください。"
ExclusionUndone: "{{.Name}}さんの除外を解除しました。成績は再び集計されます。"
NotExcluded: "{{.Name}}さんはここでは除外されていないため、何も変更されていません。"
ScoresExported: このサーバーの成績です。1行が1人分です。
ScoresTooLarge: このサーバーの成績は大きすぎて添付できません。Botの運営者に `{{.Command}}` の実行を依頼してください。
UsageTitle: "{{.From}}～{{.To}}の利用状況"
UsageNone: この期間にここで終了したゲームはありません。
UsageTotals: ゲーム数：{{.Games}} · 1日の最多プレイヤー数：{{.Number}}
UsageToday: 今日のゲーム数：{{.Games}} · 今日のプレイヤー数：{{.Number}}
UsageLegend: 🟦 ゲーム数（棒） · 🟡 プレイヤー数（線）
UsageAxis: 横軸は日付で、右端が今日です。
UsageWeek: "{{.From}}からの1週間（日別）"
UsageGames: ゲーム数：{{.List}}
UsagePlayers: プレイヤー数：{{.List}}
UsageAltText: 日別のゲーム数とプレイヤー数のグラフ。週ごとのゲーム数（古い順）：{{.List}}。各週の1日の最多プレイヤー数：{{.PlayerList}}。
DescribeExclude: プレイヤーをこのサーバーのランキングから除外します
DescribeExcludePlayer: 除外するプレイヤー
DescribeExcludeUndo: プレイヤーを成績ごと元に戻します
DescribeExport: このサーバーの成績をCSVファイルで受け取ります
DescribeUsage: 過去8週間の日別のプレイヤー数とゲーム数を表示します

RecapTitle: "昨日のベスト：デイリー神経衰弱 #{{.Day}}"
RecapOverPar: パーを超えたターン数：{{.Value}}
RecapStreak:
  other: サーバーの連続記録：{{.Count}}日
RecapWeekChampion: 先週のチャンピオン
RecapWeekChampions: 先週のチャンピオンたち
RecapMonthChampion: 先月のチャンピオン
RecapMonthChampions: 先月のチャンピオンたち
RecapEvents: 昨日のイベント
ButtonPlayToday: 今日のボードで遊ぶ
RecapTurnedOn: まとめをオンにしました。誰かがデイリーボードをクリアした日やイベントで優勝した日の翌日に、{{.Channel}} へ投稿します。今日は{{.When}}に終わります。
RecapRoleChosen: "{{.Role}} は先週のチャンピオンに付与され、毎週月曜日に引き継がれます。"
RecapRoleDropped: "`role` の指定がないため、{{.Role}} を回収し、今後は付与しません。"
RecapTurnedOff: まとめをオフにしました。付与したロールは回収します。
RecapHowTo: オンにするには `channel` を、週間チャンピオン用には `role` を指定してください。`off` でオフになります。
RecapOffAlone: "`off` か、`channel` と `role` のどちらか一方だけを選んでください。"
RecapNeedsChannel: まとめを投稿する `channel` も指定してください。
RecapUnchanged: 何も変更されていません。
RecapNotText: "{{.Channel}} はカテゴリーかフォーラムのため投稿できません。テキストチャンネルを選んでください。"
RecapBotAbsent: 私はこのサーバーのメンバーではないため、投稿やロールの付与ができません。私を追加してから、もう一度お試しください： {{.Link}}
RecapNotInThread: "{{.Channel}} は私が参加していないプライベートスレッドです。そこで私をメンションして追加するか、**スレッドの管理** を許可してください。"
RecapLacks: "{{.Channel}} で私に **{{.Permission}}** の権限がありません。"
RecapGrantInChannel: チャンネルの設定の「権限」で、私に許可してください。
PermissionView: チャンネルを見る
PermissionSend: メッセージを送信
PermissionSendInThreads: スレッドでメッセージを送信
RecapLacksRoles: 私に **ロールの管理** の権限がありません。「サーバー設定」の「ロール」で私のロールに許可するか、この権限のあるロールを私に付与してください。
RecapRoleAboveMe: "{{.Role}} は私の最上位ロールより下にありません。「サーバー設定」の「ロール」で私のロールの下へドラッグするか、私に上位のロールを付与してください。"
RecapYouLackRoles: "`role` を選ぶには「ロールの管理」権限が必要です。"
RecapRoleAboveYou: "{{.Role}} はあなたの最上位ロールより下にないため、付与するロールには選べません。"
RecapRoleEveryone: そのロールはすでに全員が持っています。チャンピオン用の新しいロールを作ってください。
RecapRoleManaged: "{{.Role}} は連携サービスが管理しているため付与できません。チャンピオン用の新しいロールを作ってください。"
RecapRolePowerful: "{{.Role}} には管理やモデレーションの権限があり、ゲームで配るべきではありません。権限のない新しいロールを作ってください。"
RecapRolesUnread: Discordからサーバーのロールを取得できませんでした。少し待ってからもう一度お試しください。
SettingRecap: まとめ：{{.Value}}
SettingRecapRole: チャンピオンのロール：{{.Value}}
RecapIsOff: オフ
RecapChannelGone: 停止中：チャンネルが削除されました。
RecapChannelForbidden: 停止中：「チャンネルを見る」と「メッセージを送信」の権限が必要です。
RecapThreadForbidden: 停止中：「チャンネルを見る」と「スレッドでメッセージを送信」の権限、プライベートスレッドなら招待も必要です。
RecapThreadLocked: 停止中：スレッドがロックされています。
RecapPostRefused: 前回の投稿はDiscordに拒否されました。含まれる名前が原因かもしれません。
RecapDamaged: 停止中：保存されていた設定が破損しています。
RecapRoleGone: 停止中：ロールが削除されました。
RecapRoleForbidden: 停止中：「ロールの管理」権限と、より上位のロールが必要です。
RecapRoleGrew: 停止中：ロールに管理やモデレーションの権限が付きました。
RecapTwoFactor: 停止中：このサーバーは二要素認証が必須です。Botの所有者がDiscordアカウントで有効にする必要があります。
RecapChampionAway: "{{.Name}}さんはサーバーを退出しています。今週中に戻ればロールを付与します。"
RecapRoleNotBack: "{{.Name}}さんから {{.Role}} を回収できませんでした。"
RecapRetries: 毎日再試行します。もう一度 `/memory-admin recap` を実行すると、すぐに再試行します。
RecapResume: 解決してから、もう一度 `/memory-admin recap` を実行してください。
DescribeRecap: 毎日のベストと毎週のチャンピオンを投稿します
DescribeRecapChannel: まとめを投稿するチャンネル
DescribeRecapRole: 週間チャンピオンに付与するロール
DescribeRecapOff: まとめをオフにします

PrivacyNotice: |-
  **あなたについて保存しているデータ**
  DiscordのIDと最後に確認した名前、各サーバーとダイレクトメッセージでのポイント・結果・レート・連続記録・優勝回数、表示設定、自分のデッキ、練習の進み具合、参加中のゲームとレース、私が付与したチャンピオンのロール、最後に挑戦または対戦した相手です。メッセージを読むことはありません。サーバーの管理者は、そのサーバーの成績をエクスポートでき、そのサーバーのデッキでのあなたの進み具合も見られます。
  **エクスポート** で、これらすべてをファイルで受け取れます。**削除** で、これらを消去し、すべてのランキングと進行中のゲームからあなたを削除し、ロールも回収します。サーバーから除外されている場合は、IDだけが残ります。削除しても再挑戦できないよう、鍵付きハッシュを1〜2日間保持します。投稿済みのメッセージはDiscordに残り、運営者のバックアップには置き換えられるまでデータが残ります。
Exported: あなたについて保存しているデータはこちらです。
DeleteAsk: すべてのサーバーのポイント、レート、連続記録と、自分のデッキ、練習の進み具合を削除し、進行中のゲームから退出しますか？この操作は元に戻せません。
Deleted: データを削除しました。次に遊ぶときは、最初からのスタートになります。
Cancelled: キャンセルしました。何も変更されていません。
AnsweredTooSoon: 操作が早すぎたため、何も変更されていません。よろしければ、もう一度押してください。

ServerOnly: このコマンドはサーバー内でのみ使えます。
NotAdmin: この操作には「サーバー管理」権限が必要です。
SettingsTitle: このサーバーの設定
SettingsSaved: 保存しました。
SettingsDamaged: 保存されていた設定が破損していたため、デフォルトの設定になっています。
SettingDelay: カードの表示時間：{{.Value}}
SettingTimezone: タイムゾーン：{{.Value}}
SettingDate: ここでの今日の日付：{{.Value}}
SettingDateMoved: タイムゾーンの変更で日付が進んだため、新しいデイリーボードが始まりました。
SettingLanguage: 言語：{{.Value}}
SettingDisplay: 表示：{{.Value}}
SettingChannels: チャンネル：{{.Value}}
AsDefault: "{{.Value}}（デフォルト）"
AnyChannel: すべて
BadDelay: 表示時間は `100ms` から `1m` の範囲で `3s` や `2.5` のように指定するか、`default` と入力してください。
BadTimezone: そのタイムゾーンは見つかりません。`Europe/Berlin` など、リストから選んでください。
TooManyChannels: ゲーム用に指定できるチャンネルは{{.Max}}個までです。先に1つ外してください。
ChannelNotListed: そのチャンネルはリストにありません。選んだチャンネルだけで遊べるようにするには、`add` を使ってください。
ChannelIsCategory: それはカテゴリーのため、遊べません。中のチャンネルを1つずつ追加してください。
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
DescribeServerDisplay: 公開ゲームと、表示を選んでいないメンバーのゲームの表示方法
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
ChoicePerfect: 完璧
ChoicePoints: ポイント
ChoiceRating: レート
ChoicePar: パー
ChoiceStreak: 連続記録
ChoiceAllTime: 全期間
ChoiceMonth: 今月
ChoiceWeek: 今週
ChoiceAuto: サーバーの言語
