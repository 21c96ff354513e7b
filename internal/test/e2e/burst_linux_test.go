package e2e

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"flag"
	"fmt"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/prometheus/procfs"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/clock"
	"memorybot/internal/deck"
	"memorybot/internal/fakediscord"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/scores"
	"memorybot/internal/test/deckfiles"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
	"memorybot/storage"
)

var (
	burstPlayers = flag.Int("burst.players", 0, "measure each burst by itself, with so many players in the large server")
	burstPupils  = flag.Int("burst.pupils", 0, "measure practice and reports by themselves, with so many who have seen all 5,000 pairs")
	burstProgram = flag.String("burst.program", "", "run this in place of the bot, such as a script that caps its memory")
)

// A burst sends costly requests, and returns without waiting for their answers.
type burst func(large *party, others []*party) []*fakediscord.Interaction

// wideDecks are files of 1 MB that have far more parts than pairs.
var wideDecks = []string{
	"a" + strings.Repeat(",", 1_000_000),
	strings.ReplaceAll(wordPairs(4900, ""), "\t", strings.Repeat(",", 190)),
	strings.ReplaceAll(strings.ReplaceAll(wordPairs(4900, ""), "\t", ","), "\n", strings.Repeat(",", 190)+"\n"),
	strings.Repeat("a"+strings.Repeat("\ta", 49)+"\n", 10_000),
	strings.Repeat("\"\n\",", 250_000),
	"#columns:" + strings.Repeat("\t", 1_000_000) + "\na\tb",
	"#html:true\na\t<b" + strings.Repeat(" c", 500_000) + ">",
	"a = " + strings.Repeat("b ", 500_000),
}

func uploadDecks(_ *party, others []*party) (sent []*fakediscord.Interaction) {
	for _, content := range append(slices.Clone(wideDecks), largeDeck) {
		for n, server := range others {
			sent = append(sent, server.upload(fmt.Sprint("deck", n), content))
		}
	}
	return sent
}

func longestDeck() string {
	var text strings.Builder
	for i := range deck.MaxPairs {
		fmt.Fprintf(&text, "%05[1]d%[2]s\t%[2]s%05[1]d\n", i, strings.Repeat("語", 95))
	}
	return text.String()
}

// largestFiles are at the limits: of a file's size, of what it unpacks to, and of its pairs.
func largestFiles(t *testing.T) []string {
	var wide strings.Builder
	var notes []deckfiles.Note
	for i := range deck.MaxPairs {
		fmt.Fprintf(&wide, "%s\n", strings.Repeat(fmt.Sprintf("%05d%s,", i, strings.Repeat("ü", 44)), 11))
		notes = append(notes, deckfiles.Note{Deck: "All", Names: "Front\tBack", Fields: fmt.Sprintf("a%d\t<b title=%s>b%[1]d</b>", i, strings.Repeat("x", 3500))})
	}
	book := deckfiles.Workbook(t, nil, deckfiles.Sheet{Name: "A", Cells: strings.ReplaceAll(wide.String(), ",", "\t")})
	parts := deckfiles.Unzip(t, deckfiles.Workbook(t, nil, deckfiles.Sheet{Name: "A", Cells: longestDeck()}))
	parts["xl/media/image1.png"] = strings.Repeat("x", 80<<20)
	return []string{wide.String(), longestDeck(), book, deckfiles.Zip(t, parts), deckfiles.Package(t, notes...)}
}

func uploadLargest(files []string) burst {
	return func(_ *party, others []*party) (sent []*fakediscord.Interaction) {
		for n, server := range others {
			sent = append(sent, server.upload("largest", files[n%len(files)]))
		}
		return sent
	}
}

// saveAndExport sees each file through, one after another.
func saveAndExport(files []string) burst {
	return func(large *party, _ []*party) []*fakediscord.Interaction {
		for _, file := range files {
			server := large.inNewServer()
			m := server.privately(server.upload("largest", file))
			if offers(m, "Save") {
				m = server.press(m.User, m, "Save")
			}
			server.says(m, "20000 pairs", "Added")
			server.exportDeck("largest")
		}
		return nil
	}
}

func exportScores(large *party, _ []*party) (sent []*fakediscord.Interaction) {
	for range 30 {
		sent = append(sent, large.admin().Type(large.here, "/memory-admin export"))
		time.Sleep(time.Second / 9)
	}
	return sent
}

func drawPlots(large *party, others []*party) (sent []*fakediscord.Interaction) {
	for n := range 300 {
		sent = append(sent, large.Member("Fan").Command(others[n%len(others)].here, "memory stats", fakediscord.Args{"player": large.ann.Mention()}))
	}
	return sent
}

func dealLargeDecks(large *party, _ []*party) (sent []*fakediscord.Interaction) {
	for range 300 {
		sent = append(sent, large.Member("Pupil").Type(large.Channel(), "/memory start deck:large"))
	}
	return sent
}

// practiseAtOnce has each pupil ask for a board, which reads the whole deck and all their progress.
func practiseAtOnce(name string, pupils []*fakediscord.User) burst {
	return func(large *party, _ []*party) (sent []*fakediscord.Interaction) {
		for _, pupil := range pupils {
			sent = append(sent, pupil.Type(large.here, "/memory practice deck:"+name))
		}
		return sent
	}
}

func askForReports(large *party, _ []*party) (sent []*fakediscord.Interaction) {
	for range 3 {
		sent = append(sent, large.admin().Type(large.here, "/memory-admin deck report name:large"))
	}
	return sent
}

func resetScores(large *party, _ []*party) []*fakediscord.Interaction {
	admin := large.admin()
	question := large.ask(admin, "/memory-admin reset")
	time.Sleep(2 * time.Second)
	return []*fakediscord.Interaction{admin.Press(question, "Yes, reset")}
}

func allAtOnce(large *party, others []*party) []*fakediscord.Interaction {
	return slices.Concat(uploadDecks(large, others), drawPlots(large, others), dealLargeDecks(large, others), exportScores(large, others))
}

func TestBurstsOfCostlyWorkTakeLittleMemoryAndStopNoGame(t *testing.T) {
	if info, _ := debug.ReadBuildInfo(); slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the race detector multiplies the memory")
	}
	p := partyOf(t, rig.New(t, rig.Options{Process: true, Program: *burstProgram, Database: filepath.Join(t.TempDir(), "memory.db")}))
	others := make([]*party, 10)
	for n := range others {
		others[n] = p.inNewServer()
	}
	p.storeCrowd(max(*burstPlayers, 2000), others)
	pupils := p.storeClass(max(*burstPupils, 20))
	p.Bot = p.Launch()
	p.addDeck("large", largeDeck)
	p.report("name:large", "front1x", fmt.Sprintf("· %d×", len(pupils))) // the bot can read what was stored
	if *burstPupils > 0 {
		p.addDeck("largest", longestDeck())
	}
	measure := func(name string, send burst) {
		t.Run(name, func(t *testing.T) {
			p := p.during(t)
			p.Restart()
			p.endure(func() []*fakediscord.Interaction { return send(p, others) })
		})
	}
	if *burstPlayers+*burstPupils > 0 {
		measure("idle", func(*party, []*party) []*fakediscord.Interaction { time.Sleep(3 * time.Second); return nil })
	}
	if *burstPupils > 0 {
		measure("class", practiseAtOnce("large", pupils[:min(len(pupils), 30)]))
		measure("school", practiseAtOnce("large", pupils))
		measure("reports", askForReports)
		measure("class at the largest deck", practiseAtOnce("largest", pupils[:min(len(pupils), 30)]))
	}
	if *burstPlayers > 0 {
		measure("decks", uploadDecks)
		files := largestFiles(t)
		measure("largest", uploadLargest(files))
		measure("saved", saveAndExport(files))
		measure("everything", func(large *party, others []*party) []*fakediscord.Interaction {
			return append(uploadLargest(files)(large, others[:2]), allAtOnce(large, others)...)
		})
		measure("exports", exportScores)
		measure("plots", drawPlots)
		measure("deals", dealLargeDecks)
	}
	measure("all", func(large *party, others []*party) []*fakediscord.Interaction {
		return slices.Concat(askForReports(large, others), practiseAtOnce("large", pupils)(large, others), allAtOnce(large, others))
	})
	if *burstPlayers > 0 {
		measure("reset", resetScores)
	}
}

// storeCrowd fills the party's server with players, and gives Ann something to plot in the others.
func (p *party) storeCrowd(players int, others []*party) {
	ctx, size := p.t.Context(), game.Size{Rows: 4, Cols: 4}
	store, err := storage.Open(ctx, p.Options.Database, storage.Options{})
	p.must(err)
	for first := 0; first < players; first += 100 {
		p.must(store.Update(ctx, storage.RoomID{Guild: p.guild()}, func(tx *storage.Tx) (err error) {
			for n := first; n < first+100 && err == nil; n++ {
				who := storage.Person{ID: game.Player(1e17 + n), Name: fmt.Sprint("Player number ", n)}
				err = tx.AddPoint(p.room().Guild, who, size, time.Now())
			}
			return err
		}))
	}
	for _, server := range others {
		p.must(match.Update(ctx, store.Records(), server.room(), func(w records.Writer) error {
			return scores.RecordSolo(w, server.guild(), person(p.ann), scores.Solo{Size: size, Turns: 15, Par: 12})
		}))
	}
	p.must(store.Close())
}

// storeClass stores the progress of pupils who have seen all of the deck "large", and missed every other pair today.
// It writes the records as package practice does, since millions of presses would take hours.
func (p *party) storeClass(size int) (pupils []*fakediscord.User) {
	today, name := calendar.DayOf(time.Now().UTC()), sha256.Sum256([]byte("large"))
	var pages [128]records.Bytes
	for i, entry := range deck.Parse(largeDeck) {
		page, missed := &pages[entry.ID()%128], byte(i%2)
		*page, _ = binary.Append(*page, binary.BigEndian, struct {
			ID                    deck.PairID
			Stability, Difficulty float32
			Last                  uint16
			Misses, Outcome       byte
		}{entry.ID(), 10 - 9*float32(missed), 5, uint16(today), missed, missed})
	}
	store, err := storage.Open(p.t.Context(), p.Options.Database, storage.Options{})
	p.must(err)
	for range size {
		pupil := p.Member("Pupil")
		key := slices.Concat(binary.BigEndian.AppendUint64(nil, uint64(p.guild())), name[:records.HashSize], binary.BigEndian.AppendUint64(nil, uint64(pupil.ID)))
		p.must(match.Update(p.t.Context(), store.Records(), p.room(), func(w records.Writer) error {
			err := putOwned(w, pupil, append([]byte("L"), key...), map[int]any{1: "large", 2: "Pupil", 3: int(today)})
			for i, page := range pages {
				err = cmp.Or(err, putOwned(w, pupil, binary.BigEndian.AppendUint64(append([]byte("P"), key...), uint64(i)), page))
			}
			return err
		}))
		pupils = append(pupils, pupil)
	}
	p.must(store.Close())
	return pupils
}

func putOwned[V any](w records.Writer, owner *fakediscord.User, key []byte, value V) error {
	entry := records.OwnerEntry(game.Player(owner.ID), key)
	w.Put(entry, kv.Seal(entry, nil))
	encoded, err := records.Encode(key, value, 0)
	w.Put(key, encoded)
	return err
}

// endure plays in a server of its own until every request of a burst has its answer.
func (p *party) endure(send func() []*fakediscord.Interaction) {
	ctx, cancel := context.WithTimeout(p.t.Context(), 3*time.Minute)
	defer cancel()
	var watching sync.WaitGroup
	defer watching.Wait()
	bursting, ended := context.WithCancel(ctx)
	defer ended()
	var took []time.Duration
	var peak, own uint64
	elsewhere, began := p.inNewServer(), time.Now()
	watching.Go(func() { took = elsewhere.playUntil(bursting) })
	watching.Go(func() { peak, own = p.watchMemory(bursting) })
	sent, refused, files := send(), 0, 0
	for _, request := range sent {
		answer, err := request.WaitVisible(ctx)
		if err != nil && !p.t.Failed() {
			p.t.Errorf("a request got no answer: %v", err)
		}
		if files += len(answer.Files); strings.Contains(answer.Content, "too busy") {
			refused++
		}
	}
	ended()
	watching.Wait()
	if slices.Sort(took); len(took) == 0 {
		p.t.Fatalf("no move was made elsewhere, at a peak of %d MB", peak/1e6)
	}
	p.t.Logf("peak %d MB, without mapped files %d MB; %d requests in %.1f s, %d refused, %d files; %d moves elsewhere, median %v, p99 %v",
		peak/1e6, own/1e6, len(sent), time.Since(began).Seconds(), refused, files, len(took), took[len(took)/2], took[len(took)*99/100])
	if peak > 150e6 || refused > 0 && refused == len(sent) {
		p.t.Error("want at most 150 MB, and some requests served")
	}
}

// watchMemory returns the bot's peak in bytes, and the most that it was seen to have without mapped files.
func (p *party) watchMemory(done context.Context) (peak, own uint64) {
	process, err := procfs.NewProc(p.Bot.Process.Pid)
	for err == nil && clock.Sleep(done, 10*time.Millisecond) == nil {
		var status procfs.ProcStatus
		status, err = process.NewStatus()
		peak, own = status.VmHWM, max(own, status.RssAnon)
	}
	if peak == 0 {
		p.t.Errorf("the bot's memory cannot be read: %v", err)
	}
	return peak, own
}

// playUntil deals, turns a card and quits, over and over. It returns how long each took.
func (p *party) playUntil(done context.Context) (took []time.Duration) {
	for done.Err() == nil {
		for _, line := range []string{"/memory start", "/memory pick card:1,1", "/memory quit"} {
			answer, err := p.bob.Type(p.here, line).Wait(p.Context())
			if err == nil {
				_, err = play.Read(answer.Message)
			}
			if err != nil {
				p.t.Errorf("%s in another server: %v\n%s", line, err, answer.Content)
				return took
			}
			took = append(took, answer.Took.Round(100*time.Microsecond))
			time.Sleep(20 * time.Millisecond)
		}
	}
	return took
}
