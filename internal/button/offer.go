package button

import "memorybot/internal/discord"

// Offer is a refusal with a button that does what the member can do instead.
type Offer struct {
	Refusal error
	Button  discord.Button
}

func (o Offer) Error() string { return o.Refusal.Error() }

func (o Offer) Unwrap() error { return o.Refusal }
