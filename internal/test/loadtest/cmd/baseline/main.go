// Command baseline is the least that a plain discordgo bot can do to play
// Memory: games in a map, one callback for each move, no disk and no cleanup.
// The load test runs it beside the real bot, whose board it matches in size.
package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log"
	"net/http"
	"net/url"
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"

	"github.com/bwmarrin/discordgo"

	"memorybot/game"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	api, err := url.Parse(os.Getenv("MEMORY_DISCORD_API_URL"))
	if err != nil || api.Host == "" || os.Getenv("MEMORY_DISCORD_TRANSPORT") == "http" {
		return errors.New("the baseline runs only under the load command, and only over the gateway")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	session, err := discordgo.New("Bot " + os.Getenv("DISCORD_TOKEN"))
	if err != nil {
		return err
	}
	session.Identify.Intents = discordgo.IntentsNone
	// With Go's two idle connections, it would measure little but reconnecting.
	session.Client.Transport = redirect{api, &http.Transport{MaxIdleConnsPerHost: 1024}}
	session.AddHandler((&tables{games: map[string]*game.Game{}}).handle)
	if err := session.Open(); err != nil {
		return err
	}
	if _, err := session.ApplicationCommandBulkOverwrite(session.State.User.ID, "", commands()); err != nil {
		return err
	}
	<-ctx.Done()
	return nil
}

// redirect sends discordgo's requests to the stand-in.
type redirect struct {
	to   *url.URL
	next http.RoundTripper
}

func (r redirect) RoundTrip(original *http.Request) (*http.Response, error) {
	request, address := *original, *original.URL
	address.Scheme, address.Host = r.to.Scheme, r.to.Host
	request.URL, request.Host = &address, r.to.Host
	return r.next.RoundTrip(&request)
}

func commands() []*discordgo.ApplicationCommand {
	type option = discordgo.ApplicationCommandOption
	subcommand := func(name string, options ...*option) *option {
		return &option{Type: discordgo.ApplicationCommandOptionSubCommand, Name: name, Description: name, Options: options}
	}
	card := &option{Type: discordgo.ApplicationCommandOptionString, Name: "card", Description: "card", Required: true}
	return []*discordgo.ApplicationCommand{{
		Name: "memory", Description: "Memory", Options: []*option{subcommand("start"), subcommand("pick", card), subcommand("quit")},
	}}
}

// idPrefix makes a custom id as long as the real bot's.
const idPrefix = "baseline-card:"

type tables struct {
	mu    sync.Mutex
	games map[string]*game.Game // by channel
}

func (t *tables) handle(session *discordgo.Session, in *discordgo.InteractionCreate) {
	kind, card := discordgo.InteractionResponseChannelMessageWithSource, ""
	if in.Type == discordgo.InteractionMessageComponent {
		kind, card = discordgo.InteractionResponseUpdateMessage, in.MessageComponentData().CustomID[len(idPrefix):]
	} else if options := in.ApplicationCommandData().Options[0].Options; len(options) > 0 {
		card = options[0].StringValue()
	}
	view, err := t.play(in.ChannelID, card)
	if err == nil {
		err = session.InteractionRespond(in.Interaction, &discordgo.InteractionResponse{Type: kind, Data: draw(view, in.Member.User.Username)})
	}
	if err != nil {
		log.Print(err)
	}
}

// play turns a card such as "2,3" or, without one, deals.
func (t *tables) play(channel, card string) (game.View, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	g := t.games[channel]
	if len(card) == len("2,3") && g != nil {
		const anyone game.Player = 2
		_, err := g.Flip(anyone, game.Card{Row: int(card[0] - '0'), Col: int(card[2] - '0')})
		return g.View(), err
	}
	var seed game.Seed
	_, _ = rand.Read(seed[:]) // never fails
	g, err := game.New(game.Rules{}, seed)
	if err != nil {
		return game.View{}, err
	}
	t.games[channel] = g
	return g.View(), nil
}

func draw(view game.View, name string) *discordgo.InteractionResponseData {
	var rows []discordgo.MessageComponent
	for cells := range slices.Chunk(view.Cells, view.Size.Cols) {
		var row discordgo.ActionsRow
		for _, cell := range cells {
			button := discordgo.Button{Style: discordgo.SecondaryButton, Label: cell.Card.String(), Disabled: cell.State == game.Found}
			button.CustomID = idPrefix + button.Label
			if cell.State != game.Down {
				button.Label = cell.Face.String()
			}
			row.Components = append(row.Components, button)
		}
		rows = append(rows, row)
	}
	quit := discordgo.Button{Style: discordgo.SecondaryButton, Label: "Quit", CustomID: idPrefix}
	return &discordgo.InteractionResponseData{
		Content: fmt.Sprintf("%s turned up a card.\nPress a card, or type `/memory pick 2,3` (row, column).\n```\n%s```\nTurns: %d",
			name, view.Board(), view.Turns),
		Components:      append(rows, discordgo.ActionsRow{Components: []discordgo.MessageComponent{quit}}),
		AllowedMentions: &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
	}
}
