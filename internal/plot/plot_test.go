package plot

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"pgregory.net/rapid"

	"memorybot/internal/test/property"
)

// draw also saves the picture among the test's artifacts, which -artifacts keeps.
func draw(t *testing.T, p Plot) image.Image {
	t.Helper()
	data, err := p.PNG()
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(t.ArtifactDir(), "plot.png"), data, 0o600); err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// area counts the pixels of a colour between two columns.
func area(picture image.Image, c color.Color, from, to int) (pixels int) {
	for x := from; x < to; x++ {
		for y := range height {
			if color.RGBAModel.Convert(picture.At(x, y)) == color.RGBAModel.Convert(c) {
				pixels++
			}
		}
	}
	return pixels
}

func TestEveryShapeOfDataIsDrawnOpaqueWithDigits(t *testing.T) {
	busy := Plot{Labels: map[int]int{}}
	for day := range 56 {
		busy.Bars, busy.Line = append(busy.Bars, day*37%23*day*90), append(busy.Line, day*11%7*day*70)
		if day%7 == 0 {
			busy.Labels[day] = 1 + (20+day)%31
		}
	}
	for name, p := range map[string]Plot{
		"busy":      busy,
		"quiet":     {Bars: append(make([]int, 54), 3, 1), Line: append(make([]int, 54), 2, 1), Labels: busy.Labels},
		"one game":  {Line: []int{0}, Labels: map[int]int{0: 1}},
		"under par": {Line: []int{11, 4, 7, -1, 0, 3, 2, -2, 0, 1}, Labels: map[int]int{0: 1, 4: 5, 9: 10}},
	} {
		t.Run(name, func(t *testing.T) {
			picture := draw(t, p)
			if !picture.(*image.RGBA).Opaque() {
				t.Error("Discord's background shows through")
			}
			if area(picture, ink, 0, width) == 0 || area(picture, yellow, 0, width) == 0 {
				t.Error("the digits or the line are missing")
			}
		})
	}
}

func TestBarsAreInProportion(t *testing.T) {
	picture := draw(t, Plot{Bars: []int{0, 30, 0, 0, 0, 10, 0, 0}})
	ratio := float64(area(picture, blue, 0, width/2)) / float64(area(picture, blue, width/2, width))
	if !(ratio > 2.8 && ratio < 3.2) {
		t.Errorf("a bar of 30 is %.2f times one of 10", ratio)
	}
}

func TestAFewTicksCoverTheValuesAndZero(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		values := rapid.SliceOf(rapid.IntRange(-20, 5_000_000)).Draw(t, "values")
		ticks := valueTicks(values)
		for _, v := range append(values, 0) {
			if len(ticks) > 7 || float64(v) < ticks[0].Value || float64(v) > ticks[len(ticks)-1].Value {
				t.Fatalf("ticks %v for %d", ticks, v)
			}
		}
	})
}

func BenchmarkPNG(b *testing.B) {
	p := Plot{Bars: make([]int, 56), Line: make([]int, 56)}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := p.PNG(); err != nil {
			b.Fatal(err)
		}
	}
}
