package storage

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/records/kv"
)

// exportVersion rises when a field of the export goes or changes its meaning.
const exportVersion = 1

// Ids are strings in the export, since JavaScript would round them.
type (
	export struct {
		Version  int               `json:"version"`
		User     game.Player       `json:"user_id,string"`
		Servers  []exportGuild     `json:"servers"`
		Rooms    []exportRoom      `json:"games_in_progress"`
		Words    bool              `json:"display_in_words,omitempty"`
		Races    []exportRace      `json:"races,omitempty"`
		Excluded []exportExclusion `json:"excluded_in,omitempty"`
	}
	exportExclusion struct {
		Guild GuildID `json:"server_id,string"`
	}
	exportRoom struct {
		Guild   GuildID   `json:"server_id,string,omitempty"`
		Channel ChannelID `json:"channel_id,string,omitempty"`
		Private bool      `json:"private,omitempty"`
	}
	exportGuild struct {
		Guild    GuildID       `json:"server_id,string,omitempty"`
		Direct   bool          `json:"direct_messages,omitempty"`
		Damaged  bool          `json:"damaged,omitempty"`
		Name     string        `json:"name"`
		Games    int           `json:"games"`
		Wins     int           `json:"wins"`
		Rating   int           `json:"rating,omitempty"`
		Versus   exportTally   `json:"versus"`
		Computer []exportLevel `json:"against_computer,omitempty"`
		Week     string        `json:"week_from,omitempty"`
		Month    string        `json:"month_from,omitempty"`
		Boards   []exportBoard `json:"boards,omitempty"`
		Daily    exportDaily   `json:"daily,omitzero"`
		League   exportLeague  `json:"league,omitzero"`
		Roles    []exportRole  `json:"champion_roles,omitempty"`
		Counted  string        `json:"last_played,omitempty"`
		Earlier  []string      `json:"also_played_on,omitempty"`
		Meetings []time.Time   `json:"recent_opponents_met_at,omitempty"`
		Sent     []time.Time   `json:"invitations_sent_at,omitempty"`
		Received []time.Time   `json:"invitations_received_at,omitempty"`
	}
	exportLevel struct {
		Level string `json:"level"`
		exportTally
	}
	exportTally struct {
		Won  int `json:"won"`
		Drew int `json:"drew"`
		Lost int `json:"lost"`
	}
	exportBoard struct {
		Size        string `json:"size"`
		Points      int    `json:"points"`
		MonthPoints int    `json:"month_points"`
		WeekPoints  int    `json:"week_points"`
		MonthBefore int    `json:"month_before_points,omitempty"`
		WeekBefore  int    `json:"week_before_points,omitempty"`
		Finished    int    `json:"solo_finished"`
		Abandoned   int    `json:"solo_abandoned"`
		Best        *int   `json:"best_over_par,omitempty"`
		Recent      []int  `json:"recent_over_par,omitempty"`
	}
	exportDaily struct {
		Played     int    `json:"played"`
		Day        string `json:"last_day"`
		OverPar    int    `json:"last_over_par"`
		Streak     int    `json:"last_streak"`
		BestStreak int    `json:"best_streak"`

		Finished  time.Time  `json:"last_finished_at,omitzero"`
		Late      bool       `json:"last_was_late,omitempty"`
		DayBefore *exportDay `json:"day_before,omitempty"`
	}
	exportDay struct {
		OverPar  int       `json:"over_par"`
		Finished time.Time `json:"finished_at,omitzero"`
	}
	exportLeague struct {
		Points int          `json:"points"`
		Weeks  exportSeries `json:"weeks"`
		Months exportSeries `json:"months"`
	}
	exportSeries struct {
		Titles  int            `json:"titles_before_these"`
		Seasons []exportSeason `json:"latest"`
	}
	exportSeason struct {
		From     string    `json:"from"`
		Points   int       `json:"points"`
		Finished time.Time `json:"last_finished_at,omitzero"`
	}
)

// Export returns what is stored about a user, as an indented JSON object with
// a "version". It names nobody else, and of rooms tells only where they are.
func (s *Store) Export(ctx context.Context, user game.Player) (json.RawMessage, error) {
	return view(ctx, s, func(r kv.Reader) (json.RawMessage, error) {
		out := export{Version: exportVersion, User: user, Servers: []exportGuild{}, Rooms: []exportRoom{}}
		guilds, err := guildsOf(r, user)
		if err != nil {
			return nil, err
		}
		for _, guild := range guilds {
			record, found, err := load[playerRecord](r, playerKey(guild, user))
			if err != nil {
				return nil, err
			}
			server := record.export()
			server.Guild, server.Direct, server.Damaged = guild, guild == 0, found == damaged
			if err := server.addContacts(r, user); err != nil {
				return nil, err
			}
			if server.Roles, err = rolesOf(r, guild, user); err != nil {
				return nil, err
			}
			out.Servers = append(out.Servers, server)
		}
		rooms, err := roomsOf(r, user)
		if err != nil {
			return nil, err
		}
		for _, id := range rooms {
			out.Rooms = append(out.Rooms, exportRoom{id.Guild, id.Channel, id.Owner != 0})
		}
		if out.Races, err = exportRaces(r, user); err != nil {
			return nil, err
		}
		out.Excluded, err = scanKeys(r, space(spaceExcludedIn).user(user).everything(), func(k key) exportExclusion {
			return exportExclusion{GuildID(k.fromEnd(1))}
		})
		if err != nil {
			return nil, err
		}
		preferences, err := loadPreferences(r, user)
		if err != nil {
			return nil, err
		}
		out.Words = preferences.Words
		return json.MarshalIndent(out, "", "  ")
	})
}

func (p *playerRecord) export() exportGuild {
	out := exportGuild{Name: p.Name, Games: p.Games, Wins: p.Wins, Versus: exportTally(p.Versus)}
	if p.Versus != (tallyRecord{}) {
		out.Rating = p.rating()
	}
	if p.Week != 0 {
		out.Week, out.Month = p.Week.String(), p.Month.String()
	}
	if d := p.Daily; d.Played > 0 {
		out.Daily = exportDaily{d.Played, d.Day.String(), d.OverPar, d.Streak, d.BestStreak, d.Finished.time(), d.Late, nil}
		if before := d.DayBefore; before != nil {
			out.Daily.DayBefore = &exportDay{before.OverPar, before.Finished.time()}
		}
	}
	if l := p.League; l.Points > 0 {
		out.League = exportLeague{l.Points, l.Weeks.export(), l.Months.export()}
	}
	if p.Counted != 0 {
		out.Counted = p.Counted.String()
	}
	for day, bits := p.Counted-1, p.CountedBefore; bits != 0; day, bits = day-1, bits>>1 {
		if bits&1 != 0 {
			out.Earlier = append(out.Earlier, day.String())
		}
	}
	for _, level := range slices.Sorted(maps.Keys(p.Computer)) {
		out.Computer = append(out.Computer, exportLevel{level.String(), exportTally(p.Computer[level])})
	}
	for _, b := range p.Boards {
		board := exportBoard{"all", b.Points, b.MonthPoints, b.WeekPoints, b.MonthBeforePoints, b.WeekBeforePoints, b.Finished, b.Abandoned, nil, b.Recent}
		if b.Size != allSizes {
			board.Size = b.Size.size().String()
		}
		if b.Finished > 0 {
			board.Best = &b.Best
		}
		out.Boards = append(out.Boards, board)
	}
	return out
}

func (s seriesRecord) export() exportSeries {
	out := exportSeries{Titles: s.Titles}
	for _, season := range []seasonRecord{s.Earlier, s.Latest} {
		if season.Points > 0 {
			out.Seasons = append(out.Seasons, exportSeason{season.From.String(), season.Points, season.Finished.time()})
		}
	}
	return out
}

func (e *exportGuild) addContacts(r kv.Reader, user game.Player) error {
	contacts, err := contactsIn(r, e.Guild, user)
	if err != nil {
		return err
	}
	add := func(times *[]time.Time, instants ...instant) {
		for _, at := range instants {
			if at != 0 {
				*times = append(*times, at.time().Truncate(time.Second))
			}
		}
		slices.SortFunc(*times, time.Time.Compare)
	}
	records, err := loadContacts(r, contacts)
	for i, record := range records {
		sent, received := record.LowInvited, record.HighInvited
		if user != contacts[i].low {
			sent, received = received, sent
		}
		add(&e.Meetings, record.Meetings...)
		add(&e.Sent, sent)
		add(&e.Received, received)
	}
	return err
}
