// Package discord is everything between the bot and Discord.
//
// Interactions arrive through a [Gateway] or an [Endpoint]. Both pass them to
// one [Handler], with a [Responder] for the single answer. All later calls go
// through the [Client].
//
// discordgo runs the gateway. REST calls use net/http directly, because
// discordgo's client keeps a rate bucket for every token for ever, serialises
// all edits, and puts tokens into its errors.
package discord
