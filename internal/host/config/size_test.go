package config

import "testing"

func TestSizesAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]int64{
		"2GB": 2e9, "2 gb": 2e9, "2G": 2e9, "1.5 GB": 15e8, "1,5GB": 15e8, "500mb": 5e8, "1234 MB": 1234e6,
		"2GiB": 2 << 30, "512Mi": 512 << 20, "3 gigabytes": 3e9, "10kB": 1e4, "1TB": 1e12,
	} {
		got := mustLoad(t, "", "MEMORY_DECK_STORAGE="+text).DeckStorage
		if again, err := parseSize(showSize(got)); got != want || again != want {
			t.Errorf("%s is %d, printed as %s, which is %d (%v); want %d", text, got, showSize(got), again, err, want)
		}
	}
	for _, text := range []string{"500", "0GB", "-1GB", "1,000MB", "much", "2 GB each", "99999999TB"} {
		_, err := Load("", ReadEnv([]string{"MEMORY_DECK_STORAGE=" + text}, ""))
		wantError(t, err, "is not a size")
	}
}
