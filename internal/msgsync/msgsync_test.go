package msgsync

import (
	"flag"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"memorybot/internal/discord"
	"memorybot/internal/test/property"
)

const delay = 3 * time.Second

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.checks", "2000")
	m.Run()
}

// dealt is a world in which message 1 is the board.
func dealt() *world {
	w := newWorld()
	w.post(0, 0)
	w.land()
	w.calls = nil
	return w
}

func (w *world) expect(t *testing.T, ids ...discord.MessageID) {
	t.Helper()
	if got := w.standing(); !slices.Equal(got, ids) {
		t.Fatalf("messages %v stand, want %v", got, ids)
	}
}

func (w *world) expectSettledOn(t *testing.T, board discord.MessageID) {
	t.Helper()
	w.settle()
	w.expect(t, board)
	if shows := w.messages[board].revision; shows != w.set.Revision {
		t.Fatalf("the board shows revision %d, want %d", shows, w.set.Revision)
	}
}

func (w *world) expectCalls(t *testing.T, want ...Action) {
	t.Helper()
	if !slices.Equal(w.calls, want) {
		t.Fatalf("calls %v, want %v", w.calls, want)
	}
}

func TestAPressCostsOneCall(t *testing.T) {
	w := dealt()
	for range 3 {
		w.press(0, 1)
	}
	w.settle()
	w.expectCalls(t, Update, Update, Update)
}

func TestTheOldBoardStaysUntilTheNewOneHasLanded(t *testing.T) {
	w := dealt()
	w.post(0, 0)
	w.wait(time.Second)
	if len(w.flights) != 1 {
		t.Fatalf("%d calls are under way, want only the answer", len(w.flights))
	}
	w.land()
	w.expect(t, 2)
}

func TestAPassingRevealLingersFromItsDelivery(t *testing.T) {
	w := dealt()
	w.post(0, delay)
	w.wait(time.Second)
	w.land()
	w.post(0, 0)
	w.land()
	w.wait(delay - time.Millisecond)
	w.land()
	w.expect(t, 2, 3)
	w.wait(time.Millisecond)
	w.land()
	w.expect(t, 3)
}

func TestTheBoardIsRepaintedBeforeTheRevealGoes(t *testing.T) {
	w := dealt()
	w.post(0, delay)
	w.land()
	w.now = w.now.Add(delay)
	w.touch()
	w.settle()
	w.expectCalls(t, Post, Paint, Delete)
	w.expect(t, 1)
}

func TestASecondRevealTurnsTheBoardFaceDown(t *testing.T) {
	w := dealt()
	w.step(0, func() []Job { w.set.Touch(); return []Job{w.set.Post(w.token(), delay, w.now)} })
	if paint := w.flights[1]; paint.Action != Paint || !paint.FaceDown {
		t.Fatalf("got %+v, want the board painted face down", paint.Job)
	}
}

func TestARevealBecomesTheBoardWhenNoOtherCan(t *testing.T) {
	for name, lose := range map[string]func(*world){
		"deleted":       func(w *world) { w.messages[1].deleted = true },
		"token refused": func(w *world) { delete(w.tokens, "token-1") },
	} {
		t.Run(name, func(t *testing.T) {
			w := dealt()
			lose(w)
			w.post(0, delay)
			w.land()
			w.now = w.now.Add(delay)
			w.touch()
			w.settle()
			if m := w.messages[2]; m.deleted || m.revision != w.set.Revision {
				t.Fatalf("the reveal is %+v, want it at revision %d", m, w.set.Revision)
			}
		})
	}
}

func TestAPressOnAMessageBeingDeletedGetsANewOne(t *testing.T) {
	w := dealt()
	w.post(0, 0)
	w.finish(w.flights[0], w.apply(w.flights[0]))
	w.press(0, 1)
	w.settle()
	w.expect(t, 3)
}

func TestFailuresBackOffAndEnd(t *testing.T) {
	w := dealt()
	w.set.Private = true // so that it ends with the token
	w.touch()
	var pauses []time.Duration
	for len(w.flights) > 0 {
		w.finish(w.flights[0], Report{Job: w.flights[0].Job, Verdict: Failed})
		pauses = append(pauses, w.next.Sub(w.now))
		w.wait(w.next.Sub(w.now))
	}
	if !slices.IsSorted(pauses) || pauses[0] != firstRetry || len(pauses) > 15 || !w.next.IsZero() {
		t.Fatalf("paused for %v, and then until %v", pauses, w.next)
	}
}

func TestAStaleBoardThatMayNotBeRepaintedIsDeleted(t *testing.T) {
	w := dealt()
	w.touch()
	w.finish(w.flights[0], Report{Job: w.flights[0].Job, Verdict: ReadOnly})
	w.land()
	w.expect(t)
}

func TestAPaintThatIsHeldIsNoFailureAndKeepsNoRevealUp(t *testing.T) {
	w := dealt()
	w.post(0, delay)
	w.land()
	w.now = w.now.Add(delay)
	w.touch()
	for range 2 * patience {
		w.hold(w.flights[0], time.Minute/2)
		w.land()
		w.expect(t, 1)
		w.wait(time.Minute/2 - time.Millisecond)
		w.expectCalls(t, Post, Delete)
		w.wait(time.Millisecond)
	}
	w.land()
	w.expectCalls(t, Post, Delete, Paint)
}

func TestAnAnnouncementIsPaintedOnceItIsAdoptedAndNeverDeleted(t *testing.T) {
	w := newWorld()
	w.set.Announce()
	w.touch()
	if len(w.flights) > 0 || !w.set.Lacks(1) || dealt().set.Lacks(2) {
		t.Fatalf("an announcement, and only that, must wait for its id: %+v", w.set)
	}
	adopt := func() []Job { w.set.Adopt(1); return nil }
	w.step(0, adopt)
	w.step(0, adopt)
	if paint := w.flights[0]; len(w.flights) != 1 || paint.Action != Paint || paint.Message != 1 || paint.Token != "" {
		t.Fatalf("got %d calls, want one by the channel; the first is %+v", len(w.flights), paint.Job)
	}
	for _, verdict := range []Verdict{ReadOnly, Gone} {
		w.finish(w.flights[0], Report{Job: w.flights[0].Job, Verdict: verdict})
		if len(w.flights) > 0 || w.set.Lacks(1) != (verdict == ReadOnly) {
			t.Fatalf("after verdict %d: %d calls, and %+v", verdict, len(w.flights), w.set)
		}
		w.step(0, adopt)
	}
}

func TestAnUnconfirmedPressIsLocatedOnlyToRenewTheToken(t *testing.T) {
	for age, want := range map[time.Duration][]Action{
		0:         {Update, Paint},
		renewal:   {Update, Locate, Paint},
		tokenLife: {Update, Locate, Paint},
	} {
		w := dealt()
		w.wait(age)
		w.press(0, 1)
		w.hand(w.flights[0])
		w.settle()
		w.expectCalls(t, want...)
	}
}

func TestAFailedRenewalLeavesTheOlderTokenToPaint(t *testing.T) {
	w := dealt()
	w.wait(renewal)
	w.press(0, 1)
	w.hand(w.flights[0])
	w.land()
	w.touch()
	w.finish(w.flights[0], Report{Job: w.flights[0].Job, Verdict: Failed})
	w.wait(firstRetry)
	w.land()
	w.expectCalls(t, Update, Paint)
}

func TestAnUnconfirmedPressMayLandAfterTheHide(t *testing.T) {
	w := dealt()
	w.press(0, 1)
	late := w.flights[0]
	w.hand(late)
	w.flights = nil
	w.touch()
	w.land()
	w.wait(discord.AnswerWindow)
	w.land()
	w.apply(late)
	w.expectSettledOn(t, 1)
}

func TestAStrayWriteIsRepairedThoughAnEarlierOnesReceiptComesLater(t *testing.T) {
	for name, tell := range map[string]func(*world){
		"made without the store": func(w *world) { w.set.Doubt(w.now) },
		"made after its lease": func(w *world) {
			w.set.Settle(Report{Job: Job{Action: Paint, Message: 1}, Verdict: Landed, At: w.now})
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := dealt()
			w.touch()
			paint := w.flights[0]
			paint.report = new(w.apply(paint))
			w.messages[1].revision--
			w.step(1, func() []Job { tell(w); return nil })
			w.expectSettledOn(t, 1)
		})
	}
}

func TestAMessageIsNotDeletedBeforeThePressOnItIsAnswered(t *testing.T) {
	w := dealt()
	w.press(0, 1)
	w.hand(w.flights[0])
	w.flights = nil
	w.post(0, 0)
	w.land()
	w.expect(t, 1, 2)
	w.expectSettledOn(t, 2)
}

func TestADeletedRefusalIsNotTakenForADeletedBoard(t *testing.T) {
	w := dealt()
	w.wait(renewal)
	w.press(0, 1)
	w.refuse(w.flights[0])
	w.messages[2].deleted = true
	w.expectSettledOn(t, 1)
}

func TestAnAnswerThatLandedOnAnotherMessageIsDeleted(t *testing.T) {
	w := dealt()
	w.press(0, 1)
	answer := w.flights[0]
	w.messages[2], w.tokens[answer.Token] = &shown{revision: answer.Revision}, 2
	w.finish(answer, Report{Job: answer.Job, Verdict: Landed, Found: 2})
	w.expectSettledOn(t, 1)
}

// Two processes answer in any order, with or without a receipt, and refuse each
// other's interactions. Calls are held, or fail before or after taking effect, and
// processes die with calls on the wire.
func TestTheChannelAlwaysSettlesOnOneCurrentBoard(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		w := dealt()
		process := rapid.IntRange(0, 1)
		inFlight := func(t *rapid.T) *flight {
			ready := w.ready()
			if len(ready) == 0 {
				t.Skip()
			}
			return rapid.SampledFrom(ready).Draw(t, "call")
		}
		t.Repeat(map[string]func(*rapid.T){
			"type":   func(t *rapid.T) { w.post(process.Draw(t, "process"), 0) },
			"miss":   func(t *rapid.T) { w.post(process.Draw(t, "process"), delay) },
			"change": func(*rapid.T) { w.touch() },
			"press": func(t *rapid.T) {
				w.press(process.Draw(t, "process"), rapid.SampledFrom(w.standing()).Draw(t, "message"))
			},
			"arrive": func(t *rapid.T) {
				if f := inFlight(t); f.report == nil {
					f.report = new(w.apply(f))
				}
			},
			"return": func(t *rapid.T) {
				switch f := inFlight(t); {
				case f.report == nil:
					w.finish(f, Report{Job: f.Job, Verdict: rapid.SampledFrom([]Verdict{Failed, Unsure}).Draw(t, "verdict")})
				case rapid.Bool().Draw(t, "receipt lost"):
					w.finish(f, Report{Job: f.Job, Verdict: Unsure})
				default:
					w.finish(f, *f.report)
				}
			},
			"hold": func(t *rapid.T) {
				if f := inFlight(t); f.Action == Paint && f.report == nil {
					w.hold(f, time.Duration(rapid.IntRange(1, 10).Draw(t, "seconds"))*time.Second)
				}
			},
			"hand over": func(t *rapid.T) {
				if f := inFlight(t); f.answers() && !f.dead {
					w.hand(f)
				}
			},
			"refuse": func(t *rapid.T) {
				if f := inFlight(t); f.answers() && w.tokens[f.Token] == 0 {
					w.refuse(f)
				}
			},
			"kill": func(t *rapid.T) {
				victim, onTheWire := process.Draw(t, "process"), w.ready()
				w.flights = slices.DeleteFunc(w.flights, func(f *flight) bool {
					f.dead = f.dead || f.process == victim
					return f.dead && !slices.Contains(onTheWire, f)
				})
			},
			"wait": func(t *rapid.T) {
				w.now = w.now.Add(time.Duration(rapid.IntRange(1, 1500).Draw(t, "ms")) * time.Millisecond)
				// Discord takes no answer after three seconds, and no request is under way for longer.
				for _, f := range slices.Clone(w.flights) {
					if w.now.Sub(f.began) > discord.AnswerWindow {
						w.finish(f, Report{Job: f.Job, Verdict: Unsure})
					}
				}
				w.step(0, nil)
				w.step(1, nil)
			},
			"": func(t *rapid.T) {
				if len(w.standing()) == 0 {
					t.Fatal("the channel has no board")
				}
			},
		})
		w.touch() // the last reveal ends
		if !w.settle() {
			t.Fatal("the calls never end")
		}
		for id, m := range w.messages {
			if m.refusal && (m.deleted || m.revision != 0) {
				t.Fatalf("the refusal %v was changed: %+v", id, m)
			}
		}
		if left := w.standing(); len(left) != 1 || w.messages[left[0]].revision != w.set.Revision {
			t.Fatalf("messages %v stand; the first shows %d, want one at %d", left, w.messages[left[0]].revision, w.set.Revision)
		}
	})
}
