package daily

import (
	"cmp"
	"time"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/settings"
)

// player is what is kept of a user's daily boards, over all servers.
type player struct {
	Streak streak `cbor:"1,keyasint,omitzero" json:"streak"`
	Shared share  `cbor:"2,keyasint,omitzero" json:"last_shared,omitzero"`
	// Home is the server in which they last asked for the board.
	Home records.GuildID `cbor:"3,keyasint,omitempty" json:"last_server_id,string,omitempty"`

	// The transaction that is changing it.
	id  game.Player
	tx  records.Writer
	now time.Time
}

// streak is a run of finished boards.
type streak struct {
	Last   calendar.Day `cbor:"1,keyasint" json:"last_day,omitzero"`
	Length int          `cbor:"2,keyasint" json:"length"`
	// Until is when the day after Last ends where Last was played. The streak
	// lasts that long even in a time zone whose date has run further ahead.
	Until    time.Time `cbor:"3,keyasint,omitzero" json:"lasts_until,omitzero"`
	Listings []listing `cbor:"4,keyasint,omitempty" json:"counted_in,omitempty"`
}

// listing is a server that has counted a day of the streak.
type listing struct {
	Guild   records.GuildID `cbor:"1,keyasint" json:"server_id,string"`
	Day     calendar.Day    `cbor:"2,keyasint" json:"day"`
	Cleared int             `cbor:"3,keyasint,omitempty" json:"days_reset,omitempty"` // the days of the streak that a reset there took away
}

// share is the latest posting of a result.
type share struct {
	Match   match.ID          `cbor:"1,keyasint" json:"-"`
	Channel records.ChannelID `cbor:"2,keyasint" json:"channel_id,string"`
	At      time.Time         `cbor:"3,keyasint" json:"at"`
}

var players = records.Declare(records.Spec[player]{Name: "daily", Key: "D{user}"})

func changePlayer(w records.Writer, user game.Player, now time.Time, change func(*player) error) error {
	key := records.Key{User: user}
	p, err := players.Hold(w, key)
	if err != nil {
		return err
	}
	p.id, p.tx, p.now = user, w, now
	if err := change(&p); err != nil {
		return err
	}
	return players.Put(w, key, p)
}

// settingsIn gives a server's time zone. Direct messages have none, and borrow
// the player's last server's, or an evening there could skip a day.
func (p *player) settingsIn(guild records.GuildID) (settings.Server, error) {
	return settings.Of(p.tx, cmp.Or(guild, p.Home))
}
