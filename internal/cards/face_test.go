package cards

import "testing"

func TestAPictureIsOneWholeEmoji(t *testing.T) {
	for face, want := range map[Face]bool{
		"🐶": true, "✂️": true, "👍🏽": true, "🇫🇷": true, "🏴󠁧󠁢󠁳󠁣󠁴󠁿": true, "👩🏻‍❤️‍💋‍👨🏿": true,
		"": false, "a": false, "界": false, "🐶🐱": false, "🐶*": false, "🇫🇷🇩🇪": false, "🐶🇫": false,
	} {
		if got := face.Picture(); got != want {
			t.Errorf("%q.Picture() = %v", face, got)
		}
	}
}

func TestShortenCountsCharactersAndItsEllipsis(t *testing.T) {
	for text, want := range map[string]string{"": "", "abc": "abc", "界界界": "界界界", "abcd": "ab…", "界界界界": "界界…"} {
		if got := Shorten(text, 3); got != want {
			t.Errorf("Shorten(%q, 3) = %q, want %q", text, got, want)
		}
	}
}
