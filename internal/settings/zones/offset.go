package zones

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var offsetPattern = regexp.MustCompile(`^(?:utc|gmt)?([-+−–])(\d{1,2}?)(?:[:.,h]?([0-5]\d)|([.,]5))?$`)

// partHours are the places that keep an offset of part of an hour all year.
var partHours = map[time.Duration]string{
	-9*time.Hour - 30*time.Minute: "Pacific/Marquesas",
	3*time.Hour + 30*time.Minute:  "Asia/Tehran",
	4*time.Hour + 30*time.Minute:  "Asia/Kabul",
	5*time.Hour + 30*time.Minute:  "Asia/Kolkata",
	5*time.Hour + 45*time.Minute:  "Asia/Kathmandu",
	6*time.Hour + 30*time.Minute:  "Asia/Yangon",
	8*time.Hour + 45*time.Minute:  "Australia/Eucla",
	9*time.Hour + 30*time.Minute:  "Australia/Darwin",
}

// abbreviations lead to places, because whoever types EST expects summer time
// too, and IANA's zone of that name has none.
var abbreviations = func() map[string][]string {
	all := map[string][]string{}
	for _, row := range [][2]string{
		{"America/New_York", "est edt et eastern"},
		{"America/Chicago", "cst cdt ct central"},
		{"America/Denver", "mst mdt mt mountain"},
		{"America/Los_Angeles", "pst pdt pt"},
		{"America/Anchorage", "akst akdt"},
		{"America/Sao_Paulo", "brt"},
		{"Europe/London", "bst"},
		{"Europe/Berlin", "cest mez mesz"},
		{"Europe/Athens", "eest"},
		{"Europe/Moscow", "msk"},
		{"Asia/Kolkata", "ist"},
		{"Europe/Dublin", "ist"},
		{"Asia/Jerusalem", "ist"},
		{"Asia/Shanghai", "cst"},
		{"Asia/Jakarta", "wib"},
		{"Asia/Singapore", "sgt"},
		{"Asia/Tokyo", "jst"},
		{"Asia/Seoul", "kst"},
		{"Australia/Perth", "awst"},
		{"Australia/Sydney", "aest aedt"},
		{"Australia/Brisbane", "aest"},
		{"Pacific/Auckland", "nzst nzdt"},
	} {
		for short := range strings.FieldsSeq(row[1]) {
			all[short] = append(all[short], row[0])
		}
	}
	return all
}()

// parseOffset reads GMT+2, UTC-03:00, +0530 and UTC+5.5 as time ahead of UTC.
func parseOffset(typed string) (time.Duration, bool) {
	parts := offsetPattern.FindStringSubmatch(strings.ReplaceAll(fold(typed), "_", ""))
	if parts == nil {
		return 0, false
	}
	hours, _ := strconv.Atoi(parts[2])
	minutes, _ := strconv.Atoi(parts[3])
	if parts[4] != "" {
		minutes = 30
	}
	offset := time.Duration(60*hours+minutes) * time.Minute
	if parts[1] != "+" {
		offset = -offset
	}
	return offset, true
}

// zoneAt returns a zone that has the offset all year, if there is one.
func zoneAt(offset time.Duration) (string, bool) {
	switch hours := int(offset / time.Hour); {
	case offset == 0:
		return "UTC", true
	case offset%time.Hour == 0 && hours >= -12 && hours <= 14:
		return fmt.Sprintf("Etc/GMT%+d", -hours), true
	}
	name, known := partHours[offset]
	return name, known
}

// placesAt lists the places that have the offset now.
func placesAt(offset time.Duration, now time.Time) []string {
	var places []string
	for name := range strings.FieldsSeq(names) {
		zone := locations()[name]
		if zone == nil || !strings.Contains(name, "/") || strings.HasPrefix(name, "Etc/") {
			continue
		}
		if _, seconds := now.In(zone).Zone(); seconds == int(offset.Seconds()) {
			places = append(places, name)
		}
	}
	return places
}

var shortOffset = strings.NewReplacer("Z", "", "+0", "+", "-0", "-", ":00", "")

func showOffset(t time.Time) string { return "UTC" + shortOffset.Replace(t.Format("Z07:00")) }
