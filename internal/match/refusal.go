package match

import (
	"cmp"
	"errors"
	"slices"

	"memorybot/game"
	"memorybot/internal/ui/i18n"
	"memorybot/internal/ui/markup"
)

// The refusals here depend on the room, since each offers only what would work.

type printer = i18n.Printer

func refuse(sentences ...i18n.Text) (Answer, error) { return Answer{}, i18n.Refuse(sentences...) }

// with is a sentence with its one placeholder filled.
func with(sentence func(*printer, string) string, value string) i18n.Text {
	return func(say *printer) string { return sentence(say, value) }
}

// checkChannel refuses a channel in which the server allows no games.
func (s *Step) checkChannel() error {
	allowed := s.Settings.Channels
	if len(allowed) == 0 || slices.Contains(allowed, s.Caller.Channel) || slices.Contains(allowed, s.Caller.Parent) {
		return nil
	}
	return i18n.Refuse(with((*printer).WrongChannel, markup.Channels(allowed...)))
}

// noGame refuses a typed command in a channel where nothing has been dealt.
func (s *Step) noGame() error {
	if m := s.nearestChallenge(); m != nil {
		return i18n.Refuse(with((*printer).ChallengePending, markup.Mention(m.Setup.Opponent)))
	}
	return cmp.Or(s.checkChannel(), i18n.Refuse((*printer).NoGame))
}

// ended refuses a button of a match that is closed, or is elsewhere.
func (s *Step) ended() error {
	switch {
	case s.latestDaily() != nil:
		return i18n.Refuse((*printer).GameEnded, (*printer).AdviseDaily)
	case s.Current() != nil:
		return i18n.Refuse((*printer).GameEnded, (*printer).AdviseCurrent)
	case s.checkChannel() == nil:
		return i18n.Refuse((*printer).GameEnded, (*printer).AdviseStart)
	default:
		return i18n.Refuse((*printer).GameEnded)
	}
}

// checkFree refuses a new game while another holds the channel.
func (s *Step) checkFree() error {
	switch m := s.Current(); {
	case m == nil:
		return s.checkChannel()
	case m.Phase == Gathering:
		return s.lobbyInTheWay(m)
	default:
		return s.gameInTheWay(m)
	}
}

func (s *Step) lobbyInTheWay(m *Match) error {
	sentences := []i18n.Text{m.named((*printer).BusyLobby, m.Starter), with((*printer).BusyLobbyUntil, markup.When(m.Deadline))}
	if m.person(s.Caller.ID) == nil && len(m.People) < game.MaxSeats {
		sentences = append(sentences, (*printer).AdviseJoin)
	}
	if s.Caller.ID == m.Starter || s.Caller.Moderator && m.person(s.Caller.ID) == nil {
		sentences = append(sentences, (*printer).AdviseQuit)
	}
	return i18n.Refuse(sentences...)
}

func (s *Step) gameInTheWay(m *Match) error {
	view := m.Game.View()
	sentences := []i18n.Text{m.named((*printer).BusyGame, m.Starter)}
	if view.Seats == 0 || seated(view, s.Caller.ID) {
		sentences = append(sentences, (*printer).AdvisePick)
	}
	switch {
	case competing(view, s.Caller.ID):
		sentences = append(sentences, (*printer).AdviseForfeit)
	case s.checkMayQuit(m) == nil:
		sentences = append(sentences, (*printer).AdviseQuit)
	default:
		sentences = append(sentences, with((*printer).AdviseWait, markup.When(m.Active.Add(anyoneMayQuit))))
	}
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
		return i18n.Refuse(m.named((*printer).NotYourTurn, view.Turn))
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
