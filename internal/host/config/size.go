package config

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
)

// size needs a unit, since a bare 500 is not meant as bytes. Three digits after
// a comma could be thousands or decimals, so those are not read.
var size = regexp.MustCompile(`^(\d+(?:\.\d+|,\d\d?)?) *(?:([kmgt]i?)b?|(?:(k)ilo|(m)ega|(g)iga|(t)era)bytes?)$`)

func parseSize(text string) (int64, error) {
	if parts := size.FindStringSubmatch(strings.ToLower(text)); parts != nil {
		bytes, err := humanize.ParseBytes(strings.Replace(strings.Join(parts[1:], ""), ",", ".", 1))
		if err == nil && bytes > 0 && bytes <= math.MaxInt64 {
			return int64(bytes), nil
		}
	}
	return 0, fmt.Errorf("%s is not a size: write a number above 0 and kB, MB, GB or TB, such as 500MB or 1.5GB", quote(text))
}

// showSize does not round, so that what it prints reads back the same.
func showSize(bytes int64) string {
	number, unit := float64(bytes)/1000, 0
	for scale := 1e6; float64(bytes) >= scale && unit < 3; scale *= 1000 {
		number, unit = float64(bytes)/scale, unit+1
	}
	return strconv.FormatFloat(number, 'f', -1, 64) + "kMGT"[unit:unit+1] + "B"
}
