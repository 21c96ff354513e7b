package match

import (
	"cmp"
	"errors"

	"memorybot/game"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
)

// The refusals here depend on the room, since each offers only what would work.

type printer = i18n.Printer

func refuse(sentences ...i18n.Text) (Answer, error) { return Answer{}, i18n.Refuse(sentences...) }

// with is a sentence with its one placeholder filled.
func with(sentence func(*printer, string) string, value string) i18n.Text {
	return func(say *printer) string { return sentence(say, value) }
}

// CheckChannel refuses a public game in a channel where the server allows none.
func (s *Step) CheckChannel() error {
	if s.Private() {
		return nil
	}
	return s.CheckMayPost((*printer).AdvisePrivate)
}

// CheckMayPost refuses any public message in such a channel.
func (s *Step) CheckMayPost(advice ...i18n.Text) error {
	if s.Settings.Allows(s.Caller.Channel, s.Caller.Parent) {
		return nil
	}
	return i18n.Refuse(append(advice, with((*printer).WrongChannel, markup.Channels(s.Settings.Channels...)))...)
}

// noGame refuses a typed command in a channel where nothing has been dealt.
func (s *Step) noGame() error { return cmp.Or(s.CheckChannel(), i18n.Refuse((*printer).NoGame)) }

func (m *Match) pending() error {
	return i18n.Refuse(with((*printer).ChallengePending, markup.Mention(m.Setup.Opponent)))
}

// Ended refuses a button of a match that is closed, or is elsewhere.
func (s *Step) Ended() error {
	switch advising := s.first(func(m *Match) bool { return m.Setup.Mode.Traits().Advice != nil }); {
	case advising != nil:
		return i18n.Refuse((*printer).GameEnded, advising.Setup.Mode.Traits().Advice)
	case s.Private():
		return i18n.Refuse((*printer).GameEnded)
	case s.Current() != nil:
		return i18n.Refuse((*printer).GameEnded, (*printer).AdviseCurrent)
	case s.CheckChannel() == nil:
		return i18n.Refuse((*printer).GameEnded, (*printer).AdviseStart)
	default:
		return i18n.Refuse((*printer).GameEnded)
	}
}

// checkFree refuses a new game while another is in the way.
func (s *Step) checkFree() error {
	m := s.Current()
	if m == nil {
		return s.CheckChannel()
	}
	if s.Private() {
		m.person(s.Caller.ID).Used = s.Now // so that the commands advised below find it
	}
	meant, _, err := s.meant()
	if err != nil {
		return err
	}
	typed := meant == m // else the caller's typed commands would act on another board
	var sentences []i18n.Text
	say := func(when bool, sentence i18n.Text) {
		if when {
			sentences = append(sentences, sentence)
		}
	}
	if m.Phase == Gathering {
		seated := m.person(s.Caller.ID) != nil
		sentences = []i18n.Text{m.Named((*printer).BusyLobby, m.Starter), with((*printer).BusyLobbyUntil, markup.When(m.Deadline))}
		say(typed && !seated && len(m.People) < game.MaxSeats, (*printer).AdviseJoin)
		say(typed && (s.Caller.ID == m.Starter || s.Caller.Moderator && !seated), (*printer).AdviseQuit)
		return i18n.Refuse(sentences...)
	}
	view, mayQuit := m.Game.View(), s.checkMayQuit(m) == nil
	plays := view.Seats == 0 || seated(view, s.Caller.ID)
	say(s.Private(), (*printer).BusyPrivate)
	say(!s.Private(), m.Named((*printer).BusyGame, m.Starter))
	say(typed && plays, (*printer).AdvisePick)
	say(typed && competing(view, s.Caller.ID), (*printer).AdviseForfeit)
	say(typed && mayQuit && !competing(view, s.Caller.ID), (*printer).AdviseQuit)
	say(!mayQuit, with((*printer).AdviseWait, markup.When(m.Active.Add(anyoneMayQuit))))
	return i18n.Refuse(sentences...)
}

// badFlip puts the rules' objection to a move into words.
func (m *Match) badFlip(err error, view game.View) error {
	card, _ := view.First()
	if cardErr, ok := errors.AsType[*game.CardError](err); ok {
		card = cardErr.Card
	}
	switch {
	case errors.Is(err, game.ErrNotYourTurn) && view.Turn == game.Computer:
		return i18n.Refuse((*printer).ComputersTurn)
	case errors.Is(err, game.ErrNotYourTurn):
		return i18n.Refuse(m.Named((*printer).NotYourTurn, view.Turn))
	case errors.Is(err, game.ErrNotPlaying):
		return i18n.Refuse((*printer).NotPlaying)
	case errors.Is(err, game.ErrFirstCardUp):
		return i18n.Refuse(with((*printer).FirstCardUp, card.String()))
	case errors.Is(err, game.ErrSameCard):
		return i18n.Refuse((*printer).SameCard)
	case errors.Is(err, game.ErrMatched):
		return i18n.Refuse(with((*printer).Matched, card.String()))
	default:
		return err
	}
}
