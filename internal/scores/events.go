package scores

import (
	"cmp"
	"maps"
	"slices"

	"memorybot/internal/calendar"
	"memorybot/internal/records"
)

// winsKept bounds the wins that a player's record holds for the recap.
const winsKept = 20

// eventRecord is what a player has scored at a server's events.
type eventRecord struct {
	Points int            `cbor:"1,keyasint,omitempty" json:"points,omitzero"`
	Weeks  []periodRecord `cbor:"2,keyasint,omitempty" json:"weeks,omitzero"`  // the last two with any points
	Months []periodRecord `cbor:"3,keyasint,omitempty" json:"months,omitzero"` // likewise
	Won    []Event        `cbor:"4,keyasint,omitempty" json:"won_lately,omitzero"`
}

type periodRecord struct {
	From   calendar.Day `cbor:"1,keyasint" json:"from"`
	Points int          `cbor:"2,keyasint" json:"points"`
}

// Event is one evening of an event, and the day on which it ended.
type Event struct {
	Name string       `cbor:"1,keyasint" json:"name"`
	Day  calendar.Day `cbor:"2,keyasint" json:"day"`
}

// Placing is a change to what a person's final place at an event scores.
type Placing struct {
	Person
	Gain    int // negative if they have since lost a place
	Won     bool
	Deposed bool // they had been given the win before
}

// RecordEvent counts some of an event's final places. It is meant for up to a [records.Batch] of them.
func RecordEvent(w records.Writer, guild records.GuildID, event Event, placings []Placing) error {
	people := make([]Person, len(placings))
	for i, placing := range placings {
		people[i] = placing.Person
	}
	return changePlayers(w, guild, people, func(players []player) error {
		for i, placing := range placings {
			players[i].Events.add(event, placing)
		}
		return nil
	})
}

func (e *eventRecord) add(event Event, placing Placing) {
	e.Points = max(0, e.Points+placing.Gain) // they may have been reset meanwhile
	e.Weeks = addToPeriod(e.Weeks, event.Day.WeekStart(), placing.Gain)
	e.Months = addToPeriod(e.Months, event.Day.MonthStart(), placing.Gain)
	e.Won = slices.DeleteFunc(e.Won, func(won Event) bool { return won == event && (placing.Won || placing.Deposed) || won.Day < event.Day-1 })
	if placing.Won {
		e.Won = keepLast(append(e.Won, event), winsKept)
	}
}

func addToPeriod(periods []periodRecord, from calendar.Day, gain int) []periodRecord {
	i, found := slices.BinarySearchFunc(periods, from, func(p periodRecord, from calendar.Day) int { return cmp.Compare(p.From, from) })
	if !found {
		periods = slices.Insert(periods, i, periodRecord{From: from})
	}
	periods[i].Points = max(0, periods[i].Points+gain)
	return keepLast(periods, 2)
}

// list passes on each table that the record may belong on.
func (e *eventRecord) list(list func(when bool, t table, score int)) {
	list(e.Points > 0, table{measure: measureEvents}, e.Points)
	for _, week := range e.Weeks {
		list(week.Points > 0, table{measure: measureWeekEvents, from: week.From}, week.Points)
	}
	for _, month := range e.Months {
		list(month.Points > 0, table{measure: measureMonthEvents, from: month.From}, month.Points)
	}
	for i, won := range e.Won {
		first := !slices.ContainsFunc(e.Won[:i], func(other Event) bool { return other.Day == won.Day })
		list(first, table{measure: measureEventWon, from: won.Day}, 1)
	}
}

// EventWinners are those who came first at an event.
type EventWinners struct {
	Name  string
	First []Person
}

// loadEventWinners lists the events that ended on a day, by name.
func loadEventWinners(r records.Reader, guild records.GuildID, day calendar.Day) (events []EventWinners, err error) {
	listed, err := tablesOf(guild).Top(r, table{measure: measureEventWon, from: day}.name(), winsKept)
	if err != nil || len(listed) == 0 {
		return nil, err
	}
	players, err := loadPlayers(r, guild, usersOf(listed)...)
	byName := map[string][]Person{}
	for _, p := range players {
		for _, won := range p.Events.Won {
			if won.Day == day {
				byName[won.Name] = append(byName[won.Name], Person{p.id, p.Name})
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		events = append(events, EventWinners{name, byName[name]})
	}
	return events, err
}
