# Model-translated from en-US.yaml. Corrections are welcome.

LanguageName: 한국어

LinePressOrType: 카드를 누르거나 입력하세요
LineChooseOrType: 아래에서 고르거나 입력하세요
LineHowToType: "`/memory pick 2,3` (행, 열)"
LineDeadline: "턴 종료: {{.When}}"
LineFound: "{{.Name}} 짝 맞춤!"
LineMissed: 짝이 아니에요.
LineDropped: "{{.Name}} 시간 초과 탈락"
LineQuitAsk: "{{.Name}}, 그만할까요?"
ModeOpen: 자유 게임
ModeSolo: 솔로 게임
ModeVersus: 대전
ModeDaily: 데일리 보드
Computer: 컴퓨터
LineSecondCard: 이제 두 번째 카드를 고르세요.
LinePickCard: 카드를 고르세요.
LineTimed: 첫 카드부터 시간을 재요.
LineMatch: 짝이 맞았어요! 1점 획득!
LinePoints: "현재 점수: {{.Points}}"
LineMiss: 짝이 아니에요! 다시 해 보세요!
LineTimedOut: "{{.Name}} 님 시간 초과!"
LineLeft: "{{.Name}} 님이 나갔어요."
LineTurn: "{{.Name}}의 턴"
TurnCount: "턴 수: {{.Turns}}"
MorePlayers: 외 {{.Number}}명
ComputerName: 컴퓨터({{.Level}})
Someone: 누군가
MenuRows: "{{.Min}}–{{.Max}}행의 카드"

AllFound:
  other: "{{.Count}}턴 만에 모든 짝을 찾았어요!"
Turns:
  other: "{{.Count}}턴"
AtPar: 기준 달성! 잊은 카드 없음.
OverPar:
  other: 기준({{.Par}}턴)보다 {{.Count}}턴 많아요
ParMeans: 기준은 기억력이 완벽할 때 필요한 턴 수예요.
MarksKey: 🟩 짝 · ⬜ 불운
MarksKeySlip: "🟥 실수: 카드를 잊음"
LastPair: "마지막 짝: {{.Text}}"
SlipsAndLuck: "실수(본 카드를 잊었거나 시간 초과): {{.Slips}} · 불운(새 카드 두 장): {{.Unlucky}}"
Forfeited: 다른 플레이어가 모두 나갔어요.
NoContest: 아무도 카드를 뒤집지 않아서 이 게임은 기록되지 않아요.
RatingsUnmoved: 하루 안에 같은 상대와 한 게임은 갈수록 적게 반영되고, 세 번을 넘으면 반영되지 않아요.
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
Streak:
  other: "연속 기록: {{.Count}}일"
DailyDone: 내일 새 보드가 나와요.
DailyNextReady: 새로운 하루가 시작됐어요. 다음 보드는 `/memory daily` 명령어로 찾으세요.
DailyWaits: 이 서버에서는 이 보드의 날짜가 아직 시작되지 않았어요. 여기에는 {{.When}} 반영돼요.
DailyUsed: 오늘의 보드에는 이미 도전했어요. 내일 새 보드로 다시 만나요.

ModeRace: 레이스
RaceTitle: 메모리 레이스
RaceRound: "{{.Number}}라운드"
RaceRules: 모두 같은 카드로 한 번씩 도전해요. 짝이 많은 순, 턴이 적은 순, 시간이 짧은 순으로 순위를 정해요.
RaceOver: 이 레이스는 끝났어요.
RaceEmpty: 순위에 오른 사람이 없어요.
RaceTotals:
  other: "{{.Count}}라운드 합계"
RaceNextUntil: 다음 라운드는 {{.Time}}까지 시작할 수 있어요.
LineRaceEnds: "레이스 종료: {{.When}}"
LineRacePlace: "{{.Number}}위 · 종료: {{.When}}"
RacePlaceSoFar: "현재 순위: {{.Number}}위"
LineRaceUnranked: 여기서는 순위에 오르지 않아요.
RaceFinalPlace: "최종 순위: {{.Number}}위"
RaceYourPlace: "이번 라운드 순위: {{.Max}}명 중 {{.Number}}위"
RaceYourTotal: "종합 순위: {{.Number}}위({{.Score}})"
RaceNoPlace: 이번 라운드에는 내 순위가 없어요.
RaceRunning: 이 채널에서 레이스가 진행 중이에요.
RaceFull: 이 레이스는 정원이 찼어요.
RaceTryUsed: 이번 라운드에는 이미 도전했어요.
RaceEndAsk: 플레이 중인 모두의 이번 라운드를 지금 끝낼까요?
RaceEnded: 라운드를 끝냈어요.
RaceNotKept: 그 레이스의 순위는 더 이상 보관하지 않아요.
RoundDealt: 다음 라운드가 이미 시작됐어요.
NotYourRace: "{{.Name}} 님이나 ‘메시지 관리’ 권한이 있는 멤버만 이 레이스를 끝내거나 다음 라운드를 시작할 수 있어요."
AdviseJoinRace: "`/memory race` 명령어로 진행 중인 레이스에 참가하세요."
BadDuration: 시간은 `10s`부터 `10m`까지, `90s` 또는 `3m`처럼 입력하세요. 숫자만 쓰면 초예요.
ButtonPlay: 플레이
ButtonEndRace: 종료
ButtonConfirmEndRace: 네, 끝낼게요
ButtonKeepRacing: 레이스 계속 진행하기
ButtonNextRound: 다음 라운드
ButtonMyPlace: 내 순위
DescribeRace: 각자 비공개 보드로 채널의 모두와 겨뤄요
DescribeDuration: 레이스 시간(10s–10m). 기본값은 3m

ButtonQuit: 그만하기
ButtonConfirmQuit: 네, 그만할게요
ButtonKeepPlaying: 계속하기
ButtonPlayAgain: 다시 하기
ButtonPlayPrivately: 비공개로 플레이
ButtonCardsAlone: 카드만
ButtonShowGrid: 격자 보기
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
BusyGame: 여기서 {{.Name}} 님의 게임이 진행 중이에요.
BusyLobby: 여기서 {{.Name}} 님이 로비를 열어 두었어요.
BusyLobbyUntil: 로비는 {{.When}}에 닫혀요.
GameEnded: 그 게임은 끝났거나 이 채널에 없어요.
NotYours: 이 게임을 끝낼 권한이 없어요.
QuitAnother: 방금 한 게임이 아닌 다른 게임({{.Value}})이 끝나요. 정말 끝내려면 `/memory quit` 명령어를 다시 입력하세요.
ChallengePending: 아직 시작된 게임이 없어요. {{.Name}} 님이 도전을 수락하기를 기다리고 있어요.
OnlyInvited: "{{.Name}} 님만 이 도전을 수락할 수 있어요."
NotRivals: 이 재대결은 다른 두 플레이어의 게임이에요.
NobodySees: 이 서버에서는 제 답장이 본인에게만 보여서 아무도 참가할 수 없어요. 혼자 하거나 `computer` 옵션으로 대결하거나, 관리자에게 저를 서버에 추가해 달라고 하세요.
AdvisePick: "`/memory pick` 명령어로 계속하거나 `/memory board` 명령어로 보드를 찾으세요."
AdviseJoin: "`/memory board` 명령어로 찾아서 참가하기를 누르세요."
AdviseQuit: "`/memory quit` 명령어로 끝낼 수 있어요."
AdviseForfeit: "`/memory quit` 명령어로 기권할 수 있어요."
AdviseWait: ‘메시지 관리’ 권한이 있는 멤버가 끝낼 수 있고, 아무도 두지 않으면 {{.When}}에 누구나 끝낼 수 있어요.
AdviseStart: "`/memory start` 명령어로 새 게임을 시작하세요."
AdviseCurrent: 진행 중인 게임은 `/memory board` 명령어로 찾으세요.
AdviseDaily: 오늘의 보드는 `/memory daily` 명령어로 찾으세요.
SavedByNewer: 필요한 데이터가 더 새로운 버전에서 저장되어 그대로 두었어요. 봇 운영자에게 업그레이드를 요청하세요.
DiscordRefused: Discord가 여기에 표시하는 것을 거부했어요. 서버의 자동 관리 때문일 수 있어요.
DiscordMalformed: Discord가 제 답장을 받지 않았어요. 제 오류이니 봇 운영자에게 알려 주세요.
FileRefused: Discord가 여기서는 파일 첨부를 허용하지 않았어요. 제게 ‘파일 첨부’ 권한이 있는 곳에서 다시 시도하세요.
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

HelpRules: "**메모리 게임**: 한 턴에 카드 두 장을 뒤집어요. 짝이 맞으면 1점! 틀린 카드는 다시 덮이니 기억해 두세요!"
HelpStart: 솔로, 대전, 덱
HelpPick: "행, 열(예: `2,3`)"
HelpDaily: 하루 한 번
HelpRace: 다 함께 겨루기
HelpPractice: 덱 익히기
HelpPreferences: 표시 방식
HelpPrivacy: 내 데이터
ButtonStart: 게임 시작

DescribePrivate: "나만 보는 보드: 솔로 또는 컴퓨터 대전"
DescribePreferences: 게임이 표시되는 방식을 보거나 바꿔요
DescribeDisplay: 격자와 버튼, 카드만, 또는 스크린 리더용 문장
ChoiceBoard: "보드: 격자와 버튼"
ChoiceCards: "카드만: 그림 버튼"
ChoiceWords: "문장: 스크린 리더용"
ChoiceAsServer: 각 서버의 설정 따르기
DisplayIsBoard: 비공개 게임에서 버튼 위에 격자가 표시돼요. 그림 카드만 보려면 `display:cards` 옵션을, 스크린 리더를 쓴다면 `display:words` 옵션을 고르세요.
DisplayIsCards: 비공개 게임에서 카드만 표시돼요. 격자를 보려면 `display:board` 옵션을, 스크린 리더를 쓴다면 `display:words` 옵션을 고르세요.
DisplayIsWords: 게임을 문장으로 알려 드려요. `/memory start private:true` 또는 `/memory daily` 명령어로 여유 있게 플레이하세요. 진행 중인 게임은 `/memory board` 같은 명령어를 다음에 입력할 때 바뀌어요.
PrivateAlone: 비공개 보드는 나만 볼 수 있어서 다른 사람은 플레이할 수 없어요. `mode`, `opponent` 옵션을 빼거나 `private` 옵션을 빼세요.
BusyPrivate: 여기서 내 비공개 게임이 진행 중이에요.
AdvisePrivate: "`/memory start private:true` 명령어로 여기서 혼자 플레이할 수 있어요."
NobodySeesTyped: 이 서버에서는 제 답장이 본인에게만 보이니 보드의 버튼을 사용하세요.
LineQuitOneTry: 그만할까요? 기회는 한 번이에요.
LineFaceDown: "덮인 카드:"
LinePairsLeft:
  other: "{{.Count}}쌍 남았어요"
WordsNewBoard: "{{.Rows}}행 {{.Cols}}열의 새 보드예요. 번호는 0부터 세요. 카드를 누르거나, 2행 3열이라면 `/memory pick 2,3` 명령어를 입력하세요."
WordsYou: "내가 뒤집은 카드: {{.Cards}}."
WordsComputer: "컴퓨터가 뒤집은 카드: {{.Cards}}."
WordsFaceAt: "{{.Card}}에 {{.Face}}"
WordsAnd: "{{.First}}, 그리고 {{.Second}}"
WordsPair: 짝이에요!
WordsYourTurn: 내 턴이에요.
WordsScore: 나는 {{.Points}}점, 컴퓨터는 {{.Number}}점이에요.
WordsFaceDown: "덮인 카드: {{.List}}."
WordsRow: "{{.Number}}행: {{.List}}"
WordsWholeRow: "{{.Number}}행 전체"

DeckUnknown: 여기에는 {{.Name}} 덱이 없어요. 목록에서 고르세요.
DeckGone: 그 덱은 삭제되었거나 바뀌었어요.
DeckGoneSince: "{{.Name}} 덱은 삭제되었어요. 새 게임이나 레이스에는 다른 카드를 고르세요."
DeckDamaged: 저장된 {{.Name}} 덱이 손상됐어요. 만든 사람이 다시 추가할 수 있어요.
DeckAndFaces: "`deck`, `faces` 중 하나만 고르세요."
DeckTooSmall: "{{.Size}} 보드에는 면이 겹치지 않는 {{.Min}}쌍이 필요한데, 이 덱에는 {{.Number}}쌍뿐이에요."
DeckMissed: 처음에 놓친 짝
DeckNeverFound: 끝내 못 찾은 짝
DeckMore: … 외 {{.Number}}개
DeckPairs:
  other: "{{.Count}}쌍"
DeckAdded: "{{.Name}} 덱을 추가했어요: {{.Value}}, 최대 {{.Size}} 보드. `/memory start` 명령어의 `deck` 옵션으로 플레이하세요."
DeckAddedOwn: "{{.Name}} 덱을 추가했어요: {{.Value}}, 최대 {{.Size}} 보드. `/memory practice` 명령어로 익히거나, `/memory start private:true` 명령어의 `deck` 옵션으로 플레이하세요."
DeckOwnInPublic: "{{.Name}} 덱은 내 덱이라 서버에서는 나만 볼 수 있어요. `/memory start private:true` 또는 `/memory practice` 명령어를 쓰세요."
DeckOfAnother: 그 덱은 다른 플레이어의 개인 덱이라 본인만 나눠 줄 수 있어요.
DeckListTitleOwn: 내 덱({{.Number}}/{{.Max}})
DeckListEmptyOwn: 아직 내 덱이 없어요. `/memory deck add` 명령어로 만드세요.
DeckTooManyOwn: 내 덱은 최대 {{.Max}}개예요. 먼저 하나를 삭제하세요.
DeckOwnFull: 내 덱은 모두 합쳐 {{.Max}}MB까지예요. 하나를 삭제하거나 더 작은 파일을 쓰세요.
DeckReplaceAsk: "{{.Name}} 덱({{.Old}})이 이미 있어요. 이 덱({{.New}})으로 바꿀까요?"
DeckReplaced: "{{.Name}} 덱을 바꿨어요. 이제 {{.Value}}이에요."
DeckKept: "{{.Name}} 덱을 그대로 두었어요({{.Value}})."
DeckRemoveAsk: "{{.Name}} 덱({{.Value}})을 삭제할까요? 진행 중인 게임은 계속돼요. 되돌릴 수 없어요."
DeckRemoved: "{{.Name}} 덱을 삭제했어요."
DeckExported: "{{.Name}} 덱이에요: {{.Value}}."
DeckListTitle: 이 서버의 덱({{.Number}}/{{.Max}})
DeckListEmpty: 이 서버에는 아직 자체 덱이 없어요. `/memory-admin deck add` 명령어로 만드세요.
DeckListBuiltIn: "기본 제공: {{.List}}"
DeckFirstPairs: 읽어 들인 처음 몇 쌍
DeckLeftOut: 제외한 줄
DeckCheck: 넣었지만 확인해 보세요
DeckLine: "{{.Number}}번째 줄, {{.Cause}}: {{.Text}}"
DeckLineTitle: 제목
DeckLineHeader: 머리글
DeckLineComment: 주석
DeckLineNoText: 글자가 없는 면이 있음
DeckLineLongFace: "{{.Max}}자가 넘는 면이 있음"
DeckLineRepeated: 같은 짝이 앞에 있음
DeckLineBadQuotes: 따옴표가 닫히지 않음
DeckLineExtraCell: 구분 기호가 하나 더 있음
DeckLineOneFace: 면이 하나여서 같은 면끼리 짝이 됨
DeckLineProse: 목록의 일부가 아님
DeckLineNoPartner: 면이 하나뿐임
DeckHiddenSheet: "숨겨진 시트: {{.Text}}"
DeckLessons: "단원({{.Number}}): {{.List}}"
DeckColumnsLeftOut: "제외한 열: {{.List}}"
DeckLinesLeftOut: "제외한 줄 수: {{.Number}}"
DeckMediaDropped: 그림과 소리는 제외했어요.
DeckSharedTitle: 같은 면이 있는 짝
DeckShared: "{{.List}}번째 줄: {{.Face}}"
DeckSaved: "{{.Name}} 덱을 저장했어요. {{.Value}}이에요."
DeckServerFull: 서버마다 덱에 담을 수 있는 짝은 모두 합쳐 {{.Max}} MB예요. 먼저 덱 하나를 삭제하세요.
DeckTooLarge: 파일은 최대 {{.Max}} MB예요. 나누거나 미디어 없이 내보내세요.
DeckUnpacksTooLarge: 압축을 풀면 {{.Max}} MB를 넘거나 덱에 다 담을 수 없는 파일이에요. 카드 면만 남기세요.
DeckOtherFormat: 텍스트, 암호 없는 .xlsx 통합 문서, Anki 패키지를 읽을 수 있어요. 파일을 .xlsx 또는 "CSV UTF-8"로 저장하세요.
DeckFileDamaged: 파일이 손상됐거나 중간에 잘렸어요. 다시 저장하거나 내보내세요.
DeckAsk: "{{.Name}}({{.Value}}) 덱은 아직 저장하지 않았어요. 이대로 맞나요?"
DeckDoubtColumns: 다른 열이 카드 면일 수도 있어요.
DeckDoubtHeader: "{{.Number}}번째 줄은 머리글일 수도, 짝일 수도 있어요: {{.Text}}"
DeckDoubtSeparator: "{{.Number}}번째 줄은 다르게 나눌 수도 있어요: {{.Text}}"
DeckDoubtLone: "{{.Number}}번째 줄에는 면이 하나뿐이에요: {{.Text}}"
DeckDoubtNumbers: "{{.Number}}번째 줄의 숫자는 카드의 일부일 수 있어요: {{.Text}}"
DeckDoubtAlike: 모든 줄이 같은 면끼리 짝이 돼요.
DeckDoubtLeftOut: "{{.Number}}번째 줄 등 많은 줄이 제외돼요: {{.Text}}"
DeckFirstFace: "첫째 면: 열 {{.Value}}"
DeckSecondFace: "둘째 면: 열 {{.Value}}"
DeckSplitAt: "{{.Text}} 기호로 나누기(예: {{.Value}})"
DeckSplitTab: 탭으로 나누기
DeckSplitSpace: 공백으로 나누기
DeckSplitGap: 넓은 공백으로 나누기
DeckSplitFirstComma: 첫 쉼표에서만 나누기
DeckSplitLines: 두 면이 한 줄씩 번갈아 나옴
DeckSplitNone: 줄마다 같은 면끼리 짝짓기
DeckLoneItself: 단독 면은 같은 면끼리 짝짓기
DeckLoneHeading: 단독 면은 단원 이름으로 쓰기
DeckLoneContinues: 단독 면은 윗줄에 잇기
DeckLoneSkipped: 단독 면은 제외하기
ButtonHeader: 머리글
ButtonNumbers: 숫자
ButtonSave: 저장
DeckNotStored: 아무것도 저장하지 않았어요.
DeckBadName: 덱 이름은 1–{{.Max}}자여야 해요.
DeckNameTaken: "{{.Name}} 이름은 기본 제공 덱이 쓰고 있어요. 다른 이름을 고르세요."
DeckNotOwn: "{{.Name}} 덱은 기본 제공 덱이라 삭제할 수 없어요."
DeckTooMany: 서버마다 덱은 최대 {{.Max}}개예요. 먼저 하나를 삭제하세요.
DeckNoRoom: 봇 운영자가 이런 덱에 허용한 공간이 가득 찼어요. 덱을 삭제하거나 운영자에게 `deck_storage` 값을 늘려 달라고 요청하세요.
DeckLapsed: 그 업로드는 만료됐어요. 한 시간이 지나거나 덱이 바뀌면 만료돼요. 사용하려면 다시 추가하세요.
DeckTooManyPairs: 덱은 최대 {{.Max}}쌍이에요. 여러 개로 나누세요.
DeckNotUnicode: "{{.Number}}번째 줄이 UTF-8이 아니에요. 파일을 \"CSV UTF-8\"로 저장하세요."
DeckBadHeader: Anki 헤더의 {{.Number}}번째 줄에 알 수 없는 값이 있어요.
DeckOneLine: 모든 카드가 한 줄에 있어요. 카드 사이를 줄바꿈으로 해서 내보내세요.
DeckBadColumns: "`columns` 옵션에는 `1,3`처럼 서로 다른 숫자 두 개를 입력하세요."
DeckNoSuchColumn: "{{.Number}}번째 열에 아무것도 없어요."
DeckNoPairs: 짝을 찾지 못했어요. `der Hund = dog`처럼 한 줄에 하나씩 쓰세요.
DeckNoDownload: Discord에서 그 파일을 가져오지 못했어요. 다시 첨부하세요.
DeckFormTooLate: 양식을 제때 열지 못했어요. 다시 시도하세요.
SettingSize: "보드 크기: {{.Value}}"
SettingDeck: "덱: {{.Value}}"
SettingDeckGone: "{{.Name}}(삭제되어 알파벳 사용)"
SettingSizeUnfilled: "{{.Size}}({{.Value}}에는 덱의 짝이 부족해요)"
ButtonConfirmReplace: 네, 바꿀게요
ButtonConfirmRemove: 네, 삭제할게요
DeckFormTitle: 새 덱
DeckFormLabel: 한 줄에 한 쌍
DeckFormHint: 두 면 사이에 =를 넣거나 스프레드시트에서 붙여 넣으세요. "# 1주차" 같은 줄로 단원을 시작해요.
DescribeDeck: 단어나 그림 덱으로 플레이해요
DescribeDecks: 이 서버만의 카드
DescribeDeckAdd: 파일로, 또는 양식에 붙여 넣어 덱을 만들어요
DescribeDeckList: 덱 목록을 봐요
DescribeDeckExport: 덱을 CSV 파일로 받아요
DescribeDeckRemove: 덱을 삭제해요
DescribeDeckName: 덱 이름
DescribeDeckFile: 목록, CSV, Excel 통합 문서, 또는 Anki나 Quizlet에서 내보낸 파일
DescribeDeckColumns: "카드 면이 있는 열(예: 1,3)"
DescribeDefaultSize: 고르지 않았을 때 쓰는 크기
DescribeDefaultDeck: 고르지 않았을 때 쓰는 덱, 또는 default

# Lessons
LessonUnknown: "{{.Name}} 덱에는 {{.Lesson}} 단원이 없어요. 목록에서 고르세요."
LessonsNone: "{{.Name}} 덱에는 단원이 없으니 `lesson` 옵션을 빼세요."
LessonGone: "{{.Name}} 덱의 그 단원은 이름이 바뀌었거나 삭제됐어요."
LessonNeedsDeck: "`lesson` 옵션은 덱의 일부를 고르는 것이니 `deck` 옵션도 고르세요."
LessonTooSmall: "{{.Size}} 보드에는 면이 겹치지 않는 {{.Min}}쌍이 필요한데, 이 단원에는 {{.Number}}쌍뿐이에요."
LessonNone: 단원 없음
SettingLesson: "단원: {{.Value}}"
SettingLessonGone: "{{.Name}}(삭제되어 덱 전체 사용)"

# Editing a deck
DeckEditHint: 줄을 고치거나 추가하거나 지우세요. "# 1주차" 같은 줄로 단원을 시작해요.
DeckNotEditable: "{{.Name}} 덱은 기본 제공 덱이라 편집할 수 없어요. 내보낸 뒤 다른 이름으로 추가하세요."
DeckEditTooLong: "{{.Name}}: 너무 길어서 양식에 들어가지 않아요. 양식은 {{.Max}}자까지예요."
DeckEditByLesson: "`lesson` 옵션을 지정하면 하나씩 편집할 수 있어요."
DeckEditByFile: "`{{.Command}} export` 명령어로 받은 파일을 고친 뒤 같은 이름으로 `{{.Command}} add` 명령어에 넣어도 돼요. 연습 진도는 유지돼요."
DeckEditAsk: "{{.Name}} 덱의 이 변경 사항을 저장할까요?"
DeckEditSame: "{{.Name}} 덱에서 바뀐 것이 없어요."
DeckEditLapsed: 그 수정은 더 이상 대기 중이 아니에요. 다시 수정해 주세요.
DeckEditOvertaken: 양식이 열려 있는 동안 {{.Name}} 덱이 바뀌어서 아무것도 저장하지 않았어요. 입력한 내용은 첨부했어요.
DeckEditAdded: 추가({{.Number}})
DeckEditChanged: 변경({{.Number}})
DeckEditRemoved: 삭제({{.Number}})
DeckEditOrder: 짝의 순서만 바뀌어요.
# Descriptions
DescribeOwnDecks: 나만의 카드
DescribeDeckEdit: 양식에서 덱을 편집해요
DescribeLesson: 덱에서 이 단원만
DescribeDefaultLesson: 그 덱의 단원, 또는 전체를 쓰려면 default

# Practice
PracticeTitle: 연습
LineOneEachSide: 양쪽에서 하나씩 누르세요.
LineNowRight: 오른쪽에서 짝을 누르세요.
LineNowLeft: 왼쪽에서 짝을 누르세요.
LineRight: 정답!
LineWrong: 짝이 아니에요. 다시!
LineCleared: 모두 맞혔어요!
PracticeDue: "복습: {{.Number}}"
PracticeNew: "오늘 새 짝: {{.Number}}"
PracticeKnown: "아는 짝: {{.Number}}/{{.Max}}"
PracticeSeen: "본 짝: {{.Number}}"
PracticeDone: 오늘은 여기까지예요.
PracticeNextDue: "다음 복습: {{.When}}"
PracticeWatched: 이 서버의 관리자는 이 덱의 내 진도를 볼 수 있어요.
PracticeEnded: 그 연습은 끝났어요.
PracticeWhich: "`flags` 등 연습할 `deck` 옵션을 고르거나, `/memory deck add` 명령어로 내 덱을 만드세요."
PracticeDeckGone: "{{.Name}} 덱은 삭제됐거나 내 덱이 아니에요. `/memory practice` 명령어로 다른 덱을 고르세요."
PracticeAlike: "{{.Name}}의 짝은 모두 같은 면 두 장이라 익힐 것이 없어요. `/memory start` 명령어로 플레이하거나 `flags` 같은 덱을 고르세요."
ButtonStop: 그만
ButtonGoOn: 계속하기
ButtonMoreNew: 새 짝 더 하기
ButtonPractiseThese: 이 짝들 연습
WordsPracticeBoard: 문제를 누른 다음 그 답을 누르세요. 답 하나는 남아요.
WordsRight: 정답이에요. {{.First}}, {{.Second}}, 서로 짝이에요.
WordsWrong: 오답이에요. {{.First}}, {{.Second}}, 서로 짝이 아니에요.
WordsChosePrompt: "{{.Face}} 선택. 이제 그 답을 누르세요."
WordsChoseAnswer: "{{.Face}} 선택. 이제 그 문제를 누르세요."
WordsPrompts: "문제: {{.List}}."
WordsAnswers: "답: {{.List}}."
WordsPrompt: "문제: {{.Face}}"
WordsAnswer: "답: {{.Face}}"
# The report for a teacher
ReportBuiltIn: "{{.Name}} 덱은 기본 제공 덱이에요. 보고서는 이 서버의 자체 덱만 다뤄요."
ReportNone: 아직 이 덱을 연습한 사람이 없어요. 멤버는 `/memory practice` 명령어로 연습할 수 있어요.
ReportThisWeek: "이번 주에 연습한 멤버: {{.Max}}명 중 {{.Number}}명"
ReportMostMissed: 가장 많이 틀린 짝
ReportSpread: 아는 비율(%)별 멤버 수
# Descriptions
DescribePractice: 혼자서 덱을 익혀요. 틀린 짝은 다시 나와요
DescribePracticeDeck: 익힐 덱. 기본값은 마지막으로 연습한 덱
DescribeReport: 멤버들의 덱 진도를 확인해요

EventRound: "{{.Number}}/{{.Max}}라운드"
EventRoundOver: 이 라운드는 끝났어요.
EventNextRound: "다음 라운드: {{.When}}"
EventPodium: 최종 순위
EventTieBreak: 동점이면 마지막 라운드의 순위로 가립니다.
EventScored: 순위에 따라 `/memory leaderboard by:events` 점수를 받아요.
HintEvents: 이 서버 이벤트의 최종 순위에 따라 10, 8, 6, 5, 4, 3, 2, 1점을 받아요.
EventAdded: 이벤트를 예약했어요.
EventRounds:
  other: "{{.Length}}씩 {{.Count}}라운드"
EventZone: 내 현지 시간으로 표시돼요. `when` 값은 서버 시간대(`{{.Zone}}`)로 읽으며, `/memory-admin settings` 명령어로 바꿀 수 있어요.
EventsNone: 이 서버에는 이벤트가 없어요. `/memory-admin event add` 명령어로 추가하세요.
EventRunning: 진행 중
EventRemoveAsk: "{{.Name}} 이벤트가 진행 중이에요. 플레이 중인 모두의 게임을 끝내고 제거할까요?"
EventRemoved: "{{.Name}} 이벤트를 제거했어요."
EventUnknown: 이 서버에는 그런 이벤트가 없어요. `/memory-admin event list` 명령어로 모두 볼 수 있어요.
EventNameTaken: "{{.Name}} 이벤트가 이미 있어요. 먼저 제거하거나 다른 이름을 고르세요."
EventsFull: 이벤트는 서버당 최대 {{.Max}}개까지 만들 수 있어요. 먼저 하나를 제거하세요.
EventBadName: 이벤트 이름은 1~{{.Max}}자여야 해요.
EventBadRounds: "`rounds` 값은 1부터 {{.Max}}까지 입력하세요."
EventBadDuration: 시간은 `10s`부터 `7d`까지, `3m`, `2h` 또는 `5d`처럼 입력하세요. 숫자만 쓰면 초예요.
EventOverlaps: 쉬는 시간까지 `{{.Length}}` 걸려서 다음 시작과 겹쳐요. `duration` 또는 `rounds` 값을 줄이거나 `every` 값을 늘리세요.
EventRoleEveryone: 저는 모두를 멘션하지 않아요. 알림을 원하는 사람들을 위한 역할을 고르세요.
EventRoleNotYours: "{{.Role}} 역할은 멘션할 수 없고, 그곳에서 **모두 멘션하기** 권한도 없으시네요. 서버 설정의 ‘역할’에서 누구나 멘션할 수 있게 허용하세요."
EventRoleNotMine: "{{.Role}} 역할은 멘션할 수 없고, {{.Channel}}에서 제게 **모두 멘션하기** 권한이 없어요. 제게 허용하거나, 누구나 이 역할을 멘션할 수 있게 하세요."
EventPaused: "일시 중지됨: 최근 {{.Number}}번 동안 참가자가 없었어요."
EventMissed: "지난번 건너뜀: 제가 한 시간 넘게 늦었어요."
EventChannelGone: "지난번 게시 못 함: 채널이 삭제됐어요."
EventForbidden: "지난번 게시 못 함: 보거나 올릴 권한이 없어요."
EventThreadLocked: "지난번 게시 못 함: 스레드가 잠겨 있어요."
EventRefused: "지난번 게시 못 함: Discord가 거부했어요. 이름 때문일 수 있어요."
EventBarred: "지난번 게시 못 함: `/memory-admin channels` 설정이 막은 채널이에요."
EventNoDeck: "지난번 게시 못 함: 덱이나 단원이 없거나 너무 작아요."
ButtonResumeEvent: "{{.Name}} 재개"
WhenUnread: ‘{{.Word}}’ 부분을 모르겠어요. `금요일 오후 7시` 또는 `1월 15일 19:00`처럼 입력하세요.
WhenDayOrMonth: "`{{.Date}}`에서는 어느 숫자든 월일 수 있어요. `1월 15일`처럼 입력하세요."
WhenMorningOrEvening: "`{{.Morning}}`일 수도, `{{.Evening}}`일 수도 있어요. 둘 중 하나로 입력하세요."
WhenNoDate: 그런 날짜는 없어요. `2027-01-15`처럼 입력하세요.
WhenNoTime: "`19:00`처럼 시각도 입력하세요."
WhenBadTime: 그런 시각은 없어요. `19:00`처럼 입력하세요.
WhenPast: 서버 시간대에서는 이미 지난 시각이에요.
WhenTooFar: 2년 넘게 남은 날짜예요.
WhenOtherWeekday: "`{{.Date}}` 날짜는 {{.Weekday}}이에요. 날짜나 요일을 고치세요."
WhenOtherRepeat: "`when` 값과 `every` 값의 반복 주기가 서로 달라요."
WhenWhichRepeat: 얼마나 자주 반복하나요? `every` 옵션에서 골라 주세요.
WhenMonthlyWeekday: 매월 이벤트는 요일이 아니라 날짜로 반복돼요. `1월 15일 19:00`처럼 날짜를 입력하세요.
WordsWeekdays: 월요일/월, 화요일/화, 수요일/수, 목요일/목, 금요일/금, 토요일/토, 일요일/일
WordsMonths: 1월, 2월, 3월, 4월, 5월, 6월, 7월, 8월, 9월, 10월, 11월, 12월
WordsToday: 오늘/금일
WordsTomorrow: 내일/낼
WordsNow: 지금/지금 바로
WordsNext: 다음/오는/돌아오는
WordsMorning: 오전/아침/새벽
WordsAfternoon: 오후
WordsNight: 저녁/밤
WordsTonight: 오늘밤
WordsEach: 마다/매
WordsDaily: 매일/날마다
WordsWeekly: 매주
WordsMonthly: 매월/매달
WordsFiller: 에/부터/이번/이번 주/이번주/정각/낮
DescribeEvent: 자동으로 열리는 게임의 밤과 숙제
DescribeEventAdd: 정해진 시각에 레이스 올리기
DescribeEventList: 이 서버의 이벤트 보기
DescribeEventRemove: 이벤트 제거하기
DescribeEventName: 이벤트 이름
DescribeEventChannel: 이벤트를 올릴 곳
DescribeEventWhen: "서버 시간대 기준. 예: 19:00, 금요일 오후 7시, 1월 15일 19:00"
DescribeEventEvery: 반복 주기. 기본값은 반복 안 함
DescribeEventRounds: 이어서 진행할 라운드 수. 기본값은 1
DescribeEventDuration: 라운드당 시간(10s–7d). 기본값은 3m
DescribeEventRole: 시작할 때 멘션할 역할
ChoiceEvents: 이벤트
ChoiceEveryDay: 매일
ChoiceEveryWeek: 매주
ChoiceEveryMonth: 매월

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
StatsNone: 여기서는 아직 한 게임이 없어요.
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

HintLeague: 자정 전에 끝낸 `/memory daily`마다 기준을 맞추면 10점이고, 한 턴 넘을 때마다 1점씩 줄며, 최소 1점이에요. 동점이면 시간이 짧은 쪽이 이겨요.
HintDailyBoard: "`/memory daily`에서 기준을 넘은 턴 수예요. 동점이면 시간이 짧은 쪽이 이겨요."
LeaderboardWasEmpty: 이 순위표에는 아무도 없었어요.
LeaderboardWasAbsent: "{{.Name}} 님은 이 순위표에 없었어요."
NoSuchPeriod: 그 순위표에는 그 `period` 값이 없어요. 주와 달은 점수, 리그, 이벤트에, 어제는 데일리 보드에 쓸 수 있어요.
LeagueEarned: "리그: +{{.Number}}"
LeagueMeans: 리그는 데일리 보드의 점수를 합산해요. 기준을 맞추면 10점이고, 한 턴 넘을 때마다 1점씩 줄어요.
LeagueLate: 자정이 지나서 끝내 리그 점수는 없어요.
PeriodToday: 오늘
StatsTitles: "리그 우승: 주간 {{.Weeks}}회, 월간 {{.Months}}회"
ChoiceLeague: 리그
ChoiceDailyBoard: 데일리 보드
ChoiceLastMonth: 지난달
ChoiceLastWeek: 지난주
ChoiceYesterday: 어제

Excluded: "{{.Name}} 님을 이 서버의 순위표, 레이스 시상대, 요약에서 제외했어요. 계속 플레이할 수 있고 기록도 보관돼요. 되돌리려면 이 명령어를 `undo:true` 옵션과 함께 쓰세요."
ExclusionUndone: "{{.Name}} 님의 제외를 해제했어요. 기록이 다시 반영돼요."
NotExcluded: "{{.Name}} 님은 여기서 제외되어 있지 않아 바뀐 것이 없어요."
ScoresExported: 이 서버의 기록이에요. 플레이어마다 한 행이에요.
ScoresTooLarge: 이 서버의 기록이 너무 커서 첨부할 수 없어요. 봇 운영자에게 `{{.Command}}` 실행을 요청하세요.
UsageTitle: "{{.From}}부터 {{.To}}까지의 이용 현황"
UsageNone: 그 기간에 여기서 끝난 게임이 없어요.
UsageTotals: "게임: {{.Games}} · 하루 최다 플레이어: {{.Number}}"
UsageToday: "오늘 게임: {{.Games}} · 오늘 플레이어: {{.Number}}"
UsageLegend: 🟦 게임(막대) · 🟡 플레이어(선)
UsageAxis: 가로축은 날짜이고, 맨 끝이 오늘이에요.
UsageWeek: "{{.From}}부터 일주일(일별)"
UsageGames: "게임: {{.List}}"
UsagePlayers: "플레이어: {{.List}}"
UsageAltText: "일별 게임 수와 플레이어 수 그래프. 주별 게임 수(오래된 순): {{.List}}. 주별 하루 최다 플레이어 수: {{.PlayerList}}."
DescribeExclude: 플레이어를 이 서버의 순위표에서 제외해요
DescribeExcludePlayer: 제외할 플레이어
DescribeExcludeUndo: 플레이어를 기록과 함께 되돌려요
DescribeExport: 이 서버의 기록을 CSV 파일로 받아요
DescribeUsage: 최근 8주의 일별 플레이어 수와 게임 수를 봐요

RecapTitle: "어제의 최고 기록: 데일리 메모리 게임 #{{.Day}}"
RecapOverPar: "기준을 넘은 턴: {{.Value}}"
RecapStreak:
  other: "서버 연속 기록: {{.Count}}일"
RecapWeekChampion: 지난주 챔피언
RecapWeekChampions: 지난주 공동 챔피언
RecapMonthChampion: 지난달 챔피언
RecapMonthChampions: 지난달 공동 챔피언
RecapEvents: 어제의 이벤트
ButtonPlayToday: 오늘의 보드 플레이
RecapTurnedOn: 요약을 켰어요. 누군가 데일리 보드를 끝내거나 이벤트에서 우승한 날이 지나면 {{.Channel}}에 올려요. 오늘은 {{.When}}에 끝나요.
RecapRoleChosen: "{{.Role}} 역할은 지난주 챔피언에게 주고, 월요일마다 옮겨요."
RecapRoleDropped: "`role` 옵션이 없어서 {{.Role}} 역할을 회수하고 더는 주지 않아요."
RecapTurnedOff: 요약을 껐어요. 제가 준 역할은 회수해요.
RecapHowTo: 켜려면 `channel` 옵션을, 주간 챔피언용으로는 `role` 옵션을 지정하세요. `off` 옵션으로 꺼요.
RecapOffAlone: "`off` 옵션과 `channel`, `role` 옵션은 함께 쓸 수 없어요."
RecapNeedsChannel: 요약을 올릴 `channel` 옵션도 지정하세요.
RecapUnchanged: 바뀐 것이 없어요.
RecapNotText: "{{.Channel}} 채널은 카테고리나 포럼이라 올릴 수 없어요. 텍스트 채널을 고르세요."
RecapBotAbsent: "저는 이 서버의 멤버가 아니라서 글을 올리거나 역할을 줄 수 없어요. 저를 추가한 뒤 다시 시도하세요: {{.Link}}"
RecapNotInThread: "{{.Channel}} 스레드는 제가 없는 비공개 스레드예요. 거기서 저를 멘션해 추가하거나 **스레드 관리하기** 권한을 허용하세요."
RecapLacks: "{{.Channel}}에서 제게 **{{.Permission}}** 권한이 없어요."
RecapGrantInChannel: 채널 설정의 ‘권한’에서 제게 허용해 주세요.
PermissionView: 채널 보기
PermissionSend: 메시지 보내기
PermissionSendInThreads: 스레드에서 메시지 보내기
RecapLacksRoles: 제게 **역할 관리하기** 권한이 없어요. 서버 설정의 ‘역할’에서 제 역할에 허용하거나, 이 권한이 있는 역할을 제게 주세요.
RecapRoleAboveMe: "{{.Role}} 역할이 제 최상위 역할보다 아래에 있지 않아요. 서버 설정의 ‘역할’에서 제 역할 아래로 끌어 내리거나, 제게 더 높은 역할을 주세요."
RecapYouLackRoles: "`role` 옵션을 고르려면 ‘역할 관리하기’ 권한이 필요해요."
RecapRoleAboveYou: "{{.Role}} 역할이 본인의 최상위 역할보다 아래에 있지 않아서 지정할 수 없어요."
RecapRoleEveryone: 그 역할은 이미 모두가 가지고 있어요. 챔피언용 역할을 새로 만드세요.
RecapRoleManaged: "{{.Role}} 역할은 연동 서비스가 관리해서 줄 수 없어요. 챔피언용 역할을 새로 만드세요."
RecapRolePowerful: "{{.Role}} 역할에는 관리 권한이 있어서 게임으로 나눠 주면 안 돼요. 권한이 없는 역할을 새로 만드세요."
RecapRolesUnread: Discord가 서버의 역할 목록을 보내지 않았어요. 잠시 후 다시 시도하세요.
SettingRecap: "요약: {{.Value}}"
SettingRecapRole: "챔피언 역할: {{.Value}}"
RecapIsOff: 꺼짐
RecapChannelGone: "중지됨: 채널이 삭제됐어요."
RecapChannelForbidden: "중지됨: ‘채널 보기’와 ‘메시지 보내기’ 권한이 필요해요."
RecapThreadForbidden: "중지됨: ‘채널 보기’와 ‘스레드에서 메시지 보내기’ 권한, 비공개 스레드라면 초대도 필요해요."
RecapThreadLocked: "중지됨: 스레드가 잠겨 있어요."
RecapPostRefused: Discord가 지난 게시물을 거부했어요. 이름 때문일 수 있어요.
RecapDamaged: "중지됨: 저장된 설정이 손상됐어요."
RecapRoleGone: "중지됨: 역할이 삭제됐어요."
RecapRoleForbidden: "중지됨: ‘역할 관리하기’ 권한과 더 높은 역할이 필요해요."
RecapRoleGrew: "중지됨: 역할에 관리 권한이 생겼어요."
RecapTwoFactor: "중지됨: 이 서버는 2단계 인증이 필수라서 봇 소유자가 Discord 계정에서 켜야 해요."
RecapChampionAway: "{{.Name}} 님은 서버를 떠났어요. 이번 주에 돌아오면 역할을 받아요."
RecapRoleNotBack: "{{.Name}} 님에게서 {{.Role}} 역할을 회수하지 못했어요."
RecapRetries: 매일 다시 시도해요. `/memory-admin recap` 명령어를 다시 실행하면 바로 시도해요.
RecapResume: 해결한 뒤 `/memory-admin recap` 명령어를 다시 실행하세요.
DescribeRecap: 매일의 최고 기록과 매주의 챔피언을 올려요
DescribeRecapChannel: 요약을 올릴 곳
DescribeRecapRole: 주간 챔피언에게 줄 역할
DescribeRecapOff: 요약을 꺼요

PrivacyNotice: |-
  **저장하는 내 정보**
  Discord ID와 마지막으로 확인한 이름, 각 서버와 다이렉트 메시지에서의 점수·결과·레이팅·연속 기록·우승 횟수, 표시 설정, 내 덱, 연습 진도, 참가 중인 게임과 레이스, 제가 준 챔피언 역할, 마지막으로 도전하거나 대결한 상대를 저장해요. 메시지는 절대 읽지 않아요. 서버 관리자는 그 서버의 기록을 내보내고, 그 서버 덱의 내 진도를 볼 수 있어요.
  **내보내기**는 이 모두를 파일로 보내요. **삭제**는 이를 없애고, 모든 순위표와 진행 중인 게임에서 나를 지우고 역할도 회수해요. 나를 제외한 서버에는 ID만 남아요. 삭제로 기회를 한 번 더 얻지 못하도록 키를 적용한 해시를 하루나 이틀 보관해요. 이미 올라간 메시지는 Discord에 남고, 운영자의 백업에는 교체될 때까지 데이터가 남아요.
Exported: 저장된 내 정보예요.
DeleteAsk: 모든 서버의 내 점수, 레이팅, 연속 기록과 내 덱, 연습 진도를 삭제하고 진행 중인 게임에서 나갈까요? 이 작업은 되돌릴 수 없어요.
Deleted: 데이터를 삭제했어요. 다시 플레이하면 처음부터 시작해요.
Cancelled: 취소했어요. 바뀐 것은 없어요.
AnsweredTooSoon: 너무 빨리 눌러서 바뀐 것은 없어요. 정말 원하면 다시 누르세요.

ServerOnly: 이 명령어는 서버에서만 사용할 수 있어요.
NotAdmin: ‘서버 관리하기’ 권한이 필요해요.
SettingsTitle: 이 서버의 설정
SettingsSaved: 저장했어요.
SettingsDamaged: 저장된 설정이 손상되어 기본값을 표시해요.
SettingDelay: "카드 공개 시간: {{.Value}}"
SettingTimezone: "시간대: {{.Value}}"
SettingDate: "이곳의 오늘 날짜: {{.Value}}"
SettingDateMoved: 시간대가 바뀌어 날짜가 넘어가서 새 데일리 보드가 시작됐어요.
SettingLanguage: "언어: {{.Value}}"
SettingDisplay: "표시 방식: {{.Value}}"
SettingChannels: "채널: {{.Value}}"
AsDefault: "{{.Value}} (기본값)"
AnyChannel: 전체
BadDelay: "`100ms`부터 `1m` 사이의 시간(예: `3s`, `2.5`) 또는 `default` 값을 입력하세요."
BadTimezone: "알 수 없는 시간대예요. 목록에서 선택하세요(예: `Europe/Berlin`)."
TooManyChannels: 게임 채널은 최대 {{.Max}}개까지 지정할 수 있어요. 먼저 하나를 제거하세요.
ChannelNotListed: 목록에 없는 채널이에요. 원하는 채널에서만 게임을 하게 하려면 `add` 옵션을 사용하세요.
ChannelIsCategory: 카테고리에서는 플레이할 수 없어요. 그 안의 채널을 하나씩 추가하세요.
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
DescribeServerDisplay: 공개 게임과, 직접 고르지 않은 멤버의 게임이 표시되는 방식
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
