// Package plot draws whole numbers as a small PNG. A plot holds only digits:
// its words belong in the message, where they can be translated and read aloud.
package plot

import (
	"bytes"
	"slices"
	"strconv"
	"sync"

	"github.com/go-analyze/charts/chartdraw"
	"github.com/go-analyze/charts/chartdraw/drawing"
)

// Plot is one or two series over the same steps, such as days. Either may be
// left out. They differ in shape as well as colour.
type Plot struct {
	Bars   []int       // blue
	Line   []int       // yellow, with a dot at each step
	Labels map[int]int // the number written under a step, by its index
}

// A phone shows the picture at about 0.4 of this size, and so digits at 14 px.
const (
	width, height = 720, 400
	fontPixels    = 34
)

// The picture brings its own background, since no colour of text is readable
// on both of Discord's.
var (
	background = drawing.Color{R: 0x23, G: 0x25, B: 0x2b, A: 0xff}
	grid       = drawing.Color{R: 0x4e, G: 0x52, B: 0x5c, A: 0xff}
	ink        = drawing.Color{R: 0xf2, G: 0xf3, B: 0xf5, A: 0xff}
	blue       = drawing.Color{R: 0x3f, G: 0x8f, B: 0xdc, A: 0xff}
	yellow     = drawing.Color{R: 0xfd, G: 0xcb, B: 0x58, A: 0xff}
)

// oneAtATime keeps a burst of plots from taking every core, so that no move waits for one.
var oneAtATime sync.Mutex

// PNG draws the plot. It fails if there is no series.
func (p Plot) PNG() ([]byte, error) {
	oneAtATime.Lock()
	defer oneAtATime.Unlock()
	steps := max(len(p.Bars), len(p.Line))
	axis := chartdraw.Style{StrokeColor: grid, StrokeWidth: 2, FontStyle: chartdraw.FontStyle{FontSize: fontPixels, FontColor: ink}}
	rule := chartdraw.Style{StrokeColor: grid, StrokeWidth: 2}
	chart := chartdraw.Chart{
		Width: width, Height: height, DPI: 72, // a point is a pixel
		Background:     chartdraw.Style{FillColor: background, StrokeColor: background, Padding: chartdraw.Box{Top: 30, Left: 24, Right: 20, Bottom: 16}},
		Canvas:         chartdraw.Style{FillColor: background, StrokeColor: background},
		XAxis:          chartdraw.XAxis{Style: axis, Ticks: p.stepTicks(steps), GridMajorStyle: chartdraw.Hidden(), GridMinorStyle: chartdraw.Hidden()},
		YAxis:          chartdraw.YAxis{Style: axis, Ticks: valueTicks(slices.Concat(p.Bars, p.Line)), GridMajorStyle: rule, GridMinorStyle: rule},
		YAxisSecondary: chartdraw.YAxis{Style: chartdraw.Hidden()},
	}
	if len(p.Bars) > 0 {
		gaps := chartdraw.Style{FillColor: blue, StrokeColor: background, StrokeWidth: 2}
		chart.Series = append(chart.Series, chartdraw.HistogramSeries{Style: gaps, InnerSeries: series(p.Bars)})
	}
	if len(p.Line) > 0 {
		line := series(p.Line)
		line.Style = chartdraw.Style{StrokeColor: yellow, StrokeWidth: 4, DotColor: yellow, DotWidth: min(8, 200/float64(steps))}
		chart.Series = append(chart.Series, line)
	}
	var png bytes.Buffer
	err := chart.Render(chartdraw.PNG, &png)
	return png.Bytes(), err
}

func series(values []int) (s chartdraw.ContinuousSeries) {
	for i, v := range values {
		s.XValues, s.YValues = append(s.XValues, float64(i)), append(s.YValues, float64(v))
	}
	return s
}

// stepTicks ends with a blank tick on each side, which leaves room for a bar.
func (p Plot) stepTicks(steps int) []chartdraw.Tick {
	ticks := []chartdraw.Tick{{Value: -0.5}}
	for i := range steps {
		if label, ok := p.Labels[i]; ok {
			ticks = append(ticks, chartdraw.Tick{Value: float64(i), Label: strconv.Itoa(label)})
		}
	}
	return append(ticks, chartdraw.Tick{Value: float64(steps) - 0.5})
}

// valueTicks covers the values and zero with a few round, whole numbers. The
// library's own ticks would have fractions.
func valueTicks(values []int) (ticks []chartdraw.Tick) {
	low, high := 0, 2
	for _, v := range values {
		low, high = min(low, v), max(high, v)
	}
	step := roundStep(high - low)
	for v := (low - step + 1) / step * step; v < high+step; v += step {
		ticks = append(ticks, chartdraw.Tick{Value: float64(v), Label: strconv.Itoa(v)})
	}
	return ticks
}

// roundStep is the least of 1, 2, 5, 10, 20 and so on that covers a span in five.
func roundStep(span int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if 5*step >= span {
				return step
			}
		}
	}
}
