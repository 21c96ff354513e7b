package demo

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/chromedp/chromedp"
	"github.com/tidwall/gjson"

	"memorybot/internal/clock"
	"memorybot/internal/fakediscord"
	"memorybot/internal/test/testkit"
)

// These tests try the page as a Discord client, against a bot that only echoes.
func TestPageAsAClient(t *testing.T) {
	browser := startBrowser(t)
	for name, play := range map[string]func(*tab){
		"a file":                 attachesAFile,
		"a form":                 submitsAForm,
		"role and channel":       fillsRoleAndChannel,
		"a post of the bot's":    showsAPost,
		"the next day":           movesToTheNextDay,
		"light and dark":         switchesTheme,
		"a screen reader's news": announcesNews,
		"labels at 320 px":       fitsFiveLabels,
	} {
		t.Run(name, func(t *testing.T) { play(openEchoTab(browser, t)) })
	}
}

const echoCommands = `[{"name":"echo","description":"Echo","options":[{"type":2,"name":"my","description":"Mine","options":[
	{"type":1,"name":"file","description":"A file","options":[{"type":11,"name":"upload","description":"The file"}]},
	{"type":1,"name":"form","description":"A form"},
	{"type":1,"name":"place","description":"A place","options":[
		{"type":8,"name":"role","description":"Role"},{"type":7,"name":"channel","description":"Channel"}]}]}]}]`

const echoForm = `{"type":9,"data":{"custom_id":"f","title":"Say it","components":[
	{"type":18,"label":"Words","component":{"type":4,"custom_id":"words","style":2,"max_length":10}}]}}`

func echo(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	data := gjson.GetBytes(body, "data")
	w.Header().Set("Content-Type", "application/json")
	text := data.Get("components.0.component.value").String()
	switch command := data.Get("options.0.options.0"); command.Get("name").String() {
	case "form":
		fmt.Fprint(w, echoForm)
		return
	case "place":
		text = fmt.Sprintf("<@&%s> in <#%s>", command.Get("options.0.value"), command.Get("options.1.value"))
	case "file":
		if file, err := http.Get(data.Get("resolved.attachments.*.url").String()); err == nil {
			defer file.Body.Close()
			content, _ := io.ReadAll(file.Body)
			text = fmt.Sprintf("%x", content)
		}
	}
	quoted, _ := json.Marshal("Got " + text)
	fmt.Fprintf(w, `{"type":4,"data":{"content":%s}}`, quoted)
}

func openEchoTab(browser context.Context, t *testing.T) *tab {
	t.Helper()
	shared := new(clock.Movable)
	discord, err := fakediscord.Start(fakediscord.Options{Now: shared.Now, Deadline: testkit.Patience})
	testkit.Must(t, err)
	t.Cleanup(discord.Close)
	p := newPage(discord, shared)
	site, bot := httptest.NewServer(p.handler()), httptest.NewServer(http.HandlerFunc(echo))
	t.Cleanup(site.Close)
	t.Cleanup(bot.Close)
	discord.SetEndpoints(bot.URL)
	b := connect(browser, t, p, site.URL)
	b.asBot(http.MethodPut, fmt.Sprintf("applications/%s/commands", discord.AppID), "application/json", []byte(echoCommands))
	return b
}

// asBot calls the stand-in's API with the bot's token.
func (b *tab) asBot(method, path, contentType string, body []byte) {
	b.t.Helper()
	req, _ := http.NewRequest(method, b.discord.URL+"/api/v10/"+path, bytes.NewReader(body))
	req.Header.Set("Authorization", "Bot "+b.discord.Token)
	req.Header.Set("Content-Type", contentType)
	res, err := http.DefaultClient.Do(req)
	testkit.Must(b.t, err)
	defer res.Body.Close()
	if answer, _ := io.ReadAll(res.Body); res.StatusCode >= 300 {
		b.t.Fatalf("%s %s: %s", method, path, answer)
	}
}

// post has the bot post a message, given as JSON, in the first channel.
func (b *tab) post(message string, files ...*discordgo.File) {
	b.t.Helper()
	contentType, body, err := discordgo.MultipartBodyWithJSON(json.RawMessage(message), files)
	testkit.Must(b.t, err)
	b.asBot(http.MethodPost, fmt.Sprintf("channels/%s/messages", b.channels[0].ID), contentType, body)
}

func attachesAFile(b *tab) {
	b.attach("my words.csv", "\xff\xfea\x00")
	b.send("/echo my form")
	b.until(`document.getElementById("notice").innerText.includes("takes no file")`)
	b.send("/echo my file")
	b.until(`chat.includes("upload:my words.csv") && chat.includes("Got fffe6100") && document.getElementById("attached").hidden`)
}

func submitsAForm(b *tab) {
	b.send("/echo my form")
	b.until(`focused.matches("#form[open] textarea") && focused.labels[0].innerText.includes("Words")`)
	b.keys("far too long")
	b.click(`all("#form [type=submit]")[0]`)
	b.until(`document.getElementById("form-failure").innerText.includes("not 12") && all("textarea")[0].value === "far too long"`)
	eval[string](b, `all("textarea")[0].value = "a = b\nc"`)
	b.click(`all("#form [type=submit]")[0]`)
	b.until(`all(".content p").map((p) => p.innerText).join("|") === "Got a = b|c" && all("#form[open]").length === 0`)
}

func fillsRoleAndChannel(b *tab) {
	b.click(`document.getElementById("slash")`)
	for _, label := range []string{"/echo my place", "role:", "@Champion", "channel:", "#games"} {
		b.click(fmt.Sprintf(`all("[role=option] b").find((b) => b.innerText === %q)`, label))
	}
	b.click(`document.getElementById("send")`)
	b.until(`chat.includes("Got @Champion in #games")`)
}

func showsAPost(b *tab) {
	var picture bytes.Buffer
	testkit.Must(b.t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 600, 300))))
	b.post(fmt.Sprintf(`{"content":"%s </echo my form:1>","attachments":[{"id":0,"filename":"plot.png","description":"A rising line"},{"id":1,"filename":"page.html"}]}`, b.emoji[0]),
		&discordgo.File{Name: "plot.png", Reader: &picture}, &discordgo.File{Name: "page.html", Reader: strings.NewReader("<html>")})
	b.until(`all(".files img").some((img) => img.alt === "A rising line" && img.naturalWidth === 600 && box(img).width === 284)`)
	b.until(`all("a[download='page.html']").length === 1 && all(".content [role=img]")[0].ariaLabel === ":wave:" && all(".origin")[0].innerText === ""`)
	b.press("/echo my form")
	b.until(`focused.value === "/echo my form "`)

	champion := b.roles[2]
	b.asBot(http.MethodPut, fmt.Sprintf("guilds/%s/members/%s/roles/%s", champion.Guild.ID, b.players[3].ID, champion.ID), "", nil)
	b.click(`document.getElementById("drawer-toggle")`)
	b.until(`document.getElementById("roles").innerText.includes("Player Four: Champion")`)
}

func movesToTheNextDay(b *tab) {
	b.post(fmt.Sprintf(`{"content":"<t:%d:R>"}`, b.clock.Now().Unix()))
	b.until(`all("time.relative").length === 1`)
	b.click(`document.getElementById("drawer-toggle")`)
	b.click(`document.getElementById("next-day")`)
	b.until(`chat.includes("1 day ago")`)
}

func switchesTheme(b *tab) {
	const background = `getComputedStyle(document.body).backgroundColor`
	before := eval[string](b, background)
	b.click(`document.getElementById("drawer-toggle")`)
	b.click(`document.getElementById("dark")`)
	b.until(`%s !== %q`, background, before)
	b.do(chromedp.Reload())
	b.until(`document.body.dataset.seat && %s !== %q`, background, before)
}

func announcesNews(b *tab) {
	const log = `all("[role=log]")[0].textContent`
	b.post(`{"content":"old"}`)
	b.do(chromedp.Reload())
	b.until(`chat.includes("old") && %s === ""`, log)
	b.post(fmt.Sprintf(`{"content":"new %s\n%[2]s\n| $ |\n%[2]s"}`, b.emoji[0], "```"))
	b.until(`%s === "new :wave:"`, log)
	b.until(`all("button, input, select").filter((e) => e.checkVisibility()).every((e) => /\p{L}/u.test(e.ariaLabel ?? e.labels[0]?.textContent ?? e.textContent))`)
}

func fitsFiveLabels(b *tab) {
	b.do(chromedp.EmulateViewport(320, 640))
	var buttons []string
	for i, label := range []string{"17+6", "12×8", "ねこ", "WW", "little"} {
		buttons = append(buttons, fmt.Sprintf(`{"type":2,"style":2,"custom_id":"%d","label":%q}`, i, label))
	}
	b.post(`{"components":[{"type":1,"components":[` + strings.Join(buttons, ",") + `]}]}`)
	b.until(`control("little") && all(".rows .control").every((e) => box(e).y === box(control("17+6")).y && box(e).width === 44) && ` + nothingSticksOut)
}
