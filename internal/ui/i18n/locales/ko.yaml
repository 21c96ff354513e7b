# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: 한국어
LineSecondCard: 이제 두 번째 카드를 고르세요.
LineMatch: 짝이 맞았어요! 1점 획득!
LinePoints: "현재 점수: {{.Points}}"
LineMiss: 짝이 아니에요! 다시 도전해 보세요!
LineTimedOut: "{{.Name}} 님의 시간이 다 됐어요."
LineLeft: "{{.Name}} 님이 게임에서 나갔어요."
LineTurn: "{{.Name}}의 턴"
TurnCount: "턴 수: {{.Turns}}"
MorePlayers: 외 {{.Number}}명
ComputerName: 컴퓨터({{.Level}})
Someone: 누군가
MenuRows: "{{.Min}}–{{.Max}}행의 카드"

AllFound:
  other: "{{.Count}}턴 만에 모든 짝을 찾았어요!"
AllFoundPar:
  other: "{{.Count}}턴 만에 모든 짝을 찾았어요. 기준은 {{.Par}}턴이에요."
Flawless: 실수가 없었어요. 못 맞춘 건 모두 불운 탓이에요. 기억력이 완벽해도 이보다 잘할 수는 없었을 거예요.
Stalled: 한동안 새 카드가 뒤집히지 않아 점수로 승부를 가려요.
Wins: "{{.Name}} 승리!"
Draw: 무승부예요!
Ratings: "레이팅: {{.List}}"
QuitBy: "{{.Name}} 님이 게임을 끝냈어요."
TotalPoints: "총 점수: {{.Points}}"
Goodbye: 다음에 또 만나요!
GameOver: 게임이 끝났어요.
Abandoned: 이 게임은 끝나지 않은 채 중단됐어요.

Lobby: "{{.Name}} 님이 플레이어를 찾고 있어요. 로비는 {{.When}}에 닫혀요."
LobbyPlayers: "플레이어({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}} 님, {{.Name}} 님이 메모리 게임 도전장을 보냈어요! 도전장은 {{.When}}에 만료돼요."
Declined: "{{.Name}} 님이 도전을 거절했어요."
Withdrawn: 게임이 취소됐어요.
Lapsed: 제시간에 시작하지 않아 게임이 취소됐어요.

DailyTitle: "데일리 메모리 게임 #{{.Day}}"
DailyResult:
  other: "{{.Count}}턴, 기준 {{.Par}}턴"
Streak:
  other: "연속 기록: {{.Count}}일"
DailyKey: 🟩 짝 · ⬜ 불운 · 🟥 실수
DailyDone: 내일 새 보드로 다시 만나요.

ButtonQuit: 그만하기
ButtonConfirmQuit: 네, 그만할게요
ButtonKeepPlaying: 계속하기
ButtonPlayAgain: 다시 하기
ButtonJoin: 참가하기
ButtonLeave: 나가기
ButtonBegin: 시작하기
ButtonAccept: 수락
ButtonDecline: 거절
ButtonShare: 공유하기
ButtonPrevious: 이전
ButtonNext: 다음
ButtonExport: 내보내기
ButtonDelete: 삭제
ButtonConfirmDelete: 네, 내 데이터를 삭제할게요
ButtonConfirmReset: 네, 초기화할게요
ButtonCancel: 취소

NoGame: 이 채널에는 진행 중인 게임이 없어요. `/memory start` 명령어로 시작하세요.
WrongChannel: "이 서버에서 메모리 게임을 할 수 있는 채널: {{.List}}"
NotBegun: 게임이 아직 시작되지 않았어요.
AlreadyBegun: 게임이 이미 시작됐어요.
NotYourTurn: 아직 내 턴이 아니에요. {{.Name}} 님을 기다려 주세요.
ComputersTurn: 아직 내 턴이 아니에요. 컴퓨터를 기다려 주세요.
NotPlaying: 이 게임에 참가하고 있지 않아요.
Revealing: 모두가 두 카드를 볼 수 있게 잠시만 기다려 주세요.
FirstCardUp: "{{.Card}} 카드가 이미 앞면이에요. 한 장만 더 고르세요."
SameCard: 같은 카드를 두 번 골랐어요. 두 번째는 다른 카드를 고르세요.
Matched: "{{.Card}} 카드는 이미 짝을 찾았어요. 뒷면인 카드를 고르세요."
AlreadySeated: 이미 이 게임에 참가했어요.
LobbyFull: 이 게임은 인원이 다 찼어요.
NotYoursToBegin: "{{.Name}} 님만 이 게임을 시작할 수 있어요."
TooFewPlayers: 두 번째 플레이어가 참가할 때까지 기다려 주세요.
AlreadyShared: 방금 여기에 이 결과를 공유했어요.
Unreadable: 어떤 카드인지 모르겠어요. `2,3`처럼 행, 열 순서로 입력하세요.
Incomplete: 카드를 고르려면 `2,3`처럼 행과 열이 모두 필요해요.
Lettered: 행과 열은 문자가 아니라 숫자예요. `2,3`처럼 행, 열 순서로 입력하세요.
TooManyCards: 한 턴에는 `2,3 1,3`처럼 카드를 두 장만 고를 수 있어요.
OffBoard: 보드를 벗어난 위치예요. 행은 0부터 {{.Rows}}까지, 열은 0부터 {{.Cols}}까지예요. `2,3`처럼 입력하세요.
OpponentAndComputer: "`opponent` 옵션과 `computer` 옵션 중 하나만 선택하세요."
ModeAndRival: "`opponent` 또는 `computer` 옵션을 쓰면 `versus` 모드가 되므로 `{{.Mode}}` 모드로는 할 수 없어요. `mode` 옵션을 빼 주세요."
OpponentIsYou: 자신에게는 도전할 수 없어요. `mode:solo` 옵션을 써 보세요.
OpponentIsBot: 봇에게는 도전할 수 없어요. 저와 대전하려면 `computer` 옵션을 사용하세요.
NobodyHere: 이 다이렉트 메시지에는 다른 사람이 참가할 수 없어요. `computer` 옵션을 쓰거나 서버 또는 그룹에서 플레이하세요.
TooFewFaces: "{{.Size}} 보드를 채우기에는 `{{.Faces}}` 종류가 부족해요. 더 작은 보드나 다른 무늬를 선택하세요."
BadOption: "`{{.Option}}` 옵션에 없는 값이에요. 목록에서 선택하세요."
TooFast: 너무 빨라요. 잠시 후 다시 시도하세요.
Busy: 지금은 요청이 너무 많아요. 바뀐 것은 없으니 잠시 후 다시 시도하세요.
NotSaved: 지금은 저장소에 연결할 수 없어 처리하지 못했어요. 잠시 후 다시 시도하세요.
Trouble: 제 쪽에서 문제가 생겼어요. 다시 시도하세요.
Unknown: 알 수 없는 명령어 또는 버튼이에요. `/memory help` 명령어를 확인하세요.


LeaderboardTitle: 순위표
LeaderboardEmpty: 아직 이 순위표에 아무도 없어요.
LeaderboardAbsent: "{{.Name}} 님은 아직 이 순위표에 없어요."
LeaderboardPlayers:
  other: 플레이어 {{.Count}}명
HintPoints: 짝 하나에 1점이에요. `/memory start` 명령어로 게임을 시작하세요.
HintRating: 레이팅은 사람끼리의 대전으로 정해져요. `/memory start` 명령어에 `mode:versus` 또는 `opponent` 옵션을 사용하세요.
HintPar:
  other: 최근 `mode:solo` 게임에서 기준을 넘긴 턴 수의 평균이에요. 순위에 오르려면 {{.Count}}판을 해야 해요.
HintStreak: "`/memory daily` 보드를 연속으로 완료한 일수예요."
ScorePoints:
  other: "{{.Count}}점"
ScoreDays:
  other: "{{.Count}}일"
NoSize: "`size` 옵션은 점수 순위표와 기준 대비 순위표에만 적용돼요."

StatsTitle: "통계: {{.Name}}"
OwnStatsOnly: 다이렉트 메시지에서는 내 통계만 볼 수 있어요.
StatsTotals: "게임: {{.Games}} · 점수: {{.Points}} · 승리: {{.Wins}}"
StatsRating: "레이팅: {{.Rating}} ({{.Tally}})"
StatsUnrated: "레이팅: 아직 없음"
StatsTally: "{{.Wins}}승 {{.Draws}}무 {{.Losses}}패"
StatsDaily: "최고 연속 기록: {{.Best}} · 데일리 보드: {{.Number}}"
StatsSolo: 솔로(기준을 넘긴 턴 수)
StatsSize: "{{.Size}}: 최고 {{.Best}}, 평균 {{.Mean}}, 완료 {{.Finished}}, 중단 {{.Abandoned}}"
StatsComputer: 컴퓨터 대전
StatsRecent: 최근 솔로 게임(기준을 넘긴 턴 수, 오래된 순)

Exported: 저장된 내 정보예요.
DeleteAsk: 모든 서버의 내 점수, 레이팅, 연속 기록을 삭제하고 진행 중인 게임에서 나갈까요? 이 작업은 되돌릴 수 없어요.
Deleted: 데이터를 삭제했어요. 다시 플레이하면 처음부터 시작해요.
Cancelled: 취소했어요. 바뀐 것은 없어요.

ServerOnly: 이 명령어는 서버에서만 사용할 수 있어요.
NotAdmin: ‘서버 관리하기’ 권한이 필요해요.
SettingsTitle: 이 서버의 설정
SettingsSaved: 저장했어요.
SettingsDamaged: 저장된 설정이 손상되어 기본값을 표시해요.
SettingDelay: "카드 공개 시간: {{.Value}}"
SettingTimezone: "시간대: {{.Value}}"
SettingLanguage: "언어: {{.Value}}"
SettingChannels: "채널: {{.Value}}"
AsDefault: "{{.Value}} (기본값)"
AnyChannel: 전체
BadDelay: "`100ms`부터 `1m` 사이의 시간(예: `3s`, `2.5`) 또는 `default` 값을 입력하세요."
BadTimezone: "알 수 없는 시간대예요. 목록에서 선택하세요(예: `Europe/Berlin`)."
TooManyChannels: 게임 채널은 최대 {{.Max}}개까지 지정할 수 있어요. 먼저 하나를 제거하세요.
ChannelNotListed: 목록에 없는 채널이에요. 원하는 채널에서만 게임을 하게 하려면 `add` 옵션을 사용하세요.
ResetAskAll: 이 서버에 있는 **모두**의 점수, 레이팅, 연속 기록을 초기화할까요? 이 작업은 되돌릴 수 없어요.
ResetAskPlayer: 이 서버에서 {{.Name}} 님의 점수, 레이팅, 연속 기록을 초기화할까요? 이 작업은 되돌릴 수 없어요.
ResetDoneAll: 순위표를 초기화했어요.
ResetDonePlayer: 해당 플레이어의 성적을 초기화했어요.

DescribeMemory: 카드 짝 맞추기, 메모리 게임을 플레이해요
DescribeStart: 이 채널에서 게임을 시작해요
DescribeSize: 보드의 행과 열 수
DescribeStyle: 찾은 짝을 처리하는 방식
DescribeFaces: 카드의 무늬
DescribeMode: 플레이할 수 있는 사람
DescribeOpponent: 도전할 멤버
DescribeComputer: 컴퓨터와 대전해요
DescribePick: 카드를 한 장 또는 두 장 뒤집어요
DescribeCard: "행과 열(예: 2,3) 또는 카드 두 장(예: 2,3 1,3)"
DescribeQuit: 게임을 끝내거나 게임에서 나가요
DescribeBoard: 보드를 채널 맨 아래로 옮겨요
DescribeDaily: 나만 보이는 오늘의 보드를 플레이해요
DescribeLeaderboard: 누가 최고인지 확인해요
DescribeBy: 순위를 매길 항목
DescribePeriod: 집계할 기간
DescribeStats: 플레이어의 통계를 확인해요
DescribePlayer: 통계를 볼 플레이어
DescribePrivacy: 내 데이터를 확인하거나 내보내거나 삭제해요
DescribeHelp: 게임 방법
DescribeAdmin: 이 서버의 메모리 게임을 설정해요
DescribeSettings: 설정을 확인하거나 변경해요
DescribeDelay: "틀린 카드를 보여 주는 시간(예: 3s) 또는 default"
DescribeTimezone: 하루, 한 주, 한 달의 시작을 정하는 시간대
DescribeLanguage: 공개 메시지의 언어
DescribeChannels: 선택한 채널과 그 스레드에서만 게임을 허용해요
DescribeAdd: 이 채널에서 게임을 허용해요
DescribeRemove: 이 채널을 목록에서 제거해요
DescribeClear: 모든 채널에서 게임을 다시 허용해요
DescribeReset: 순위표를 초기화해요
DescribeResetPlayer: 이 플레이어의 성적만 초기화해요

ChoiceSize:
  other: "{{.Size}} (짝 {{.Count}}개)"
ChoiceClassic: "클래식: 맞춘 짝이 앞면으로 남아요"
ChoiceVanish: "사라지기: 맞춘 짝이 보드에서 사라져요"
ChoiceLetters: 알파벳
ChoiceDigits: 숫자
ChoiceSymbols: 기호
ChoiceEmoji: 이모지
ChoiceOpen: "자유: 채널의 누구나 참가"
ChoiceSolo: "솔로: 혼자서 기준에 도전"
ChoiceVersus: "대전: 2–6명이 번갈아 플레이"
ChoiceEasy: 쉬움
ChoiceMedium: 보통
ChoiceHard: 어려움
ChoicePerfect: 완벽
ChoicePoints: 점수
ChoiceRating: 레이팅
ChoicePar: 기준 대비
ChoiceStreak: 연속 기록
ChoiceAllTime: 전체 기간
ChoiceMonth: 이번 달
ChoiceWeek: 이번 주
ChoiceAuto: 서버의 언어
