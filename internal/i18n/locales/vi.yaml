# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: Tiếng Việt

LinePressOrType: Nhấn một thẻ, hoặc gõ
LineChooseOrType: Chọn thẻ bên dưới, hoặc gõ
LineHowToType: "`/memory pick 2,3` (hàng, cột)"
LineDeadline: Hết lượt {{.When}}.
LineFound: "{{.Name}} được một cặp!"
LineMissed: Không khớp.
LineDropped: "{{.Name}} bị loại vì chậm."
LineQuitAsk: "{{.Name}}, thoát thật chứ?"
ModeOpen: Ván tự do
ModeSolo: Ván chơi đơn
ModeVersus: Đối kháng
ModeDaily: Bàn chơi hằng ngày
Computer: Máy
LineSecondCard: Giờ hãy chọn thẻ thứ hai.
LinePickCard: Hãy chọn một thẻ.
LineTimed: Tính giờ từ thẻ đầu tiên.
LineMatch: Khớp rồi! Bạn được một điểm!
LinePoints: "Điểm hiện tại của bạn: {{.Points}}"
LineMiss: Hai thẻ không khớp! Thử lại nhé!
LineTimedOut: "{{.Name}} đã hết giờ."
LineLeft: "{{.Name}} đã rời ván chơi."
LineTurn: "Lượt: {{.Name}}"
TurnCount: "Số lượt: {{.Turns}}"
MorePlayers: +{{.Number}} người nữa
ComputerName: Máy ({{.Level}})
Someone: Ai đó
MenuRows: Các thẻ ở hàng {{.Min}}–{{.Max}}

AllFound:
  one: Đã tìm được tất cả các cặp trong {{.Count}} lượt!
  other: Đã tìm được tất cả các cặp trong {{.Count}} lượt!
Turns:
  one: "{{.Count}} lượt"
  other: "{{.Count}} lượt"
AtPar: Đạt chuẩn! Không quên thẻ nào.
OverPar:
  one: Vượt chuẩn ({{.Par}}) {{.Count}} lượt
  other: Vượt chuẩn ({{.Par}}) {{.Count}} lượt
ParMeans: Chuẩn là số lượt mà trí nhớ hoàn hảo cần.
MarksKey: 🟩 cặp · ⬜ xui
MarksKeySlip: "🟥 nhầm: quên thẻ"
LastPair: "Cặp cuối: {{.Text}}"
SlipsAndLuck: "Nhầm (quên thẻ hoặc hết giờ): {{.Slips}} · Xui (hai thẻ mới): {{.Unlucky}}"
Forfeited: Những người khác đều đã rời ván chơi.
NoContest: Không ai lật thẻ nào, nên ván này không được tính.
RatingsUnmoved: Các ván với cùng một người trong một ngày được tính ít dần, và sau ba ván thì không tính nữa.
Stalled: Đã lâu không có thẻ mới nào được lật, nên thắng thua sẽ tính theo điểm.
Wins: "{{.Name}} chiến thắng!"
Draw: Hòa rồi!
Ratings: "Hệ số: {{.List}}"
QuitBy: "{{.Name}} đã kết thúc ván chơi."
TotalPoints: "Tổng điểm của bạn: {{.Points}}"
Goodbye: Tạm biệt!
GameOver: Ván chơi đã kết thúc.
Abandoned: Ván này đã bị bỏ dở.

Lobby: "{{.Name}} đang tìm người chơi. Đóng phòng chờ: {{.When}}."
LobbyPlayers: "Người chơi ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} thách đấu bạn một ván Memory! Lời thách đấu hết hạn: {{.When}}."
Declined: "{{.Name}} đã từ chối lời thách đấu."
Withdrawn: Ván chơi đã bị hủy.
Lapsed: Ván chơi không bắt đầu kịp giờ nên đã bị hủy.

DailyTitle: "Memory hằng ngày #{{.Day}}"
Streak:
  one: "Chuỗi: {{.Count}} ngày"
  other: "Chuỗi: {{.Count}} ngày"
DailyDone: Ngày mai sẽ có bàn mới.
DailyNextReady: Ngày mới đã bắt đầu, nên `/memory daily` đã có bàn tiếp theo.
DailyWaits: Ngày của bàn chơi này chưa bắt đầu ở máy chủ này. Bàn sẽ được tính ở đây {{.When}}.
DailyUsed: Bạn đã dùng lần chơi của bàn hôm nay. Mai quay lại chơi bàn tiếp theo nhé.

ModeRace: Cuộc đua
RaceTitle: Cuộc đua Memory
RaceRound: Vòng {{.Number}}
RaceRules: Mỗi người chơi một lần với cùng bộ thẻ. Ai nhiều cặp nhất thắng, rồi xét ít lượt nhất, rồi ít thời gian nhất.
RaceOver: Cuộc đua này đã kết thúc.
RaceEmpty: Không ai được xếp hạng.
RaceTotals:
  one: Tổng sau {{.Count}} vòng
  other: Tổng sau {{.Count}} vòng
RaceNextUntil: Có thể mở vòng tiếp theo đến {{.Time}}.
LineRaceEnds: Kết thúc {{.When}}.
LineRacePlace: Hạng {{.Number}} · hết {{.When}}
RacePlaceSoFar: "Hạng hiện tại của bạn: {{.Number}}"
LineRaceUnranked: Bạn không được xếp hạng.
RaceFinalPlace: "Hạng chung cuộc của bạn: {{.Number}}"
RaceYourPlace: "Hạng của bạn ở vòng này: {{.Number}} trên {{.Max}}"
RaceYourTotal: "Hạng của bạn qua mọi vòng: {{.Number}} ({{.Score}})"
RaceNoPlace: Bạn không có hạng ở vòng này.
RaceRunning: Kênh này đang có một cuộc đua.
RaceFull: Cuộc đua này đã đủ người.
RaceTryUsed: Bạn đã dùng lần chơi của mình ở vòng này.
RaceEndAsk: Kết thúc vòng này ngay cho tất cả những người đang chơi?
RaceEnded: Bạn đã kết thúc vòng này.
RaceNotKept: Bảng xếp hạng của cuộc đua đó không còn được lưu.
RoundDealt: Vòng tiếp theo đã được mở rồi.
NotYourRace: Chỉ {{.Name}} hoặc thành viên có quyền Quản Lý Tin Nhắn mới có thể kết thúc cuộc đua này hoặc mở vòng tiếp theo.
AdviseJoinRace: Tham gia cuộc đua hiện tại bằng `/memory race`.
BadDuration: Hãy nhập thời lượng từ `10s` đến `10m`, ví dụ `90s` hoặc `3m`. Chỉ nhập số thì tính là giây.
ButtonPlay: Chơi
ButtonEndRace: Kết thúc
ButtonConfirmEndRace: Có, kết thúc
ButtonKeepRacing: Cho cuộc đua tiếp tục
ButtonNextRound: Vòng tiếp theo
ButtonMyPlace: Hạng của tôi
DescribeRace: Đua với cả kênh, mỗi người một bàn chơi riêng
DescribeDuration: Thời lượng cuộc đua, từ 10s đến 10m. Mặc định là 3m

ButtonQuit: Thoát
ButtonConfirmQuit: Có, thoát
ButtonKeepPlaying: Chơi tiếp
ButtonPlayAgain: Chơi lại
ButtonPlayPrivately: Chơi riêng
ButtonCardsAlone: Chỉ thẻ
ButtonShowGrid: Hiện lưới
ButtonJoin: Tham gia
ButtonLeave: Rời khỏi
ButtonBegin: Bắt đầu
ButtonAccept: Chấp nhận
ButtonDecline: Từ chối
ButtonShare: Chia sẻ
ButtonPrevious: Trước
ButtonNext: Tiếp
ButtonExport: Xuất dữ liệu
ButtonDelete: Xóa
ButtonConfirmDelete: Có, xóa dữ liệu của tôi
ButtonConfirmReset: Có, đặt lại
ButtonCancel: Hủy

NoGame: Kênh này chưa có ván nào. Hãy tạo một ván bằng `/memory start`.
BusyGame: "{{.Name}} đang có một ván ở đây."
BusyLobby: "{{.Name}} đang mở phòng chờ ở đây."
BusyLobbyUntil: Phòng chờ đóng {{.When}}.
GameEnded: Ván đó đã kết thúc, hoặc không ở kênh này.
NotYours: Bạn không có quyền kết thúc ván này.
QuitAnother: Lệnh này sẽ kết thúc một ván khác ({{.Value}}), không phải ván bạn vừa chơi. Nếu chắc chắn, hãy gõ lại `/memory quit`.
ChallengePending: Chưa có ván nào bắt đầu ở đây. Một lời thách đấu đang chờ {{.Name}} chấp nhận.
OnlyInvited: Chỉ {{.Name}} mới có thể chấp nhận lời thách đấu này.
NotRivals: Trận tái đấu này là của hai người chơi khác.
NobodySees: Máy chủ này chỉ hiện câu trả lời của mình cho riêng bạn, nên không ai tham gia được. Hãy chơi một mình hoặc đấu với `computer`, hoặc nhờ quản trị viên thêm mình vào máy chủ.
AdvisePick: Chơi tiếp bằng `/memory pick`, hoặc tìm ván bằng `/memory board`.
AdviseJoin: Tìm ván bằng `/memory board`, rồi nhấn Tham gia.
AdviseQuit: Bạn có thể kết thúc ván bằng `/memory quit`.
AdviseForfeit: Bạn có thể bỏ cuộc bằng `/memory quit`.
AdviseWait: Thành viên có quyền Quản Lý Tin Nhắn có thể kết thúc ván, và ai cũng có thể làm vậy {{.When}} nếu không ai đi.
AdviseStart: Tạo ván mới bằng `/memory start`.
AdviseCurrent: Tìm ván hiện tại bằng `/memory board`.
AdviseDaily: Tìm bàn chơi hôm nay bằng `/memory daily`.
SavedByNewer: Dữ liệu cần cho việc này do một phiên bản mới hơn của mình lưu, nên mình để nguyên. Hãy nhờ người vận hành nâng cấp mình.
DiscordRefused: Discord không cho mình hiện nội dung đó ở đây, có thể do tính năng kiểm duyệt tự động của máy chủ.
DiscordMalformed: Discord không nhận câu trả lời của mình. Đây là lỗi của mình, nên hãy báo cho người vận hành.
FileRefused: Discord không cho mình đính kèm tệp ở đây. Hãy thử lại ở nơi mình có quyền Đính Kèm Tệp.
WrongChannel: "Trên máy chủ này, bạn có thể chơi Memory tại: {{.List}}"
NotBegun: Ván chơi chưa bắt đầu.
AlreadyBegun: Ván chơi đã bắt đầu rồi.
NotYourTurn: Chưa đến lượt bạn. Hãy chờ {{.Name}}.
ComputersTurn: Chưa đến lượt bạn. Hãy chờ máy chơi xong.
NotPlaying: Bạn không phải là người chơi trong ván này.
Revealing: Chờ một chút để mọi người kịp xem hai thẻ đó nhé.
FirstCardUp: Thẻ {{.Card}} đã được lật, nên bạn chỉ cần chọn thêm một thẻ.
SameCard: Bạn đã chọn cùng một thẻ hai lần. Hãy chọn thẻ thứ hai khác.
Matched: Thẻ {{.Card}} đã được ghép cặp. Hãy chọn một thẻ đang úp.
AlreadySeated: Bạn đã tham gia ván này rồi.
LobbyFull: Ván này đã đủ người.
NotYoursToBegin: Chỉ {{.Name}} mới có thể bắt đầu ván này.
TooFewPlayers: Hãy chờ người chơi thứ hai tham gia.
AlreadyShared: Bạn vừa chia sẻ kết quả này ở đây rồi.
Unreadable: Mình không hiểu đó là thẻ nào. Hãy nhập hàng rồi đến cột, ví dụ `2,3`.
Incomplete: Mỗi thẻ cần có cả hàng và cột, ví dụ `2,3`.
Lettered: Hàng và cột được đánh số, không dùng chữ cái. Hãy nhập hàng rồi đến cột, ví dụ `2,3`.
TooManyCards: Mỗi lượt chỉ lật hai thẻ, ví dụ `2,3 1,3`.
OffBoard: Ô đó nằm ngoài bàn chơi. Hàng từ 0 đến {{.Rows}} và cột từ 0 đến {{.Cols}}, ví dụ `2,3`.
OpponentAndComputer: "Chỉ chọn một trong hai: `opponent` hoặc `computer`."
ModeAndRival: Ván đấu với `opponent` hoặc `computer` thuộc chế độ `versus`, nên không thể là `{{.Mode}}`. Hãy bỏ trống `mode`.
OpponentIsYou: Bạn không thể thách đấu chính mình. Hãy thử `mode:solo`.
OpponentIsBot: Bạn không thể thách đấu bot. Hãy dùng tùy chọn `computer` để đấu với mình.
NobodyHere: Không ai khác có thể tham gia trong tin nhắn trực tiếp này. Hãy thử tùy chọn `computer`, hoặc chơi trong máy chủ hay nhóm.
TooFewFaces: Bộ `{{.Faces}}` không đủ mặt thẻ khác nhau cho bàn {{.Size}}. Hãy chọn bàn nhỏ hơn hoặc bộ mặt thẻ khác.
BadOption: Mình không biết giá trị đó của `{{.Option}}`. Hãy chọn một giá trị trong danh sách.
TooFast: Bạn thao tác nhanh quá. Chờ một chút rồi thử lại nhé.
Busy: Mình đang quá bận ở đây. Chưa có gì thay đổi, lát nữa bạn thử lại nhé.
NotSaved: Mình hiện không kết nối được với kho dữ liệu nên thao tác đó chưa được thực hiện. Lát nữa bạn thử lại nhé.
Trouble: Đã xảy ra lỗi ở phía mình. Bạn thử lại nhé.
Unknown: Mình không biết lệnh hoặc nút đó. Hãy xem `/memory help`.

HelpRules: "**Memory**: mỗi lượt lật hai thẻ. Mỗi cặp được một điểm. Thẻ không khớp sẽ úp lại, nên hãy ghi nhớ!"
HelpStart: đơn, đối kháng, bộ thẻ
HelpPick: "hàng, cột: `2,3`"
HelpDaily: mỗi ngày một lần
HelpRace: cả kênh cùng chơi
HelpPractice: học một bộ thẻ
HelpPreferences: cách hiển thị
HelpPrivacy: dữ liệu của bạn
ButtonStart: Bắt đầu một ván

DescribePrivate: "Bàn chơi chỉ bạn thấy: chơi đơn hoặc đấu với máy"
DescribePreferences: Xem hoặc đổi cách ván chơi hiển thị với bạn
DescribeDisplay: Lưới kèm nút, chỉ thẻ, hoặc lời cho trình đọc màn hình
ChoiceBoard: "Bàn chơi: lưới kèm nút"
ChoiceCards: "Chỉ thẻ: nút có hình"
ChoiceWords: "Lời: cho trình đọc màn hình"
ChoiceAsServer: Theo lựa chọn của từng máy chủ
DisplayIsBoard: Các ván riêng của bạn có lưới phía trên các nút. Để chỉ hiện thẻ có hình, hãy chọn `display:cards`; nếu dùng trình đọc màn hình, hãy chọn `display:words`.
DisplayIsCards: Các ván riêng của bạn chỉ hiện thẻ. Để hiện lưới, hãy chọn `display:board`; nếu dùng trình đọc màn hình, hãy chọn `display:words`.
DisplayIsWords: Các ván của bạn được kể bằng lời. Hãy chơi thong thả với `/memory start private:true` hoặc `/memory daily`. Ván đang diễn ra sẽ đổi ở lệnh tiếp theo bạn gõ, ví dụ `/memory board`.
PrivateAlone: Chỉ bạn thấy bàn chơi riêng, nên người khác không chơi được. Hãy bỏ `mode` và `opponent`, hoặc bỏ `private`.
BusyPrivate: Bạn đang có một ván riêng ở đây.
AdvisePrivate: Bạn có thể chơi một mình ở đây bằng `/memory start private:true`.
NobodySeesTyped: Máy chủ này chỉ hiện câu trả lời của mình cho riêng bạn, nên hãy dùng các nút trên bàn chơi.
LineQuitOneTry: Thoát? Bạn chỉ có lần này.
LineFaceDown: "Còn úp:"
LinePairsLeft:
  one: Còn {{.Count}} cặp
  other: Còn {{.Count}} cặp
WordsNewBoard: Bàn chơi mới có {{.Rows}} hàng và {{.Cols}} cột, đếm từ 0. Nhấn một thẻ, hoặc gõ `/memory pick 2,3` cho hàng 2, cột 3.
WordsYou: Bạn đã lật {{.Cards}}.
WordsComputer: Máy đã lật {{.Cards}}.
WordsFaceAt: "{{.Face}} ở {{.Card}}"
WordsAnd: "{{.First}} và {{.Second}}"
WordsPair: Một cặp!
WordsYourTurn: Đến lượt bạn.
WordsScore: Bạn có {{.Points}} điểm, máy có {{.Number}} điểm.
WordsFaceDown: "Còn úp: {{.List}}."
WordsRow: "hàng {{.Number}}: {{.List}}"
WordsWholeRow: cả hàng {{.Number}}

DeckUnknown: Ở đây không có bộ thẻ nào tên {{.Name}}. Hãy chọn trong danh sách.
DeckGone: Bộ thẻ đó đã bị xóa hoặc thay đổi.
DeckGoneSince: Bộ thẻ {{.Name}} đã bị xóa. Hãy chọn thẻ khác cho ván hoặc cuộc đua mới.
DeckDamaged: Bộ thẻ {{.Name}} đã lưu bị hỏng. Người tạo có thể thêm lại.
DeckAndFaces: Chỉ chọn `deck` hoặc `faces`, không chọn cả hai.
DeckTooSmall: Bàn chơi {{.Size}} cần {{.Min}} cặp không trùng mặt thẻ, mà bộ này chỉ có {{.Number}}.
DeckMissed: Lúc đầu lật trượt
DeckNeverFound: Chưa tìm được
DeckMore: … và {{.Number}} mục nữa
DeckPairs:
  one: "{{.Count}} cặp"
  other: "{{.Count}} cặp"
DeckAdded: "Đã thêm {{.Name}}: {{.Value}}, cho bàn chơi tối đa {{.Size}}. Chơi bằng `/memory start` với tùy chọn `deck`."
DeckAddedOwn: "Đã thêm {{.Name}}: {{.Value}}, cho bàn chơi tối đa {{.Size}}. Học bằng `/memory practice`, hoặc chơi bằng `/memory start private:true` với tùy chọn `deck`."
DeckOwnInPublic: "{{.Name}} là bộ thẻ riêng của bạn, nên trong máy chủ chỉ bạn được xem. Hãy dùng `/memory start private:true` hoặc `/memory practice`."
DeckOfAnother: Bộ thẻ đó là của riêng người chơi khác, nên chỉ họ mới chia được.
DeckListTitleOwn: Bộ thẻ của bạn ({{.Number}}/{{.Max}})
DeckListEmptyOwn: Bạn chưa có bộ thẻ riêng. Hãy tạo bằng `/memory deck add`.
DeckTooManyOwn: Bạn có thể có tối đa {{.Max}} bộ thẻ riêng. Hãy xóa bớt một bộ.
DeckOwnFull: Các bộ thẻ của bạn chứa được tổng cộng {{.Max}} MB. Hãy xóa bớt một bộ, hoặc dùng tệp nhỏ hơn.
DeckReplaceAsk: Đã có bộ thẻ tên {{.Name}} ({{.Old}}). Thay bằng bộ này ({{.New}})?
DeckReplaced: Đã thay {{.Name}}. Giờ bộ này có {{.Value}}.
DeckKept: Giữ nguyên {{.Name}}, với {{.Value}}.
DeckRemoveAsk: Xóa {{.Name}} ({{.Value}})? Các ván đang chơi vẫn tiếp tục. Không thể hoàn tác.
DeckRemoved: Đã xóa {{.Name}}.
DeckExported: "Đây là {{.Name}}: {{.Value}}."
DeckListTitle: Bộ thẻ của máy chủ này ({{.Number}}/{{.Max}})
DeckListEmpty: Máy chủ này chưa có bộ thẻ riêng. Hãy tạo bằng `/memory-admin deck add`.
DeckListBuiltIn: "Có sẵn: {{.List}}"
DeckFirstPairs: Những cặp đầu tiên, theo cách mình đọc
DeckLeftOut: Đã bỏ qua
DeckCheck: Đã giữ, nhưng hãy xem lại
DeckLine: "Dòng {{.Number}}, {{.Cause}}: {{.Text}}"
DeckLineTitle: tiêu đề
DeckLineHeader: tên cột
DeckLineComment: chú thích
DeckLineNoText: một mặt thẻ không có chữ
DeckLineLongFace: một mặt thẻ dài hơn {{.Max}} ký tự
DeckLineRepeated: cặp này đã có ở trên
DeckLineBadQuotes: dấu ngoặc kép chưa đóng
DeckLineExtraCell: thừa một dấu phân cách
DeckLineOneFace: chỉ có một mặt, ghép với chính nó
DeckLineProse: không thuộc danh sách
DeckLineNoPartner: chỉ có một mặt
DeckHiddenSheet: "Trang tính bị ẩn: {{.Text}}"
DeckLessons: "Bài học ({{.Number}}): {{.List}}"
DeckColumnsLeftOut: "Các cột đã bỏ qua: {{.List}}"
DeckLinesLeftOut: "Số dòng đã bỏ qua: {{.Number}}"
DeckMediaDropped: Đã bỏ hình ảnh và âm thanh.
DeckSharedTitle: Các cặp có chung một mặt
DeckShared: "Các dòng {{.List}}: {{.Face}}"
DeckSaved: Đã lưu {{.Name}}, gồm {{.Value}}.
DeckServerFull: Các bộ thẻ của một máy chủ chứa được tổng cộng {{.Max}} MB cặp thẻ. Hãy xóa bớt một bộ.
DeckTooLarge: Tệp tối đa {{.Max}} MB. Hãy chia nhỏ, hoặc xuất không kèm hình ảnh và âm thanh.
DeckUnpacksTooLarge: Khi giải nén, tệp đó vượt quá {{.Max}} MB hoặc sức chứa của một bộ thẻ. Hãy chỉ giữ lại các mặt thẻ.
DeckOtherFormat: Mình đọc được văn bản, bảng tính .xlsx không có mật khẩu và gói Anki. Hãy lưu tệp đó dạng .xlsx hoặc "CSV UTF-8".
DeckFileDamaged: Tệp đó bị hỏng hoặc không đầy đủ. Hãy lưu hoặc xuất lại.
DeckAsk: "{{.Name}} ({{.Value}}) chưa được lưu. Như vậy đã đúng chưa?"
DeckDoubtColumns: Mặt thẻ có thể nằm ở các cột khác.
DeckDoubtHeader: "Dòng {{.Number}} có thể là tên cột hoặc một cặp: {{.Text}}"
DeckDoubtSeparator: "Dòng {{.Number}} có thể tách theo cách khác: {{.Text}}"
DeckDoubtLone: "Dòng {{.Number}} chỉ có một mặt: {{.Text}}"
DeckDoubtNumbers: "Con số ở dòng {{.Number}} có thể là một phần của thẻ: {{.Text}}"
DeckDoubtAlike: Mỗi dòng sẽ ghép với chính nó.
DeckDoubtLeftOut: "Nhiều dòng bị bỏ qua, ví dụ dòng {{.Number}}: {{.Text}}"
DeckFirstFace: "Mặt thứ nhất: cột {{.Value}}"
DeckSecondFace: "Mặt thứ hai: cột {{.Value}}"
DeckSplitAt: Tách tại {{.Text}} như trong {{.Value}}
DeckSplitTab: Tách tại dấu tab
DeckSplitSpace: Tách tại dấu cách
DeckSplitGap: Tách tại khoảng trống rộng
DeckSplitFirstComma: Chỉ tách tại dấu phẩy đầu tiên
DeckSplitLines: Các mặt nằm trên dòng xen kẽ
DeckSplitNone: Mỗi dòng ghép với chính nó
DeckLoneItself: Mặt lẻ ghép với chính nó
DeckLoneHeading: Mặt lẻ là tên bài học
DeckLoneContinues: Mặt lẻ nối vào dòng trên
DeckLoneSkipped: Mặt lẻ bị bỏ qua
ButtonHeader: Tên cột
ButtonNumbers: Số
ButtonSave: Lưu
DeckNotStored: Chưa lưu gì cả.
DeckBadName: Tên bộ thẻ dài từ 1 đến {{.Max}} ký tự.
DeckNameTaken: Tên {{.Name}} là của bộ thẻ có sẵn. Hãy chọn tên khác.
DeckNotOwn: "{{.Name}} là bộ thẻ có sẵn, không thể xóa."
DeckTooMany: Mỗi máy chủ có tối đa {{.Max}} bộ thẻ. Hãy xóa bớt một bộ.
DeckNoRoom: Dung lượng người vận hành bot dành cho loại bộ thẻ này đã hết. Hãy xóa bớt một bộ, hoặc nhờ họ tăng `deck_storage`.
DeckLapsed: Bản tải lên đó không còn chờ nữa. Nó hết hạn sau một giờ, hoặc khi bộ thẻ thay đổi. Để dùng, hãy thêm lại.
DeckTooManyPairs: Bộ thẻ có tối đa {{.Max}} cặp. Hãy chia thành nhiều bộ.
DeckNotUnicode: Dòng {{.Number}} không phải UTF-8. Hãy lưu tệp dạng "CSV UTF-8".
DeckBadHeader: Dòng {{.Number}} trong phần đầu tệp Anki có giá trị mình không biết.
DeckOneLine: Mọi thẻ nằm trên một dòng. Hãy xuất lại với mỗi thẻ một dòng.
DeckBadColumns: Hãy nhập `columns` là hai số khác nhau, ví dụ `1,3`.
DeckNoSuchColumn: Cột {{.Number}} không có gì.
DeckNoPairs: Mình không thấy cặp nào. Hãy viết mỗi dòng một cặp, ví dụ `der Hund = dog`.
DeckNoDownload: Mình không tải được tệp đó từ Discord. Hãy đính kèm lại.
DeckFormTooLate: Mình không kịp mở biểu mẫu. Hãy thử lại.
SettingSize: "Cỡ bàn chơi: {{.Value}}"
SettingDeck: "Bộ thẻ: {{.Value}}"
SettingDeckGone: "{{.Name}} (đã xóa, nên dùng chữ cái)"
SettingSizeUnfilled: "{{.Size}}, vì bộ thẻ không đủ cặp cho {{.Value}}"
ButtonConfirmReplace: Có, thay thế
ButtonConfirmRemove: Có, xóa
DeckFormTitle: Bộ thẻ mới
DeckFormLabel: Mỗi dòng một cặp
DeckFormHint: Đặt dấu = giữa hai mặt, hoặc dán từ bảng tính. Một dòng như "# Tuần 1" mở đầu một bài học.
DescribeDeck: Chơi với bộ thẻ chữ hoặc hình
DescribeDecks: Thẻ riêng của máy chủ này
DescribeDeckAdd: Tạo bộ thẻ từ tệp, hoặc dán vào biểu mẫu
DescribeDeckList: Liệt kê các bộ thẻ
DescribeDeckExport: Lấy bộ thẻ dạng tệp CSV
DescribeDeckRemove: Xóa một bộ thẻ
DescribeDeckName: Tên bộ thẻ
DescribeDeckFile: Danh sách, CSV, bảng tính Excel, hoặc tệp xuất từ Anki hay Quizlet
DescribeDeckColumns: Các cột chứa mặt thẻ, ví dụ 1,3
DescribeDefaultSize: Cỡ bàn chơi dùng khi không chọn
DescribeDefaultDeck: Bộ thẻ dùng khi không chọn, hoặc default

# Lessons
LessonUnknown: "{{.Name}} không có bài học nào tên {{.Lesson}}. Hãy chọn trong danh sách."
LessonsNone: "{{.Name}} không có bài học, nên hãy bỏ trống `lesson`."
LessonGone: Bài học đó của {{.Name}} đã được đổi tên hoặc bị xóa.
LessonNeedsDeck: "`lesson` là một phần của bộ thẻ, nên hãy chọn cả `deck`."
LessonTooSmall: Bàn chơi {{.Size}} cần {{.Min}} cặp không trùng mặt thẻ, mà bài học này chỉ có {{.Number}}.
LessonNone: không thuộc bài nào
SettingLesson: "Bài học: {{.Value}}"
SettingLessonGone: "{{.Name}} (đã xóa, nên dùng cả bộ thẻ)"

# Editing a deck
DeckEditHint: Sửa, thêm hoặc xóa các dòng. Một dòng như "# Tuần 1" mở đầu một bài học.
DeckNotEditable: "{{.Name}} là bộ thẻ có sẵn, không thể sửa. Hãy xuất ra rồi thêm bản của bạn với tên khác."
DeckEditTooLong: "{{.Name}} quá dài so với biểu mẫu, vốn chứa được {{.Max}} ký tự."
DeckEditByLesson: Hãy chọn `lesson` để sửa từng bài một.
DeckEditByFile: Bạn cũng có thể dùng `{{.Command}} export`, sửa tệp rồi đưa vào `{{.Command}} add` với cùng tên. Tiến độ luyện tập vẫn được giữ.
DeckEditAsk: Lưu những thay đổi này vào {{.Name}}?
DeckEditSame: "{{.Name}} không có gì thay đổi."
DeckEditLapsed: Bản sửa đó không còn chờ lưu nữa. Hãy sửa lại.
DeckEditOvertaken: "{{.Name}} đã bị thay đổi khi biểu mẫu của bạn đang mở, nên chưa lưu gì cả. Nội dung của bạn được đính kèm."
DeckEditAdded: Thêm ({{.Number}})
DeckEditChanged: Sửa ({{.Number}})
DeckEditRemoved: Xóa ({{.Number}})
DeckEditOrder: Chỉ thứ tự các cặp thay đổi.
# Descriptions
DescribeOwnDecks: Thẻ riêng của bạn
DescribeDeckEdit: Sửa một bộ thẻ trong biểu mẫu
DescribeLesson: Chỉ bài học này của bộ thẻ
DescribeDefaultLesson: Bài học của bộ thẻ đó, hoặc default để dùng cả bộ

# Practice
PracticeTitle: Luyện tập
LineOneEachSide: Nhấn một thẻ ở mỗi bên.
LineNowRight: Giờ chọn thẻ khớp bên phải.
LineNowLeft: Giờ chọn thẻ khớp bên trái.
LineRight: Đúng rồi!
LineWrong: Không khớp. Thử lại nhé.
LineCleared: Đã xong bàn này!
PracticeDue: "Cần ôn: {{.Number}}"
PracticeNew: "Mới hôm nay: {{.Number}}"
PracticeKnown: "Đã thuộc: {{.Number}}/{{.Max}}"
PracticeSeen: "Đã gặp: {{.Number}}"
PracticeDone: Hôm nay vậy là xong.
PracticeNextDue: "Lần ôn tiếp theo: {{.When}}."
PracticeWatched: Quản trị viên máy chủ này xem được tiến độ của bạn trong bộ thẻ này.
PracticeEnded: Buổi luyện tập đó đã kết thúc.
PracticeWhich: Hãy chọn một `deck` để luyện, như `flags`, hoặc tự tạo bằng `/memory deck add`.
PracticeDeckGone: Bộ thẻ {{.Name}} đã bị xóa, hoặc không phải của bạn. Hãy chọn bộ khác bằng `/memory practice`.
PracticeAlike: Mỗi cặp của {{.Name}} là hai mặt giống nhau, nên không có gì để học. Hãy chơi bằng `/memory start`, hoặc chọn một bộ như `flags`.
ButtonStop: Dừng
ButtonGoOn: Tiếp tục
ButtonMoreNew: Thêm cặp mới
ButtonPractiseThese: Luyện các cặp này
WordsPracticeBoard: Nhấn một câu hỏi, rồi nhấn đáp án của nó. Có một đáp án thừa.
WordsRight: "Đúng: {{.First}} đi với {{.Second}}."
WordsWrong: "Sai: {{.First}} không đi với {{.Second}}."
WordsChosePrompt: Bạn đã chọn {{.Face}}. Giờ hãy nhấn đáp án của nó.
WordsChoseAnswer: Bạn đã chọn {{.Face}}. Giờ hãy nhấn câu hỏi của nó.
WordsPrompts: "Câu hỏi: {{.List}}."
WordsAnswers: "Đáp án: {{.List}}."
WordsPrompt: "Câu hỏi: {{.Face}}"
WordsAnswer: "Đáp án: {{.Face}}"
# The report for a teacher
ReportBuiltIn: "{{.Name}} là bộ thẻ có sẵn. Báo cáo chỉ dành cho bộ thẻ riêng của máy chủ này."
ReportNone: Chưa ai luyện bộ thẻ này. Thành viên có thể luyện bằng `/memory practice`.
ReportThisWeek: "Đã luyện tuần này: {{.Number}}/{{.Max}}"
ReportMostMissed: Hay sai nhất
ReportSpread: Số thành viên, theo phần trăm đã thuộc
# Descriptions
DescribePractice: Học riêng một bộ thẻ. Cặp nào sai sẽ quay lại
DescribePracticeDeck: Bộ thẻ cần học. Mặc định là bộ gần nhất của bạn
DescribeReport: Xem tiến độ của thành viên với một bộ thẻ

EventRound: Vòng {{.Number}}/{{.Max}}
EventRoundOver: Vòng này đã kết thúc.
EventNextRound: "Vòng tiếp theo: {{.When}}"
EventPodium: Xếp hạng chung cuộc
EventTieBreak: Nếu bằng điểm, thứ hạng ở vòng cuối sẽ quyết định.
EventScored: Thứ hạng được tính điểm trong `/memory leaderboard by:events`.
HintEvents: Hạng chung cuộc ở một sự kiện của máy chủ này được 10, 8, 6, 5, 4, 3, 2 hoặc 1 điểm.
EventAdded: Đã lên lịch sự kiện.
EventRounds:
  one: "{{.Count}} vòng, mỗi vòng {{.Length}}"
  other: "{{.Count}} vòng, mỗi vòng {{.Length}}"
EventZone: Hiển thị theo giờ của bạn. Mình đọc `when` theo múi giờ của máy chủ, `{{.Zone}}`, đổi được bằng `/memory-admin settings`.
EventsNone: Máy chủ này chưa có sự kiện. Hãy thêm bằng `/memory-admin event add`.
EventRunning: Đang diễn ra
EventRemoveAsk: "{{.Name}} đang diễn ra. Kết thúc cho tất cả những người đang chơi và gỡ bỏ?"
EventRemoved: Mình đã gỡ {{.Name}}.
EventUnknown: Máy chủ này không có sự kiện đó. `/memory-admin event list` hiển thị tất cả.
EventNameTaken: Đã có sự kiện tên {{.Name}}. Hãy gỡ nó trước, hoặc chọn tên khác.
EventsFull: Mỗi máy chủ có tối đa {{.Max}} sự kiện. Hãy gỡ bớt một sự kiện trước.
EventBadName: Tên sự kiện cần từ 1 đến {{.Max}} ký tự.
EventBadRounds: Hãy nhập `rounds` từ 1 đến {{.Max}}.
EventBadDuration: Hãy nhập thời lượng từ `10s` đến `7d`, ví dụ `3m`, `2h` hoặc `5d`. Chỉ nhập số thì tính là giây.
EventOverlaps: Tính cả giờ nghỉ sẽ mất `{{.Length}}` và lấn sang lần bắt đầu kế tiếp. Hãy chọn `duration` ngắn hơn, ít `rounds` hơn hoặc `every` dài hơn.
EventRoleEveryone: Mình không bao giờ đề cập mọi người. Hãy chọn một vai trò cho những ai muốn được báo.
EventRoleNotYours: Không thể đề cập {{.Role}}, và bạn thiếu quyền **Đề Cập Mọi Người** ở đó. Trong Cài Đặt Máy Chủ, mục Vai Trò, hãy cho phép bất kỳ ai đề cập vai trò này.
EventRoleNotMine: Không thể đề cập {{.Role}}, và mình thiếu quyền **Đề Cập Mọi Người** trong {{.Channel}}. Hãy cho mình quyền đó, hoặc cho phép bất kỳ ai đề cập vai trò này.
EventPaused: "Tạm dừng: {{.Number}} lần gần nhất không có ai chơi."
EventMissed: "Lần trước bỏ qua: mình trễ hơn một giờ."
EventChannelGone: "Lần trước không đăng: kênh đã bị xóa."
EventForbidden: "Lần trước không đăng: mình không được xem hoặc đăng ở đó."
EventThreadLocked: "Lần trước không đăng: chủ đề đã bị khóa."
EventRefused: "Lần trước không đăng: Discord từ chối, có thể vì tên."
EventBarred: "Lần trước không đăng: `/memory-admin channels` chặn kênh đó."
EventNoDeck: "Lần trước không đăng: bộ thẻ hoặc bài học đã mất hay quá nhỏ."
ButtonResumeEvent: Tiếp tục {{.Name}}
WhenUnread: Mình không hiểu “{{.Word}}”. Hãy thử `19h thứ 6` hoặc `19:00 ngày 15 tháng 1`.
WhenDayOrMonth: Trong `{{.Date}}`, số nào cũng có thể là tháng. Hãy ghi rõ tháng, ví dụ `15 tháng 1`.
WhenMorningOrEvening: Đó có thể là `{{.Morning}}` hoặc `{{.Evening}}`. Hãy viết một trong hai.
WhenNoDate: Không có ngày đó. Hãy viết như `15/01/2027`.
WhenNoTime: Hãy thêm giờ, ví dụ `19:00`.
WhenBadTime: Không có giờ đó. Hãy viết như `19:00`.
WhenPast: Thời điểm đó đã qua theo múi giờ của máy chủ.
WhenTooFar: Thời điểm đó còn hơn hai năm nữa.
WhenOtherWeekday: "`{{.Date}}` là {{.Weekday}}. Hãy sửa ngày hoặc thứ."
WhenOtherRepeat: "`when` và `every` không khớp nhau về tần suất lặp lại."
WhenWhichRepeat: Bao lâu thì lặp lại một lần? Hãy chọn trong `every`.
WhenMonthlyWeekday: Sự kiện hằng tháng giữ theo ngày, không theo thứ. Hãy nhập ngày, ví dụ `19h ngày 15 tháng 1`.
WordsWeekdays: Thứ Hai/thứ 2/T2, Thứ Ba/thứ 3/T3, Thứ Tư/thứ 4/T4, Thứ Năm/thứ 5/T5, Thứ Sáu/thứ 6/T6, Thứ Bảy/thứ 7/T7, Chủ Nhật/CN
WordsMonths: tháng 1/tháng 01/tháng một, tháng 2/tháng 02/tháng hai, tháng 3/tháng 03/tháng ba, tháng 4/tháng 04/tháng tư, tháng 5/tháng 05/tháng năm, tháng 6/tháng 06, tháng 7/tháng 07/tháng bảy, tháng 8/tháng 08/tháng tám, tháng 9/tháng 09/tháng chín, tháng 10/tháng mười, tháng 11/tháng mười một, tháng 12/tháng mười hai
WordsToday: hôm nay/nay
WordsTomorrow: mai
WordsNow: bây giờ/ngay bây giờ
WordsNext: kế tiếp/tiếp theo
WordsMorning: sáng
WordsAfternoon: chiều
WordsNight: tối/đêm/dem
WordsTonight: tối nay
WordsEach: mỗi/các
WordsDaily: hằng ngày/hàng ngày
WordsWeekly: hằng tuần/hàng tuần/mỗi tuần
WordsMonthly: hằng tháng/hàng tháng/mỗi tháng
WordsFiller: lúc/vào/giờ/g/ngày/buổi/từ/trưa
DescribeEvent: Đêm trò chơi và bài tập tự diễn ra
DescribeEventAdd: Nhờ mình đăng cuộc đua vào giờ đã định
DescribeEventList: Xem các sự kiện của máy chủ này
DescribeEventRemove: Gỡ một sự kiện
DescribeEventName: Tên sự kiện
DescribeEventChannel: Nơi đăng sự kiện
DescribeEventWhen: Theo múi giờ máy chủ, ví dụ 19:00, 19h thứ 6 hoặc 19h ngày 15 tháng 1
DescribeEventEvery: Tần suất lặp lại. Mặc định là không
DescribeEventRounds: Số vòng liên tiếp. Mặc định là 1
DescribeEventDuration: Thời lượng mỗi vòng, từ 10s đến 7d. Mặc định là 3m
DescribeEventRole: Vai trò được đề cập khi bắt đầu
ChoiceEvents: Sự kiện
ChoiceEveryDay: Hằng ngày
ChoiceEveryWeek: Hằng tuần
ChoiceEveryMonth: Hằng tháng

LeaderboardTitle: Bảng xếp hạng
LeaderboardEmpty: Chưa có ai trên bảng xếp hạng này.
LeaderboardAbsent: "{{.Name}} chưa có tên trên bảng xếp hạng này."
LeaderboardPlayers:
  one: "{{.Count}} người chơi"
  other: "{{.Count}} người chơi"
HintPoints: Mỗi cặp là một điểm. Hãy tạo một ván bằng `/memory start`.
HintRating: Hệ số được tính từ các ván giữa người với người. Hãy dùng `/memory start` với `mode:versus` hoặc `opponent`.
HintPar:
  one: Số lượt vượt chuẩn trung bình trong các ván `mode:solo` gần đây. Cần {{.Count}} ván để được xếp hạng.
  other: Số lượt vượt chuẩn trung bình trong các ván `mode:solo` gần đây. Cần {{.Count}} ván để được xếp hạng.
HintStreak: Số ngày liên tiếp hoàn thành `/memory daily`.
ScorePoints:
  one: "{{.Count}} điểm"
  other: "{{.Count}} điểm"
ScoreDays:
  one: "{{.Count}} ngày"
  other: "{{.Count}} ngày"
NoSize: "`size` chỉ áp dụng cho bảng xếp hạng theo điểm và theo chuẩn."

StatsTitle: "Thống kê: {{.Name}}"
StatsNone: Chưa có ván nào ở đây.
OwnStatsOnly: Trong tin nhắn trực tiếp, bạn chỉ xem được thống kê của chính bạn.
StatsTotals: "Số ván: {{.Games}} · Điểm: {{.Points}} · Thắng: {{.Wins}}"
StatsRating: "Hệ số: {{.Rating}} ({{.Tally}})"
StatsUnrated: "Hệ số: chưa có"
StatsTally: thắng {{.Wins}}, hòa {{.Draws}}, thua {{.Losses}}
StatsDaily: "Chuỗi dài nhất: {{.Best}} · Số bàn hằng ngày: {{.Number}}"
StatsSolo: Chơi đơn, tính theo số lượt vượt chuẩn
StatsSize: "{{.Size}}: tốt nhất {{.Best}}, trung bình {{.Mean}}, hoàn thành {{.Finished}}, bỏ dở {{.Abandoned}}"
StatsComputer: Đấu với máy
StatsRecent: Các ván chơi đơn gần đây, tính theo số lượt vượt chuẩn, từ cũ đến mới

HintLeague: Mỗi `/memory daily` hoàn thành trước nửa đêm được 10 điểm nếu đạt chuẩn, trừ một cho mỗi lượt vượt chuẩn, và ít nhất 1. Nếu bằng nhau, ai nhanh hơn sẽ thắng.
HintDailyBoard: Số lượt vượt chuẩn trong `/memory daily`. Nếu bằng nhau, ai nhanh hơn sẽ thắng.
LeaderboardWasEmpty: Không có ai trên bảng xếp hạng này.
LeaderboardWasAbsent: "{{.Name}} không có trên bảng xếp hạng này."
NoSuchPeriod: Bảng xếp hạng đó không có `period` này. Tuần và tháng dành cho điểm, giải đấu và sự kiện, còn hôm qua dành cho bàn chơi hằng ngày.
LeagueEarned: "Giải đấu: +{{.Number}}"
LeagueMeans: "Giải đấu cộng điểm các bàn hằng ngày: 10 điểm nếu đạt chuẩn, trừ 1 cho mỗi lượt vượt chuẩn."
LeagueLate: Hoàn thành sau nửa đêm, nên không được điểm giải đấu.
PeriodToday: Hôm nay
StatsTitles: "Danh hiệu giải đấu: tuần {{.Weeks}}, tháng {{.Months}}"
ChoiceLeague: Giải đấu
ChoiceDailyBoard: Bàn chơi hằng ngày
ChoiceLastMonth: Tháng trước
ChoiceLastWeek: Tuần trước
ChoiceYesterday: Hôm qua

Excluded: "{{.Name}} bị loại khỏi bảng xếp hạng, bục cuộc đua và bản tổng kết của máy chủ này. Họ vẫn chơi được, và điểm vẫn được giữ. Để khôi phục, hãy dùng lệnh này với `undo:true`."
ExclusionUndone: "{{.Name}} không còn bị loại, và điểm của họ được tính lại."
NotExcluded: "{{.Name}} không bị loại ở đây, nên không có gì thay đổi."
ScoresExported: Đây là điểm của máy chủ này, mỗi người chơi một dòng.
ScoresTooLarge: Điểm của máy chủ này quá lớn để đính kèm. Hãy nhờ người vận hành bot chạy `{{.Command}}`.
UsageTitle: Mức sử dụng từ {{.From}} đến {{.To}}
UsageNone: Không có ván nào kết thúc ở đây trong thời gian đó.
UsageTotals: "Số ván: {{.Games}} · Nhiều người chơi nhất trong một ngày: {{.Number}}"
UsageToday: "Số ván hôm nay: {{.Games}} · Người chơi hôm nay: {{.Number}}"
UsageLegend: 🟦 Số ván (cột) · 🟡 Người chơi (đường)
UsageAxis: Trục dưới là các ngày trong tháng, kết thúc ở hôm nay.
UsageWeek: Từng ngày của tuần bắt đầu từ {{.From}}
UsageGames: "Số ván: {{.List}}"
UsagePlayers: "Người chơi: {{.List}}"
UsageAltText: "Biểu đồ số ván và người chơi theo ngày. Số ván mỗi tuần, từ cũ đến mới: {{.List}}. Nhiều người chơi nhất trong một ngày của mỗi tuần: {{.PlayerList}}."
DescribeExclude: Loại một người chơi khỏi bảng xếp hạng của máy chủ này
DescribeExcludePlayer: Người cần loại
DescribeExcludeUndo: Khôi phục người chơi cùng điểm của họ
DescribeExport: Lấy điểm của máy chủ này dạng tệp CSV
DescribeUsage: Xem người chơi và số ván theo ngày trong tám tuần qua

RecapTitle: "Giỏi nhất hôm qua: Memory hằng ngày #{{.Day}}"
RecapOverPar: "Số lượt vượt chuẩn: {{.Value}}"
RecapStreak:
  one: "Chuỗi của máy chủ: {{.Count}} ngày"
  other: "Chuỗi của máy chủ: {{.Count}} ngày"
RecapWeekChampion: Nhà vô địch tuần trước
RecapWeekChampions: Các nhà vô địch tuần trước
RecapMonthChampion: Nhà vô địch tháng trước
RecapMonthChampions: Các nhà vô địch tháng trước
RecapEvents: Sự kiện hôm qua
ButtonPlayToday: Chơi bàn hôm nay
RecapTurnedOn: Bản tổng kết đã bật. Mình sẽ đăng trong {{.Channel}} sau mỗi ngày có người hoàn thành bàn chơi hằng ngày hoặc thắng một sự kiện. Ngày hôm nay kết thúc {{.When}}.
RecapRoleChosen: "{{.Role}} thuộc về nhà vô địch tuần trước, và được chuyển vào mỗi thứ Hai."
RecapRoleDropped: Bạn không nhập `role`, nên mình thu hồi {{.Role}} và không trao nữa.
RecapTurnedOff: Bản tổng kết đã tắt, và mình thu hồi mọi vai trò đã trao.
RecapHowTo: Nhập `channel` để bật, và `role` cho nhà vô địch tuần. `off` để tắt.
RecapOffAlone: Chỉ chọn `off`, hoặc `channel` và `role`, không chọn cả hai.
RecapNeedsChannel: Hãy nhập cả `channel` cho bản tổng kết.
RecapUnchanged: Không có gì thay đổi.
RecapNotText: Mình không đăng được trong {{.Channel}}, vì đó là danh mục hoặc diễn đàn. Hãy chọn kênh văn bản.
RecapBotAbsent: "Mình không phải thành viên máy chủ này, nên không thể đăng bài hay trao vai trò. Hãy thêm mình, rồi thử lại: {{.Link}}"
RecapNotInThread: "{{.Channel}} là chủ đề riêng tư mà mình chưa tham gia. Hãy đề cập mình ở đó để thêm mình, hoặc cho mình quyền **Quản Lý Chủ Đề**."
RecapLacks: Mình thiếu quyền **{{.Permission}}** trong {{.Channel}}.
RecapGrantInChannel: Hãy cấp quyền đó cho mình trong cài đặt kênh, mục Quyền.
PermissionView: Xem Kênh
PermissionSend: Gửi Tin Nhắn
PermissionSendInThreads: Gửi Tin Nhắn Trong Chủ Đề
RecapLacksRoles: Mình thiếu quyền **Quản Lý Vai Trò**. Trong Cài Đặt Máy Chủ, mục Vai Trò, hãy bật quyền đó cho vai trò của mình, hoặc cho mình một vai trò có quyền đó.
RecapRoleAboveMe: "{{.Role}} không nằm dưới vai trò cao nhất của mình. Trong Cài Đặt Máy Chủ, mục Vai Trò, hãy kéo nó xuống dưới vai trò của mình, hoặc cho mình vai trò cao hơn."
RecapYouLackRoles: Để chọn `role`, bạn cần quyền Quản Lý Vai Trò.
RecapRoleAboveYou: "{{.Role}} không nằm dưới vai trò cao nhất của bạn, nên bạn không thể nhờ mình trao nó."
RecapRoleEveryone: Ai cũng đã có vai trò đó. Hãy tạo vai trò mới cho nhà vô địch.
RecapRoleManaged: "{{.Role}} do một tích hợp quản lý, nên không ai trao được. Hãy tạo vai trò mới cho nhà vô địch."
RecapRolePowerful: "{{.Role}} có quyền quản lý hoặc kiểm duyệt, thứ mà trò chơi không nên trao. Hãy tạo vai trò mới không có quyền nào."
RecapRolesUnread: Discord không gửi cho mình các vai trò của máy chủ. Hãy thử lại sau giây lát.
SettingRecap: "Tổng kết: {{.Value}}"
SettingRecapRole: "Vai trò vô địch: {{.Value}}"
RecapIsOff: tắt
RecapChannelGone: "Đã dừng: kênh đã bị xóa."
RecapChannelForbidden: "Đã dừng: mình cần Xem Kênh và Gửi Tin Nhắn ở đó."
RecapThreadForbidden: "Đã dừng: mình cần Xem Kênh và Gửi Tin Nhắn Trong Chủ Đề, cùng lời mời nếu chủ đề là riêng tư."
RecapThreadLocked: "Đã dừng: chủ đề đã bị khóa."
RecapPostRefused: Discord từ chối bài gần nhất, có thể vì một cái tên.
RecapDamaged: "Đã dừng: cài đặt đã lưu bị hỏng."
RecapRoleGone: "Đã dừng: vai trò đã bị xóa."
RecapRoleForbidden: "Đã dừng: mình cần Quản Lý Vai Trò và một vai trò cao hơn."
RecapRoleGrew: "Đã dừng: vai trò giờ có quyền quản lý hoặc kiểm duyệt."
RecapTwoFactor: "Đã dừng: máy chủ này yêu cầu 2FA, nên chủ bot phải bật 2FA cho tài khoản Discord của họ."
RecapChampionAway: "{{.Name}} đã rời máy chủ, và sẽ nhận vai trò nếu quay lại trong tuần này."
RecapRoleNotBack: Mình không thể thu hồi {{.Role}} từ {{.Name}}.
RecapRetries: Mình thử lại mỗi ngày, hoặc ngay khi bạn chạy lại `/memory-admin recap`.
RecapResume: Hãy sửa, rồi chạy lại `/memory-admin recap`.
DescribeRecap: Đăng người giỏi nhất mỗi ngày và nhà vô địch mỗi tuần
DescribeRecapChannel: Nơi đăng bản tổng kết
DescribeRecapRole: Vai trò cho nhà vô địch tuần
DescribeRecapOff: Tắt bản tổng kết

PrivacyNotice: |-
  **Những gì mình lưu về bạn**
  ID Discord và tên gần nhất của bạn; điểm, kết quả, hệ số, chuỗi và danh hiệu ở mỗi máy chủ và trong tin nhắn trực tiếp; tùy chọn, bộ thẻ riêng và tiến độ luyện tập của bạn; các ván và cuộc đua bạn đang tham gia; vai trò vô địch mình đã trao; và người bạn thách đấu hoặc đấu cùng gần nhất. Mình không bao giờ đọc tin nhắn của bạn. Quản trị viên có thể xuất điểm của máy chủ họ, và xem tiến độ của bạn trong các bộ thẻ của máy chủ đó.
  **Xuất dữ liệu** gửi tất cả những thứ này dưới dạng tệp. **Xóa** sẽ xóa chúng, gỡ bạn khỏi mọi bảng xếp hạng và ván đang chơi, đồng thời thu hồi vai trò đó. Nếu một máy chủ đã loại bạn, máy chủ đó chỉ giữ ID của bạn. Mình giữ một mã băm có khóa trong một hai ngày, để việc xóa không đem lại lần chơi thứ hai. Tin nhắn đã đăng vẫn còn trên Discord, và bản sao lưu của người vận hành giữ dữ liệu của bạn cho đến khi được thay thế.
Exported: Đây là những gì mình lưu về bạn.
DeleteAsk: Xóa điểm, hệ số và chuỗi của bạn ở mọi máy chủ, bộ thẻ riêng và tiến độ luyện tập, đồng thời rời các ván đang chơi? Thao tác này không thể hoàn tác.
Deleted: Dữ liệu của bạn đã được xóa. Nếu chơi tiếp, bạn sẽ bắt đầu lại từ đầu.
Cancelled: Đã hủy. Không có gì thay đổi.
AnsweredTooSoon: Bạn nhấn nhanh quá, nên không có gì thay đổi. Nếu chắc chắn, hãy nhấn lại.

ServerOnly: Lệnh này chỉ dùng được trong máy chủ.
NotAdmin: Bạn cần có quyền Quản Lý Máy Chủ để làm việc này.
SettingsTitle: Cài đặt của máy chủ này
SettingsSaved: Đã lưu.
SettingsDamaged: Cài đặt đã lưu bị hỏng, nên đây là các giá trị mặc định.
SettingDelay: "Thời gian hiện thẻ: {{.Value}}"
SettingTimezone: "Múi giờ: {{.Value}}"
SettingDate: "Ngày hôm nay ở đây: {{.Value}}"
SettingDateMoved: Múi giờ mới đã sang ngày khác, nên bàn chơi hằng ngày mới đã bắt đầu.
SettingLanguage: "Ngôn ngữ: {{.Value}}"
SettingDisplay: "Hiển thị: {{.Value}}"
SettingChannels: "Kênh: {{.Value}}"
AsDefault: "{{.Value}} (mặc định)"
AnyChannel: tất cả
BadDelay: Hãy nhập thời gian từ `100ms` đến `1m`, ví dụ `3s` hay `2.5`, hoặc `default`.
BadTimezone: Mình không biết múi giờ đó. Hãy chọn một múi giờ trong danh sách, ví dụ `Europe/Berlin`.
TooManyChannels: Chỉ có thể giới hạn trò chơi trong tối đa {{.Max}} kênh. Hãy gỡ bớt một kênh trước.
ChannelNotListed: Kênh đó không có trong danh sách. Hãy dùng `add` để giới hạn trò chơi trong các kênh bạn chọn.
ChannelIsCategory: Đó là một danh mục, không thể chơi trong đó. Hãy thêm từng kênh bên trong.
ResetAskAll: Xóa điểm, hệ số và chuỗi của **tất cả mọi người** trên máy chủ này? Thao tác này không thể hoàn tác.
ResetAskPlayer: Xóa điểm, hệ số và chuỗi của {{.Name}} trên máy chủ này? Thao tác này không thể hoàn tác.
ResetDoneAll: Đã xóa các bảng xếp hạng.
ResetDonePlayer: Đã xóa thành tích của người chơi đó.

DescribeMemory: Chơi Memory, trò lật thẻ tìm cặp
DescribeStart: Tạo một ván trong kênh này
DescribeSize: Số hàng và cột của bàn chơi
DescribeStyle: Cặp đã tìm được sẽ ra sao
DescribeFaces: Hình trên mặt thẻ
DescribeMode: Ai được chơi
DescribeOpponent: Thành viên bạn muốn thách đấu
DescribeComputer: Đấu với máy
DescribePick: Lật một hoặc hai thẻ
DescribeCard: Hàng và cột, ví dụ 2,3, hoặc hai thẻ, ví dụ 2,3 1,3
DescribeQuit: Kết thúc hoặc rời ván chơi
DescribeBoard: Đưa bàn chơi xuống cuối kênh
DescribeDaily: Chơi bàn hôm nay, chỉ bạn nhìn thấy
DescribeLeaderboard: Xem ai giỏi nhất
DescribeBy: Tiêu chí xếp hạng
DescribePeriod: Khoảng thời gian được tính
DescribeStats: Xem thống kê của một người chơi
DescribePlayer: Xem thống kê của ai
DescribePrivacy: Xem, xuất hoặc xóa dữ liệu của bạn
DescribeHelp: Cách chơi
DescribeAdmin: Thiết lập Memory cho máy chủ này
DescribeSettings: Xem hoặc thay đổi cài đặt
DescribeDelay: Thời gian hiện thẻ khi lật trượt, ví dụ 3s, hoặc default
DescribeTimezone: Múi giờ để tính ngày, tuần và tháng
DescribeLanguage: Ngôn ngữ của tin nhắn công khai
DescribeServerDisplay: Cách hiển thị các ván công khai và ván của thành viên chưa tự chọn
DescribeChannels: Giới hạn trò chơi trong các kênh đã chọn và chủ đề của chúng
DescribeAdd: Cho phép chơi trong kênh này
DescribeRemove: Gỡ kênh này khỏi danh sách
DescribeClear: Cho phép chơi ở mọi kênh trở lại
DescribeReset: Xóa các bảng xếp hạng
DescribeResetPlayer: Chỉ xóa thành tích của người chơi này

ChoiceSize:
  one: "{{.Size}} ({{.Count}} cặp)"
  other: "{{.Size}} ({{.Count}} cặp)"
ChoiceClassic: "Cổ điển: các cặp vẫn để ngửa"
ChoiceVanish: "Biến mất: các cặp rời khỏi bàn"
ChoiceLetters: Chữ cái
ChoiceDigits: Chữ số
ChoiceSymbols: Ký hiệu
ChoiceEmoji: Emoji
ChoiceOpen: "Tự do: bất kỳ ai trong kênh"
ChoiceSolo: "Chơi đơn: chỉ mình bạn, so với chuẩn"
ChoiceVersus: "Đối kháng: 2 đến 6 người chơi theo lượt"
ChoiceEasy: Dễ
ChoiceMedium: Trung bình
ChoiceHard: Khó
ChoicePerfect: Hoàn hảo
ChoicePoints: Điểm
ChoiceRating: Hệ số
ChoicePar: Chuẩn
ChoiceStreak: Chuỗi
ChoiceAllTime: Từ trước đến nay
ChoiceMonth: Tháng này
ChoiceWeek: Tuần này
ChoiceAuto: Ngôn ngữ của máy chủ
