package spreadsheet_test

import (
	"testing"

	"memorybot/internal/spreadsheet"
)

func TestACellStaysText(t *testing.T) {
	for text, want := range map[string]string{
		"": "", "Zoë": "Zoë", "犬": "犬", "🐱 cat": "🐱 cat", "a-b=c": "a-b=c", "true love": "true love", "a; b": "a; b",
		"=1+1": "'=1+1", "+1": "'+1", "-ing": "'-ing", "@SUM(A1)": "'@SUM(A1)", " =1": "' =1", "＝1": "'＝1",
		"007": "'007", "1/2": "'1/2", "TRUE": "'TRUE", "'a": "''a", "\t=1": "'\t'=1", "a;=1+1": "a;'=1+1", `a; "@b`: `a;' "@b`, "a\n-b": "a\n'-b",
	} {
		if got := spreadsheet.Text(text); got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}
