# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: Tiếng Việt

LineSecondCard: Giờ hãy chọn thẻ thứ hai.
LineMatch: Hai thẻ khớp nhau! Bạn được một điểm!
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
  other: Đã tìm được tất cả các cặp trong {{.Count}} lượt!
AllFoundPar:
  other: Đã tìm được tất cả các cặp trong {{.Count}} lượt, chuẩn là {{.Par}}.
Flawless: Không nhầm lần nào, mọi lần lật trượt đều do xui. Trí nhớ hoàn hảo cũng không thể làm tốt hơn.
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
DailyResult:
  other: "{{.Count}} lượt, chuẩn là {{.Par}}"
Streak:
  other: "Chuỗi: {{.Count}} ngày"
DailyKey: 🟩 cặp · ⬜ xui · 🟥 nhầm
DailyDone: Mai quay lại chơi bàn tiếp theo nhé.

ButtonQuit: Thoát
ButtonConfirmQuit: Có, thoát
ButtonKeepPlaying: Chơi tiếp
ButtonPlayAgain: Chơi lại
ButtonJoin: Tham gia
ButtonLeave: Rời khỏi
ButtonBegin: Bắt đầu
ButtonAccept: Chấp nhận
ButtonDecline: Từ chối
ButtonShare: Chia sẻ
ButtonPrevious: Trang trước
ButtonNext: Trang sau
ButtonExport: Xuất dữ liệu
ButtonDelete: Xóa
ButtonConfirmDelete: Có, xóa dữ liệu của tôi
ButtonConfirmReset: Có, đặt lại
ButtonCancel: Hủy

NoGame: Kênh này chưa có ván nào. Hãy tạo một ván bằng `/memory start`.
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


LeaderboardTitle: Bảng xếp hạng
LeaderboardEmpty: Chưa có ai trên bảng xếp hạng này.
LeaderboardAbsent: "{{.Name}} chưa có tên trên bảng xếp hạng này."
LeaderboardPlayers:
  other: "{{.Count}} người chơi"
HintPoints: Mỗi cặp là một điểm. Hãy tạo một ván bằng `/memory start`.
HintRating: Hệ số được tính từ các ván giữa người với người. Hãy dùng `/memory start` với `mode:versus` hoặc `opponent`.
HintPar:
  other: Số lượt vượt chuẩn trung bình trong các ván `mode:solo` gần đây. Cần {{.Count}} ván để được xếp hạng.
HintStreak: Số ngày liên tiếp hoàn thành `/memory daily`.
ScorePoints:
  other: "{{.Count}} điểm"
ScoreDays:
  other: "{{.Count}} ngày"
NoSize: "`size` chỉ áp dụng cho bảng xếp hạng theo điểm và theo chuẩn."

StatsTitle: "Thống kê: {{.Name}}"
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

Exported: Đây là những gì mình lưu về bạn.
DeleteAsk: Xóa điểm, hệ số và chuỗi của bạn ở mọi máy chủ, đồng thời rời các ván đang chơi? Thao tác này không thể hoàn tác.
Deleted: Dữ liệu của bạn đã được xóa. Nếu chơi tiếp, bạn sẽ bắt đầu lại từ đầu.
Cancelled: Đã hủy. Không có gì thay đổi.

ServerOnly: Lệnh này chỉ dùng được trong máy chủ.
NotAdmin: Bạn cần có quyền Quản Lý Máy Chủ để làm việc này.
SettingsTitle: Cài đặt của máy chủ này
SettingsSaved: Đã lưu.
SettingsDamaged: Cài đặt đã lưu bị hỏng, nên đây là các giá trị mặc định.
SettingDelay: "Thời gian hiện thẻ: {{.Value}}"
SettingTimezone: "Múi giờ: {{.Value}}"
SettingLanguage: "Ngôn ngữ: {{.Value}}"
SettingChannels: "Kênh: {{.Value}}"
AsDefault: "{{.Value}} (mặc định)"
AnyChannel: tất cả
BadDelay: Hãy nhập thời gian từ `100ms` đến `1m`, ví dụ `3s` hay `2.5`, hoặc `default`.
BadTimezone: Mình không biết múi giờ đó. Hãy chọn một múi giờ trong danh sách, ví dụ `Europe/Berlin`.
TooManyChannels: Chỉ có thể giới hạn trò chơi trong tối đa {{.Max}} kênh. Hãy gỡ bớt một kênh trước.
ChannelNotListed: Kênh đó không có trong danh sách. Hãy dùng `add` để giới hạn trò chơi trong các kênh bạn chọn.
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
DescribeChannels: Giới hạn trò chơi trong các kênh đã chọn và chủ đề của chúng
DescribeAdd: Cho phép chơi trong kênh này
DescribeRemove: Gỡ kênh này khỏi danh sách
DescribeClear: Cho phép chơi ở mọi kênh trở lại
DescribeReset: Xóa các bảng xếp hạng
DescribeResetPlayer: Chỉ xóa thành tích của người chơi này

ChoiceSize:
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
