// Package scoresheet writes a server's scores as CSV or JSON, a player at a time.
package scoresheet

import (
	"bufio"
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/spreadsheet"
)

// Format is a kind of file.
type Format string

// The formats, which have the same columns.
const (
	CSV  Format = "csv"
	JSON Format = "json"
)

// A walk hands visit each player in turn.
type walk func(visit func(scores.Scores) error) error

// Write writes every player of a server. After an error, w may hold some of them.
func Write(ctx context.Context, w io.Writer, db records.DB, guild records.GuildID, format Format, now time.Time) error {
	each := func(visit func(scores.Scores) error) error { return scores.Each(ctx, db, guild, now, visit) }
	switch format {
	case CSV:
		return writeCSV(w, each)
	case JSON:
		return writeJSON(w, each)
	default:
		return fmt.Errorf("there is no format %q; use csv or json", format)
	}
}

func writeCSV(w io.Writer, each walk) error {
	out := csv.NewWriter(w)
	row := make([]string, len(columns))
	for i, c := range columns {
		row[i] = c.name
	}
	if err := out.Write(row); err != nil {
		return err
	}
	err := each(func(s scores.Scores) error {
		for i, c := range columns {
			row[i] = c.cell(&s).csv
		}
		return out.Write(row)
	})
	if err != nil {
		return err
	}
	out.Flush()
	return out.Error()
}

// writeJSON writes an array with one player on each line.
func writeJSON(w io.Writer, each walk) error {
	out := bufio.NewWriter(w)
	line, separator := []byte("["), "\n"
	err := each(func(s scores.Scores) error {
		line = append(line, separator...)
		before := "{"
		for _, c := range columns {
			line = fmt.Appendf(line, "%s%q:%s", before, c.name, c.cell(&s).json)
			before = ","
		}
		_, err := out.Write(append(line, '}'))
		line, separator = line[:0], ",\n"
		return err
	})
	if err != nil {
		return err
	}
	if _, err := out.Write(append(line, "\n]\n"...)); err != nil {
		return err
	}
	return out.Flush()
}

// A cell is one value, as each format writes it.
type cell struct{ csv, json string }

var blank = cell{"", "null"}

func plain[T int | bool | float64](value T) cell {
	written := fmt.Sprint(value)
	return cell{written, written}
}

// text is a user's own words. In CSV, an apostrophe keeps them text.
func text(s string) cell {
	quoted, _ := json.Marshal(s) // a string always encodes
	return cell{spreadsheet.Text(s), string(quoted)}
}
