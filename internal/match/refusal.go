package match

import (
	"fmt"
	"time"

	"memorybot/game"
	"memorybot/storage"
)

// Cause is why a request was refused. The words are chosen at the edge.
type Cause uint8

// The causes.
const (
	NoGame Cause = iota + 1
	Running
	LobbyOpen
	Ended // a button of a table that is closed, or is elsewhere
	WrongChannel
	NotBegun
	AlreadyBegun
	NotYourTurn
	ComputersTurn
	NotPlaying
	Revealing
	FirstCardUp
	SameCard
	Matched
	NotYoursToQuit
	AlreadySeated
	LobbyFull
	NotYoursToBegin
	TooFewPlayers
	NotInvited
	AlreadyShared
)

// Refusal is a request that changed nothing.
type Refusal struct {
	Cause    Cause
	Who      string // the name of the person in the way
	Card     game.Card
	Until    time.Time
	Channels []storage.ChannelID // where to play instead
}

func (r *Refusal) Error() string { return fmt.Sprintf("refused with cause %d", r.Cause) }

func refuse(cause Cause) (Answer, error) { return Answer{}, &Refusal{Cause: cause} }
