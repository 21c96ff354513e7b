# The source of every text. After a change, run `go generate ./internal/i18n`.
# Keep {{.Placeholders}}, `commands` and **markup** as they are in a translation.
# A text with {{.Count}} has one form for each of the language's plural categories.
# {{.When}} reads like "in 30 seconds" or "2 minutes ago", in the reader's language.

LanguageName: English

# The board. A Line must fit one line of a phone's screen, or the buttons below it would jump.
LinePressOrType: Press a card, or type
LineChooseOrType: Choose a card below, or type
LineHowToType: "`/memory pick 2,3` (row, column)"
LineDeadline: The turn ends {{.When}}.
LineFound: "{{.Name}} found a pair!"
LineMissed: No match.
LineDropped: "{{.Name}} is out: too slow."
LineQuitAsk: "{{.Name}}, really quit?"
ModeOpen: Open game
ModeSolo: Solo game
ModeVersus: Versus
ModeDaily: Daily board
Computer: Computer
LineSecondCard: Now pick a second card.
LinePickCard: Pick a card.
LineTimed: Timed from your first card.
LineMatch: Cards match! You get a point!
LinePoints: "Your current points: {{.Points}}"
LineMiss: Cards do not match! Try again!
LineTimedOut: "{{.Name}} ran out of time."
LineLeft: "{{.Name}} left the game."
LineTurn: "Turn: {{.Name}}"
# It shares a small line with LineDeadline, LinePoints or DailyTitle.
TurnCount: "Turns: {{.Turns}}"
MorePlayers: +{{.Number}} more
ComputerName: Computer ({{.Level}})
Someone: Someone
MenuRows: Cards in rows {{.Min}}–{{.Max}}

# The end of a game
AllFound:
  one: All pairs found in {{.Count}} turn!
  other: All pairs found in {{.Count}} turns!
Turns:
  one: "{{.Count}} turn"
  other: "{{.Count}} turns"
AtPar: Par! Nothing forgotten.
OverPar:
  one: "{{.Count}} turn over par ({{.Par}})"
  other: "{{.Count}} turns over par ({{.Par}})"
ParMeans: Par is the turns a perfect memory needs.
MarksKey: 🟩 pair · ⬜ bad luck
MarksKeySlip: "🟥 slip: a card forgotten"
LastPair: "Last pair: {{.Text}}"
SlipsAndLuck: "Slips (a forgotten card, or out of time): {{.Slips}} · Bad luck (two new cards): {{.Unlucky}}"
Forfeited: Everyone else has left the game.
NoContest: No player turned a card, so this game does not count.
RatingsUnmoved: Games against the same player within a day count for less and less, and after three for nothing.
Stalled: Nothing new was turned for a long time, so the points decide.
Wins: "{{.Name}} wins!"
Draw: It is a draw!
Ratings: "Ratings: {{.List}}"
QuitBy: "{{.Name}} ended the game."
TotalPoints: "Your total points: {{.Points}}"
Goodbye: Goodbye!
GameOver: The game is over.
Abandoned: This game was left unfinished.

# Lobbies and challenges
Lobby: "{{.Name}} is looking for players. The lobby closes {{.When}}."
LobbyPlayers: "Players ({{.Number}}/{{.Max}}): {{.List}}"
Challenge: "{{.Mention}}, {{.Name}} challenges you to a game of Memory! The challenge lapses {{.When}}."
Declined: "{{.Name}} declined the challenge."
Withdrawn: The game was called off.
Lapsed: The game did not begin in time, and was called off.

# The daily board
DailyTitle: "Memory daily #{{.Day}}"
Streak:
  one: "Streak: {{.Count}} day"
  other: "Streak: {{.Count}} days"
DailyDone: A new board comes tomorrow.
DailyNextReady: A new day has begun, so `/memory daily` has the next board.
DailyWaits: This board's day has yet to begin in this server. It counts here {{.When}}.
DailyUsed: You have had your try at today's board. Come back tomorrow for the next.

# Races. {{.Time}} is a time of day, like 18:30.
ModeRace: Race
RaceTitle: Memory race
RaceRound: Round {{.Number}}
RaceRules: Everyone has one try at the same cards. Most pairs wins, then fewest turns, then least time.
RaceOver: This race is over.
RaceEmpty: Nobody was placed.
RaceTotals:
  one: Total after {{.Count}} round
  other: Total after {{.Count}} rounds
RaceNextUntil: The next round can be dealt until {{.Time}}.
LineRaceEnds: The race ends {{.When}}.
LineRacePlace: "Place {{.Number}} · ends {{.When}}"
RacePlaceSoFar: "Your place so far: {{.Number}}"
LineRaceUnranked: You are not ranked here.
RaceFinalPlace: "Your final place: {{.Number}}"
RaceYourPlace: "Your place in this round: {{.Number}} of {{.Max}}"
RaceYourTotal: "Your place over all rounds: {{.Number}} ({{.Score}})"
RaceNoPlace: You have no place in this round.
RaceRunning: A race is running in this channel.
RaceFull: This race is full.
RaceTryUsed: You have had your try in this round.
RaceEndAsk: End this round now, for everyone who is playing?
RaceEnded: You have ended the round.
RaceNotKept: The standings of that race are no longer kept.
RoundDealt: The round after this one has already been dealt.
NotYourRace: Only {{.Name}} or a member with Manage Messages can end this race or deal its next round.
AdviseJoinRace: Join the current race with `/memory race`.
BadDuration: Give a duration from `10s` to `10m`, like `90s` or `3m`. A number alone means seconds.
ButtonPlay: Play
ButtonEndRace: End
ButtonConfirmEndRace: Yes, end it
ButtonKeepRacing: Keep the race going
ButtonNextRound: Next round
ButtonMyPlace: My place
DescribeRace: Race the whole channel, each on a private board
DescribeDuration: How long the race lasts, from 10s to 10m. The default is 3m

# Buttons: at most 80 characters
ButtonQuit: Quit
ButtonConfirmQuit: Yes, quit
ButtonKeepPlaying: Keep playing
ButtonPlayAgain: Play again
ButtonPlayPrivately: Play privately
# The two labels of the button that switches the display. The grid is the ASCII board.
ButtonCardsAlone: Cards only
ButtonShowGrid: Show grid
ButtonJoin: Join
ButtonLeave: Leave
ButtonBegin: Begin
ButtonAccept: Accept
ButtonDecline: Decline
ButtonShare: Share
ButtonPrevious: Previous
# For the next page of a leaderboard, and the next board in practice.
ButtonNext: Next
ButtonExport: Export
ButtonDelete: Delete
ButtonConfirmDelete: Yes, delete my data
ButtonConfirmReset: Yes, reset
ButtonCancel: Cancel

# Refusals
NoGame: There is no game in this channel. Deal one with `/memory start`.
BusyGame: "{{.Name}} has a game running here."
BusyLobby: "{{.Name}} has a lobby open here."
BusyLobbyUntil: It closes {{.When}}.
GameEnded: That game has ended, or is not in this channel.
NotYours: This game is not yours to quit.
QuitAnother: "That would end another game ({{.Value}}), not the one you just played. If you mean it, type `/memory quit` again."
ChallengePending: No game has begun here. A challenge is waiting for {{.Name}} to accept it.
OnlyInvited: Only {{.Name}} can accept this challenge.
NotRivals: This rematch is between two other players.
NobodySees: This server shows my replies to you alone, so nobody could join. Play alone or against the `computer`, or ask an admin to add me to the server.
AdvisePick: Play on with `/memory pick`, or find it with `/memory board`.
AdviseJoin: Find it with `/memory board`, and press Join.
AdviseQuit: You can end it with `/memory quit`.
AdviseForfeit: You can give up with `/memory quit`.
AdviseWait: A member with Manage Messages can end it, and so can anyone {{.When}} if nobody moves.
AdviseStart: Deal a new one with `/memory start`.
AdviseCurrent: Find the current one with `/memory board`.
AdviseDaily: Find today's board with `/memory daily`.
SavedByNewer: A newer version of me saved something that this needs, so I have left it alone. Ask whoever runs me to upgrade.
DiscordRefused: Discord would not let me show that here, perhaps because of the server's automatic moderation.
DiscordMalformed: Discord would not accept my reply. That is a fault of mine, so please tell whoever runs me.
FileRefused: Discord would not let me attach the file here. Try again where I have the Attach Files permission.
WrongChannel: "On this server, Memory is played in: {{.List}}"
NotBegun: The game has not begun yet.
AlreadyBegun: The game has already begun.
NotYourTurn: It is not your turn. Wait for {{.Name}}.
ComputersTurn: It is not your turn. Wait for the computer.
NotPlaying: You are not a player in this game.
Revealing: Wait a moment, so that everyone can see those two cards.
FirstCardUp: Card {{.Card}} is already up, so pick just one more.
SameCard: That is the same card twice. Pick a different second card.
Matched: Card {{.Card}} is already matched. Pick one that is face down.
AlreadySeated: You have already joined this game.
LobbyFull: This game is full.
NotYoursToBegin: Only {{.Name}} can begin this game.
TooFewPlayers: Wait for a second player to join.
AlreadyShared: You have just shared this result here.
Unreadable: I cannot read that as a card. Give the row, then the column, like `2,3`.
Incomplete: A card needs both a row and a column, like `2,3`.
Lettered: Rows and columns have numbers, not letters. Give the row, then the column, like `2,3`.
TooManyCards: A turn has only two cards, like `2,3 1,3`.
OffBoard: That is off the board. Rows go from 0 to {{.Rows}} and columns from 0 to {{.Cols}}, like `2,3`.
OpponentAndComputer: Choose either `opponent` or `computer`, not both.
ModeAndRival: A game against an `opponent` or the `computer` is `versus`, so it cannot be `{{.Mode}}`. Leave `mode` out.
OpponentIsYou: You cannot challenge yourself. Try `mode:solo`.
OpponentIsBot: You cannot challenge a bot. Use the `computer` option to play against me.
NobodyHere: Nobody else can join in this direct message. Try the `computer` option, or play in a server or a group.
TooFewFaces: There are not enough different `{{.Faces}}` for a {{.Size}} board. Choose a smaller board or other faces.
BadOption: I do not know that value of `{{.Option}}`. Choose one from the list.
TooFast: You are going too fast. Wait a moment and try again.
Busy: I am too busy here right now. Nothing has changed, so try again in a moment.
NotSaved: I cannot reach my storage right now, so that did not go through. Try again in a moment.
Trouble: Something went wrong on my side. Try again.
Unknown: I do not know that command or button. See `/memory help`.


# Help. All but HelpRules follow a command on one line of a phone: three or four words.
HelpRules: "**Memory**: turn up two cards a turn. A pair scores a point. A miss goes back down, so remember it!"
HelpStart: solo, versus, decks
HelpPick: row, column, like `2,3`
HelpDaily: one try a day
HelpRace: everyone at once
HelpPractice: learn a deck
HelpPreferences: how games look
HelpPrivacy: your data
ButtonStart: Start a game

# Private boards, and playing by ear. A screen reader speaks the Words texts: plain sentences.
DescribePrivate: "A board that only you see: solo, or against the computer"
DescribePreferences: Show or change how games look to you
DescribeDisplay: A grid with buttons, cards only, or words for a screen reader
ChoiceBoard: "Board: a grid, with buttons"
ChoiceCards: "Cards only: buttons with pictures"
ChoiceWords: "Words: for a screen reader"
ChoiceAsServer: As each server chooses
DisplayIsBoard: Your private games have a grid above the buttons. For picture cards alone choose `display:cards`, and for a screen reader `display:words`.
DisplayIsCards: Your private games show only the cards. For the grid choose `display:board`, and for a screen reader `display:words`.
DisplayIsWords: Your games are told in words. Play at your own pace with `/memory start private:true` or `/memory daily`. A game that is under way changes at your next typed command, such as `/memory board`.
PrivateAlone: Only you see a private board, so nobody else can play it. Leave out `mode` and `opponent`, or `private`.
BusyPrivate: You have a private game running here.
AdvisePrivate: You can play alone here with `/memory start private:true`.
NobodySeesTyped: This server shows my replies to you alone, so use the buttons on the board.
LineQuitOneTry: Quit? This is your only try.
LineFaceDown: "Face down:"
LinePairsLeft:
  one: "{{.Count}} pair left"
  other: "{{.Count}} pairs left"
WordsNewBoard: A new board of {{.Rows}} rows and {{.Cols}} columns, counted from 0. Press a card, or type `/memory pick 2,3` for row 2, column 3.
WordsYou: You turned up {{.Cards}}.
WordsComputer: The computer turned up {{.Cards}}.
WordsFaceAt: "{{.Face}} at {{.Card}}"
WordsAnd: "{{.First}} and {{.Second}}"
WordsPair: A pair!
WordsYourTurn: Your turn.
WordsScore: You have {{.Points}}, and the computer has {{.Number}}.
WordsFaceDown: "Face down: {{.List}}."
WordsRow: "row {{.Number}}: {{.List}}"
WordsWholeRow: all of row {{.Number}}

# Decks: a member's own cards. A face is what one card shows, and a pair has two.
DeckUnknown: There is no deck called {{.Name}} here. Choose one from the list.
DeckGone: That deck has been removed or changed since.
DeckGoneSince: The deck {{.Name}} has been removed. Choose other cards for a new game or race.
DeckDamaged: The stored deck {{.Name}} is damaged. Whoever made it can add it again.
DeckAndFaces: Choose either `deck` or `faces`, not both.
DeckTooSmall: "A {{.Size}} board needs {{.Min}} pairs that share no face, and this deck has only {{.Number}}."
DeckMissed: Missed at first
DeckNeverFound: Never found
DeckMore: … and {{.Number}} more
DeckPairs:
  one: "{{.Count}} pair"
  other: "{{.Count}} pairs"
DeckAdded: "Added {{.Name}}: {{.Value}}, for boards up to {{.Size}}. Play it with `/memory start` and its `deck` option."
DeckAddedOwn: "Added {{.Name}}: {{.Value}}, for boards up to {{.Size}}. Learn it with `/memory practice`, or play it with `/memory start private:true` and the `deck` option."
DeckOwnInPublic: "{{.Name}} is your own deck, so in a server only you may see it. Use `/memory start private:true` or `/memory practice`."
DeckOfAnother: That deck is another player's own, so only they can deal it.
DeckListTitleOwn: "Your own decks ({{.Number}}/{{.Max}})"
DeckListEmptyOwn: You have no decks of your own yet. Make one with `/memory deck add`.
DeckTooManyOwn: You can have at most {{.Max}} decks of your own. Remove one first.
DeckOwnFull: Your own decks can hold {{.Max}} MB together. Remove one, or use a smaller file.
DeckReplaceAsk: "There is already a deck called {{.Name}} ({{.Old}}). Replace it with this one ({{.New}})?"
DeckReplaced: "Replaced {{.Name}}. It now has {{.Value}}."
DeckKept: "Kept {{.Name}} as it is, with {{.Value}}."
DeckRemoveAsk: "Remove {{.Name}} ({{.Value}})? Running games go on. This cannot be undone."
DeckRemoved: Removed {{.Name}}.
DeckExported: "Here is {{.Name}}: {{.Value}}."
DeckListTitle: "Decks of this server ({{.Number}}/{{.Max}})"
DeckListEmpty: This server has no decks of its own yet. Make one with `/memory-admin deck add`.
DeckListBuiltIn: "Built in: {{.List}}"
DeckFirstPairs: The first pairs, as I read them
DeckLeftOut: Left out
DeckCheck: Kept, but have a look
DeckLine: "Line {{.Number}}, {{.Cause}}: {{.Text}}"
DeckLineTitle: a title
DeckLineHeader: a header
DeckLineComment: a comment
DeckLineNoText: a face has no text
DeckLineLongFace: a face has over {{.Max}} characters
DeckLineRepeated: the same pair came before
DeckLineBadQuotes: a quotation mark is not closed
DeckLineExtraCell: one separator too many
DeckLineOneFace: one face, which pairs with itself
DeckLineProse: not part of the list
DeckLineNoPartner: only one face
DeckHiddenSheet: "A hidden sheet: {{.Text}}"
DeckLessons: "Lessons ({{.Number}}): {{.List}}"
DeckColumnsLeftOut: "Columns left out: {{.List}}"
DeckLinesLeftOut: "Lines left out: {{.Number}}"
DeckMediaDropped: Pictures and sounds were dropped.
DeckSharedTitle: Pairs that share a face
DeckShared: "Lines {{.List}}: {{.Face}}"
DeckSaved: "{{.Name}} is saved, with {{.Value}}."
DeckServerFull: A server's decks can hold {{.Max}} MB of pairs together. Remove one first.
DeckTooLarge: A file can be at most {{.Max}} MB. Split it, or export it without media.
DeckUnpacksTooLarge: That file unpacks to over {{.Max}} MB, or to more than a deck can hold. Keep only the faces.
DeckOtherFormat: I read text, .xlsx workbooks without a password, and Anki packages. Save that file as .xlsx or "CSV UTF-8".
DeckFileDamaged: That file is damaged or cut short. Save or export it again.
# The question about a file that could be read in more than one way. {{.Text}} is the start of a line.
DeckAsk: "{{.Name}} ({{.Value}}) is not saved yet. Is this right?"
DeckDoubtColumns: Other columns could be the faces.
DeckDoubtHeader: "Line {{.Number}} may be a header or a pair: {{.Text}}"
DeckDoubtSeparator: "Line {{.Number}} could be split in another way: {{.Text}}"
DeckDoubtLone: "Line {{.Number}} has only one face: {{.Text}}"
DeckDoubtNumbers: "The number on line {{.Number}} may be part of the face: {{.Text}}"
DeckDoubtAlike: Every line would pair with itself.
DeckDoubtLeftOut: "Many lines are left out, such as line {{.Number}}: {{.Text}}"
# Its menus: no markup, and about 36 letters fit a phone
DeckFirstFace: "First face: column {{.Value}}"
DeckSecondFace: "Second face: column {{.Value}}"
DeckSplitAt: "Split at {{.Text}} as in {{.Value}}"
DeckSplitTab: Split at tabs
DeckSplitSpace: Split at a space
DeckSplitGap: Split at wide gaps
DeckSplitFirstComma: Split at the first comma only
DeckSplitLines: Faces on alternate lines
DeckSplitNone: Each line pairs with itself
DeckLoneItself: A lone face pairs with itself
DeckLoneHeading: A lone face names a lesson
DeckLoneContinues: A lone face joins the line above
DeckLoneSkipped: A lone face is left out
# Both are short, since they share a row with Cancel. Header is ticked if the first row names the columns.
ButtonHeader: Header
# Ticked if the numbers that begin the lines are kept on the cards.
ButtonNumbers: Numbers
ButtonSave: Save
DeckNotStored: Nothing was stored.
DeckBadName: A deck's name has 1 to {{.Max}} characters.
DeckNameTaken: "The name {{.Name}} is built in. Choose another."
DeckNotOwn: "{{.Name}} is a built-in deck, and cannot be removed."
DeckTooMany: A server can have at most {{.Max}} decks. Remove one first.
DeckNoRoom: The space that this bot's host allows for such decks is used up. Remove a deck, or ask the host to raise `deck_storage`.
DeckLapsed: That upload is no longer waiting. It lapses after an hour, or when the deck changes. To use it, add it again.
DeckTooManyPairs: A deck can have at most {{.Max}} pairs. Split it into several.
DeckNotUnicode: Line {{.Number}} is not in UTF-8. Save the file as "CSV UTF-8".
DeckBadHeader: Line {{.Number}} of Anki's header has a value that I do not know.
DeckOneLine: All the cards are on one line. Export them with a new line between cards.
DeckBadColumns: Give `columns` as two different numbers, like `1,3`.
DeckNoSuchColumn: There is nothing in column {{.Number}}.
DeckNoPairs: I found no pairs. Write one on each line, like `der Hund = dog`.
DeckNoDownload: I could not fetch that file from Discord. Attach it again.
DeckFormTooLate: I was too slow to open the form. Try again.
SettingSize: "Board size: {{.Value}}"
SettingDeck: "Deck: {{.Value}}"
SettingDeckGone: "{{.Name}} (removed, so letters are dealt)"
SettingSizeUnfilled: "{{.Size}}, as the deck has too few pairs for {{.Value}}"
ButtonConfirmReplace: Yes, replace
ButtonConfirmRemove: Yes, remove
# The form: a title and a label have at most 45 characters, and the hint 100
DeckFormTitle: New deck
DeckFormLabel: One pair on each line
DeckFormHint: 'Put = between the faces, or paste from a spreadsheet. A line like "# Week 1" begins a lesson.'
# Descriptions: at most 100 characters, and no markup
DescribeDeck: Play with a deck of words or pictures
DescribeDecks: This server's own cards
DescribeDeckAdd: Make a deck from a file, or paste one into a form
DescribeDeckList: List the decks
DescribeDeckExport: Get a deck as a CSV file
DescribeDeckRemove: Remove a deck
DescribeDeckName: The deck's name
DescribeDeckFile: A list, CSV, an Excel workbook, or an export from Anki or Quizlet
DescribeDeckColumns: The columns with the faces, like 1,3
DescribeDefaultSize: The size that is dealt when none is chosen
DescribeDefaultDeck: The deck that is dealt when none is chosen, or default

# Lessons: the parts of a deck. {{.Name}} is the deck.
LessonUnknown: "{{.Name}} has no lesson called {{.Lesson}}. Choose one from the list."
LessonsNone: "{{.Name}} has no lessons, so leave `lesson` out."
LessonGone: That lesson of {{.Name}} has been renamed or removed.
LessonNeedsDeck: A `lesson` is part of a deck, so choose a `deck` too.
LessonTooSmall: "A {{.Size}} board needs {{.Min}} pairs that share no face, and this lesson has only {{.Number}}."
LessonNone: no lesson
SettingLesson: "Lesson: {{.Value}}"
SettingLessonGone: "{{.Name}} (removed, so the whole deck is dealt)"

# Editing a deck. The hint has at most 100 characters, and no markup.
DeckEditHint: 'Change, add or delete lines. A line like "# Week 1" begins a lesson.'
DeckNotEditable: "{{.Name}} is built in, and cannot be edited. Export it, and add your version under another name."
DeckEditTooLong: "{{.Name}} is too long for the form, which holds {{.Max}} characters."
DeckEditByLesson: Give a `lesson` to edit one at a time.
DeckEditByFile: You can also use `{{.Command}} export`, change the file, and give it to `{{.Command}} add` under the same name. Progress in practice is kept.
DeckEditAsk: Save these changes to {{.Name}}?
DeckEditSame: Nothing in {{.Name}} has changed.
DeckEditLapsed: That edit is no longer waiting. Make it again.
DeckEditOvertaken: "{{.Name}} was changed while your form was open, so nothing was stored. Your text is attached."
DeckEditAdded: "Added ({{.Number}})"
DeckEditChanged: "Changed ({{.Number}})"
DeckEditRemoved: "Removed ({{.Number}})"
DeckEditOrder: Only the order of the pairs changes.
# Descriptions: at most 100 characters, and no markup
DescribeOwnDecks: Your own cards
DescribeDeckEdit: Change a deck in a form
DescribeLesson: Only this lesson of the deck
DescribeDefaultLesson: The lesson of that deck, or default for all of it

# Practice: prompts on the left, answers on the right. A pair is due when it is time to practise it again.
PracticeTitle: Practice
LineOneEachSide: Press one on each side.
LineNowRight: Now its partner, on the right.
LineNowLeft: Now its partner, on the left.
LineRight: Right!
LineWrong: Not a pair. Try again.
LineCleared: Board cleared!
# These two share a small line.
PracticeDue: "Due: {{.Number}}"
PracticeNew: "New today: {{.Number}}"
PracticeKnown: "Known: {{.Number}} of {{.Max}}"
PracticeSeen: "Seen: {{.Number}}"
PracticeDone: That is all for today.
PracticeNextDue: The next pairs are due {{.When}}.
PracticeWatched: This server's admins can see your progress in this deck.
PracticeEnded: That sitting has ended.
PracticeWhich: Choose a `deck` to practise, such as `flags`, or make your own with `/memory deck add`.
PracticeDeckGone: The deck {{.Name}} has been removed, or is not yours. Choose another with `/memory practice`.
PracticeAlike: Each pair of {{.Name}} is the same face twice, so there is nothing to learn. Play it with `/memory start`, or choose a deck such as `flags`.
# Stop and Next share a narrow button: one short word.
ButtonStop: Stop
ButtonGoOn: Go on
ButtonMoreNew: More new pairs
ButtonPractiseThese: Practise these
WordsPracticeBoard: Press a prompt, and then its answer. One answer is spare.
WordsRight: "Right: {{.First}} goes with {{.Second}}."
WordsWrong: "Wrong: {{.First}} does not go with {{.Second}}."
WordsChosePrompt: You chose {{.Face}}. Now press its answer.
WordsChoseAnswer: You chose {{.Face}}. Now press its prompt.
WordsPrompts: "Prompts: {{.List}}."
WordsAnswers: "Answers: {{.List}}."
# The labels of buttons, by ear: no markup
WordsPrompt: "Prompt: {{.Face}}"
WordsAnswer: "Answer: {{.Face}}"
# The report for a teacher
ReportBuiltIn: "{{.Name}} is built in. A report covers only this server's own decks."
ReportNone: Nobody has practised this deck yet. Members can with `/memory practice`.
ReportThisWeek: "Practised this week: {{.Number}} of {{.Max}}"
ReportMostMissed: Missed most often
ReportSpread: Members, by the percentage that they know
# Descriptions: at most 100 characters, and no markup
DescribePractice: Learn a deck, privately. What you miss comes back
DescribePracticeDeck: The deck to learn. The default is your last
DescribeReport: See how far members are with a deck

# Events: races that the bot posts at set times. Everyone reads these.
EventRound: Round {{.Number}} of {{.Max}}
EventRoundOver: This round is over.
EventNextRound: "Next round: {{.When}}"
EventPodium: Final standings
EventTieBreak: A tie goes to the better place in the last round.
EventScored: Places score in `/memory leaderboard by:events`.
HintEvents: A final place at one of this server's events scores 10, 8, 6, 5, 4, 3, 2 or 1.
# For the admin. {{.Length}} reads like `3m`. Name permissions and menus as Discord does in your language.
EventAdded: The event is set.
EventRounds:
  one: "{{.Count}} round of {{.Length}}"
  other: "{{.Count}} rounds of {{.Length}}"
EventZone: Shown in your own time. I read `when` in the server's zone, `{{.Zone}}`, which `/memory-admin settings` changes.
EventsNone: This server has no events. Add one with `/memory-admin event add`.
EventRunning: Running now
EventRemoveAsk: "{{.Name}} is running now. End it for everyone who is playing, and remove it?"
EventRemoved: I have removed {{.Name}}.
EventUnknown: This server has no such event. `/memory-admin event list` shows them all.
EventNameTaken: There is an event called {{.Name}} already. Remove it first, or choose another name.
EventsFull: A server can have at most {{.Max}} events. Remove one first.
EventBadName: An event's name needs 1 to {{.Max}} characters.
EventBadRounds: Give `rounds` from 1 to {{.Max}}.
EventBadDuration: Give a duration from `10s` to `7d`, like `3m`, `2h` or `5d`. A number alone means seconds.
EventOverlaps: That takes `{{.Length}}` with any breaks, and would run into its next start. Choose a shorter `duration`, fewer `rounds` or a longer `every`.
EventRoleEveryone: I never ping everyone. Choose a role for those who want to hear of it.
EventRoleNotYours: "{{.Role}} cannot be mentioned, and you lack **Mention Everyone** there. In Server Settings, under Roles, allow anyone to mention it."
EventRoleNotMine: "{{.Role}} cannot be mentioned, and I lack **Mention Everyone** in {{.Channel}}. Allow me that, or allow anyone to mention the role."
# Lines of the list: keep them short, since ten events must fit one message.
EventPaused: "Paused: the last {{.Number}} starts had no player."
EventMissed: "Skipped last time: I was over an hour late."
EventChannelGone: "Not posted last time: the channel was deleted."
EventForbidden: "Not posted last time: I may not view or post there."
EventThreadLocked: "Not posted last time: the thread is locked."
EventRefused: "Not posted last time: Discord refused it, perhaps for its name."
EventBarred: "Not posted last time: `/memory-admin channels` bars that channel."
EventNoDeck: "Not posted last time: its deck or lesson is gone or too small."
ButtonResumeEvent: Resume {{.Name}}
# Why a time cannot be read. These are also shown while typing, so keep them within 100 characters.
WhenUnread: I do not understand “{{.Word}}”. Try `19:00`, `Friday 7pm` or `2027-01-15 19:00`.
WhenDayOrMonth: In `{{.Date}}`, either number could be the month. Name the month, or write it like `2027-01-15`.
WhenMorningOrEvening: That could be `{{.Morning}}` or `{{.Evening}}`. Write one of those.
WhenNoDate: There is no such date. Write it like `2027-01-15`.
WhenNoTime: Add a time of day, like `19:00`.
WhenBadTime: There is no such time of day. Write it like `19:00`.
WhenPast: That time has passed in the server's time zone.
WhenTooFar: That is over two years away.
WhenOtherWeekday: "`{{.Date}}` is a {{.Weekday}}. Correct the date or the weekday."
WhenOtherRepeat: "`when` and `every` disagree on how often it repeats."
WhenWhichRepeat: How often does that repeat? Choose it in `every`.
WhenMonthlyWeekday: A monthly event keeps its date, not its weekday. Give a date, like `2027-01-15 19:00`.
# The words that a time can be typed with; English ones always work too. Slashes part the spellings
# of one thing, and commas the seven weekdays and twelve months. A weekday's first spelling is shown.
# Letter case and accents do not matter, and any start of a weekday or month that only it has is understood.
WordsWeekdays: Monday, Tuesday, Wednesday/weds, Thursday, Friday, Saturday, Sunday
WordsMonths: January, February, March, April, May, June, July, August, September, October, November, December
WordsToday: today
WordsTomorrow: tomorrow
WordsNow: now
WordsNext: next
WordsMorning: morning/in the morning
WordsAfternoon: afternoon/in the afternoon
WordsNight: night/evening/in the evening
WordsTonight: tonight/this evening
WordsEach: every/each
WordsDaily: daily/every day/each day/everyday
WordsWeekly: weekly/every week/each week
WordsMonthly: monthly/every month/each month
WordsFiller: at/on/the/of/this/from/o'clock/oclock
# Descriptions and names of choices: at most 100 characters, and no markup
DescribeEvent: Game nights and homework that run themselves
DescribeEventAdd: Have me post a race at a set time
DescribeEventList: See this server's events
DescribeEventRemove: Remove an event
DescribeEventName: The event's name
DescribeEventChannel: Where to post it
DescribeEventWhen: In the server's time zone, like 19:00, Friday 7pm or 2027-01-15 19:00
DescribeEventEvery: How often it repeats. The default is never
DescribeEventRounds: How many rounds follow each other. The default is 1
DescribeEventDuration: How long each round lasts, from 10s to 7d. The default is 3m
DescribeEventRole: A role to ping at the start
ChoiceEvents: Events
ChoiceEveryDay: Every day
ChoiceEveryWeek: Every week
ChoiceEveryMonth: Every month

# Leaderboards
LeaderboardTitle: Leaderboard
LeaderboardEmpty: Nobody is on this leaderboard yet.
LeaderboardAbsent: "{{.Name}} is not on this leaderboard yet."
LeaderboardPlayers:
  one: "{{.Count}} player"
  other: "{{.Count}} players"
HintPoints: Every pair is a point. Deal a game with `/memory start`.
HintRating: Ratings come from games between people. Use `/memory start` with `mode:versus` or an `opponent`.
HintPar:
  one: Mean turns over par in recent games of `mode:solo`. It takes {{.Count}} game to be ranked.
  other: Mean turns over par in recent games of `mode:solo`. It takes {{.Count}} games to be ranked.
HintStreak: Days in a row with a finished `/memory daily`.
ScorePoints:
  one: "{{.Count}} point"
  other: "{{.Count}} points"
ScoreDays:
  one: "{{.Count}} day"
  other: "{{.Count}} days"
NoSize: "`size` applies only to the leaderboards by points and by par."

# Stats
StatsTitle: "Stats: {{.Name}}"
StatsNone: No games here yet.
OwnStatsOnly: In a direct message you can see only your own figures.
StatsTotals: "Games: {{.Games}} · Points: {{.Points}} · Wins: {{.Wins}}"
StatsRating: "Rating: {{.Rating}} ({{.Tally}})"
StatsUnrated: "Rating: none yet"
StatsTally: won {{.Wins}}, drawn {{.Draws}}, lost {{.Losses}}
StatsDaily: "Best streak: {{.Best}} · Daily boards: {{.Number}}"
StatsSolo: Solo, in turns over par
StatsSize: "{{.Size}}: best {{.Best}}, mean {{.Mean}}, finished {{.Finished}}, abandoned {{.Abandoned}}"
StatsComputer: Against the computer
StatsRecent: Recent solo games, in turns over par, oldest first

# The league, and past periods
HintLeague: Each `/memory daily` finished by midnight earns 10 points at par, one less for each turn over, and at least 1. Less time wins a tie.
HintDailyBoard: Turns over par in `/memory daily`. Less time wins a tie.
LeaderboardWasEmpty: Nobody was on this leaderboard.
LeaderboardWasAbsent: "{{.Name}} was not on this leaderboard."
NoSuchPeriod: That leaderboard does not have that `period`. Weeks and months are for points, the league and events, and yesterday is for the daily board.
LeagueEarned: "League: +{{.Number}}"
LeagueMeans: "The league adds up daily boards: 10 points at par, 1 less for each turn over."
LeagueLate: Finished after midnight, so it earns nothing in the league.
PeriodToday: Today
StatsTitles: "League titles: weekly {{.Weeks}}, monthly {{.Months}}"
# Names of choices: at most 100 characters, and no markup
ChoiceLeague: League
ChoiceDailyBoard: Daily board
ChoiceLastMonth: Last month
ChoiceLastWeek: Last week
ChoiceYesterday: Yesterday

# Exclusion, export and usage. {{.From}} and {{.To}} are dates such as 2027-01-31.
Excluded: "{{.Name}} is kept off this server's leaderboards, race podiums and recaps. They can still play, and their scores are kept. To put them back, use this command with `undo:true`."
ExclusionUndone: "{{.Name}} is no longer excluded, and their scores count again."
NotExcluded: "{{.Name}} is not excluded here, so nothing has changed."
ScoresExported: Here are this server's scores, with one row for each player.
ScoresTooLarge: This server's scores are too large to attach. Ask the bot's host to run `{{.Command}}`.
UsageTitle: Usage from {{.From}} to {{.To}}
UsageNone: No game has ended here in that time.
UsageTotals: "Games: {{.Games}} · Most players in a day: {{.Number}}"
UsageToday: "Games today: {{.Games}} · Players today: {{.Number}}"
UsageLegend: 🟦 Games (bars) · 🟡 Players (line)
UsageAxis: Along the bottom are days of the month, ending with today.
UsageWeek: Each day of the week from {{.From}}
UsageGames: "Games: {{.List}}"
UsagePlayers: "Players: {{.List}}"
UsageAltText: "A plot of games and players by day. Games in each week, oldest first: {{.List}}. Most players in a day of each week: {{.PlayerList}}."
# Descriptions of commands and options: at most 100 characters, and no markup
DescribeExclude: Keep a player off this server's leaderboards
DescribeExcludePlayer: Who to keep off
DescribeExcludeUndo: Put the player back, with their scores
DescribeExport: Get this server's scores as a CSV file
DescribeUsage: See players and games by day for the last eight weeks

# The recap: the bot's own post after midnight. Day is the number of yesterday's daily board.
RecapTitle: "Yesterday's best: Memory daily #{{.Day}}"
RecapOverPar: "Turns over par: {{.Value}}"
RecapStreak:
  one: "Server streak: {{.Count}} day"
  other: "Server streak: {{.Count}} days"
RecapWeekChampion: Last week's champion
RecapWeekChampions: Last week's champions
RecapMonthChampion: Last month's champion
RecapMonthChampions: Last month's champions
RecapEvents: Yesterday's events
ButtonPlayToday: Play today's board
# Setting it up. Name permissions and menus as Discord does in your language.
RecapTurnedOn: The recap is on. I post it in {{.Channel}} after each day on which somebody finished the daily board or won an event. This day ends {{.When}}.
RecapRoleChosen: "{{.Role}} goes to last week's champion, and moves on each Monday."
RecapRoleDropped: You gave no `role`, so I take {{.Role}} back and no longer give it.
RecapTurnedOff: The recap is off, and I take back any role that I gave.
RecapHowTo: Give a `channel` to turn it on, and a `role` for the week's champion. `off` turns it off.
RecapOffAlone: Choose either `off` or a `channel` and `role`, not both.
RecapNeedsChannel: Give the `channel` for the recap too.
RecapUnchanged: Nothing has changed.
RecapNotText: I cannot post in {{.Channel}}, which is a category or a forum. Choose a text channel.
RecapBotAbsent: "I am not a member of this server, so I cannot post or give roles. Add me, then try again: {{.Link}}"
RecapNotInThread: "{{.Channel}} is a private thread that I am not in. Mention me there to add me, or allow me **Manage Threads**."
RecapLacks: I lack **{{.Permission}}** in {{.Channel}}.
RecapGrantInChannel: Allow that for me in the channel's settings, under Permissions.
PermissionView: View Channel
PermissionSend: Send Messages
PermissionSendInThreads: Send Messages in Threads
RecapLacksRoles: I lack **Manage Roles**. In Server Settings, under Roles, allow it for my role, or give me a role that has it.
RecapRoleAboveMe: "{{.Role}} is not below my highest role. In Server Settings, under Roles, drag it below mine, or give me a higher one."
RecapYouLackRoles: To choose a `role`, you need the Manage Roles permission.
RecapRoleAboveYou: "{{.Role}} is not below your own highest role, so you cannot have me give it."
RecapRoleEveryone: Everyone has that role already. Make a new role for the champion.
RecapRoleManaged: "{{.Role}} is managed by an integration, so nobody can give it. Make a new role for the champion."
RecapRolePowerful: "{{.Role}} has a power to manage or moderate, which no game should hand out. Make a new role with no permissions."
RecapRolesUnread: Discord did not send me the server's roles. Try again in a moment.
# In the settings: keep these short, since all settings share one message
SettingRecap: "Recap: {{.Value}}"
SettingRecapRole: "Champion's role: {{.Value}}"
RecapIsOff: "off"
RecapChannelGone: "Stopped: the channel was deleted."
RecapChannelForbidden: "Stopped: I need View Channel and Send Messages there."
RecapThreadForbidden: "Stopped: I need View Channel and Send Messages in Threads, and an invitation if the thread is private."
RecapThreadLocked: "Stopped: the thread is locked."
RecapPostRefused: Discord refused the last post, perhaps for a name in it.
RecapDamaged: "Stopped: its stored settings were damaged."
RecapRoleGone: "Stopped: the role was deleted."
RecapRoleForbidden: "Stopped: I need Manage Roles, and a role above it."
RecapRoleGrew: "Stopped: the role can now manage or moderate."
RecapTwoFactor: "Stopped: this server requires 2FA, so the bot's owner must turn it on for their Discord account."
RecapChampionAway: "{{.Name}} has left the server, and gets the role if they return this week."
RecapRoleNotBack: "I could not take {{.Role}} back from {{.Name}}."
RecapRetries: I try again each day, or at once if you run `/memory-admin recap` again.
RecapResume: Mend that, then run `/memory-admin recap` again.
# Descriptions: at most 100 characters, and no markup
DescribeRecap: Post each day's best and each week's champion
DescribeRecapChannel: Where to post the recap
DescribeRecapRole: A role for the week's champion
DescribeRecapOff: Turn the recap off

# Privacy
PrivacyNotice: |-
  **What I store about you**
  Your Discord id and last seen name; your points, results, rating, streak and titles in each server and in direct messages; your preferences, your own decks and your progress in practice; the games and races that you are in; any champion's role that I gave you; and whom you last challenged or played. I never read your messages. A server's admins can export its scores, and see your progress in its decks.
  **Export** sends you all this as a file. **Delete** removes it, takes you out of every leaderboard and running game, and takes that role back. If a server has excluded you, it keeps your id alone. For a day or two I keep a keyed hash, so that deleting buys no second try. Messages that are already posted stay in Discord, and the host's backups keep your data until they are replaced.
Exported: Here is what I store about you.
DeleteAsk: Delete your points, ratings and streak in every server, your own decks and your progress in practice, and leave your running games? This cannot be undone.
Deleted: Your data is deleted. If you play again, you start afresh.
Cancelled: Cancelled. Nothing has changed.
AnsweredTooSoon: That was quick, so nothing has changed. Press again if you mean it.

# Server settings
ServerOnly: This command works only in a server.
NotAdmin: This needs the Manage Server permission.
SettingsTitle: Settings of this server
SettingsSaved: Saved.
SettingsDamaged: The stored settings were damaged, so these are the defaults.
SettingDelay: "Reveal delay: {{.Value}}"
SettingTimezone: "Time zone: {{.Value}}"
SettingDate: "Today's date here: {{.Value}}"
SettingDateMoved: The new time zone has moved the date on, so a new daily board has begun.
SettingLanguage: "Language: {{.Value}}"
SettingDisplay: "Display: {{.Value}}"
SettingChannels: "Channels: {{.Value}}"
AsDefault: "{{.Value}} (default)"
AnyChannel: all
BadDelay: Give a delay from `100ms` to `1m`, like `3s` or `2.5`, or `default`.
BadTimezone: I do not know that time zone. Choose one from the list, like `Europe/Berlin`.
TooManyChannels: Games can be confined to at most {{.Max}} channels. Remove one first.
ChannelNotListed: That channel is not on the list. Use `add` to confine games to the channels that you choose.
ChannelIsCategory: That is a category, and nobody can play in one. Add the channels under it one by one.
ResetAskAll: Clear the points, ratings and streaks of **everyone** on this server? This cannot be undone.
ResetAskPlayer: Clear the points, rating and streak of {{.Name}} on this server? This cannot be undone.
ResetDoneAll: The leaderboards are cleared.
ResetDonePlayer: That player's scores are cleared.

# Descriptions of commands and options: at most 100 characters, and no markup
DescribeMemory: Play Memory, the card game
DescribeStart: Deal a game in this channel
DescribeSize: Rows and columns of the board
DescribeStyle: What becomes of a found pair
DescribeFaces: What is on the cards
DescribeMode: Who may play
DescribeOpponent: A member to challenge
DescribeComputer: Play against the computer
DescribePick: Turn up a card, or two
DescribeCard: Row and column, like 2,3, or two cards, like 2,3 1,3
DescribeQuit: End or leave the game
DescribeBoard: Move the board to the bottom of the channel
DescribeDaily: Play today's board, privately
DescribeLeaderboard: See who is best
DescribeBy: What to rank by
DescribePeriod: The time that counts
DescribeStats: See a player's figures
DescribePlayer: Whose figures to show
DescribePrivacy: See, export or delete your data
DescribeHelp: How to play
DescribeAdmin: Set Memory up for this server
DescribeSettings: Show or change the settings
DescribeDelay: How long a miss stays up, like 3s, or default
DescribeTimezone: Where days, weeks and months begin
DescribeLanguage: The language of public messages
DescribeServerDisplay: How public games look, and those of members who have not chosen
DescribeChannels: Confine games to chosen channels and their threads
DescribeAdd: Allow games in this channel
DescribeRemove: Take this channel off the list
DescribeClear: Allow games in every channel again
DescribeReset: Clear the leaderboards
DescribeResetPlayer: Clear only this player's scores

# Names of choices: at most 100 characters, and no markup
ChoiceSize:
  one: "{{.Size}} ({{.Count}} pair)"
  other: "{{.Size}} ({{.Count}} pairs)"
ChoiceClassic: "Classic: pairs stay face up"
ChoiceVanish: "Vanish: pairs leave the board"
ChoiceLetters: Letters
ChoiceDigits: Digits
ChoiceSymbols: Symbols
ChoiceEmoji: Emoji
ChoiceOpen: "Open: anyone in the channel"
ChoiceSolo: "Solo: only you, against par"
ChoiceVersus: "Versus: 2 to 6 players take turns"
ChoiceEasy: Easy
ChoiceMedium: Medium
ChoiceHard: Hard
ChoicePerfect: Perfect
ChoicePoints: Points
ChoiceRating: Rating
ChoicePar: Par
ChoiceStreak: Streak
ChoiceAllTime: All time
ChoiceMonth: This month
ChoiceWeek: This week
ChoiceAuto: The server's own language
