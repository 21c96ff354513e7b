package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/tidwall/gjson"
)

// The "original" of an interaction is its reply after Reply or DeferReply, but
// the pressed message after Update or DeferUpdate.
const original = "/messages/@original"

// Posted is a message that Discord has.
type Posted struct {
	ID      MessageID
	Private bool
	Text    string // empty in a deferral's placeholder
}

// Original finds an interaction's original message, which also shows whether
// Discord took an answer.
func (c *Client) Original(ctx context.Context, token Token) (Posted, error) {
	const op = "find a reply"
	message, err := c.webhook(ctx, request{op: op, method: http.MethodGet, path: original, token: token})
	if err != nil {
		return Posted{}, err
	}
	id, err := messageID(op, message)
	return Posted{
		ID:      id,
		Private: gjson.GetBytes(message, "flags").Uint()&flagPrivate != 0,
		Text:    gjson.GetBytes(message, "content").Str,
	}, err
}

// EditOriginal replaces an interaction's original message and returns its id.
func (c *Client) EditOriginal(ctx context.Context, token Token, m Message) (MessageID, error) {
	return c.webhookMessage(ctx, request{op: "edit a reply", method: http.MethodPatch, path: original, token: token, body: m.encode(false), parts: m.parts()})
}

// DeleteOriginal deletes an interaction's original message.
func (c *Client) DeleteOriginal(ctx context.Context, token Token) error {
	_, err := c.webhook(ctx, request{op: "delete a reply", method: http.MethodDelete, path: original, token: token})
	return err
}

// DeleteReply deletes one of an interaction's messages.
func (c *Client) DeleteReply(ctx context.Context, token Token, id MessageID) error {
	_, err := c.webhook(ctx, request{op: "delete a reply", method: http.MethodDelete, path: "/messages/" + id.String(), token: token})
	return err
}

// FollowUp adds a message to an answered interaction. The first one after
// DeferReply only fills the placeholder, and keeps its visibility.
func (c *Client) FollowUp(ctx context.Context, token Token, m Message) (MessageID, error) {
	return c.webhookMessage(ctx, request{op: "follow up", method: http.MethodPost, token: token, body: m.encode(true), parts: m.parts()})
}

// NonceLifetime is safely within the "few minutes" for which Discord remembers a nonce.
const NonceLifetime = time.Minute

// Post sends a message as the bot, which needs [ViewChannel] and [SendMessages].
// Repeated with the same nonce, of at most 25 characters, within [NonceLifetime],
// it posts nothing new and returns the first message's id.
func (c *Client) Post(ctx context.Context, channel ChannelID, m Message, nonce string) (MessageID, error) {
	const op = "post a message"
	post := m.wire(true)
	post.Nonce, post.EnforceNonce = nonce, nonce != ""
	data, err := c.do(ctx, request{op: op, method: http.MethodPost, path: "/channels/" + channel.String() + "/messages", body: encodeBody(post, m.Files), parts: m.parts()})
	if err != nil {
		return 0, err
	}
	return messageID(op, data)
}

// EditMessage replaces a public message as the bot, which needs access to the channel.
func (c *Client) EditMessage(ctx context.Context, channel ChannelID, id MessageID, m Message) error {
	_, err := c.do(ctx, request{op: "edit a message", method: http.MethodPatch, path: messagePath(channel, id), body: m.encode(false), parts: m.parts()})
	return err
}

// ReopenThread brings a thread back from the archive. Unless it is locked, that needs no more than posting there does.
func (c *Client) ReopenThread(ctx context.Context, thread ChannelID) error {
	open := body{[]byte(`{"archived":false}`), jsonType}
	_, err := c.do(ctx, request{op: "reopen a thread", method: http.MethodPatch, path: "/channels/" + thread.String(), body: open})
	return err
}

// DeleteMessage deletes a public message as the bot, which needs access to the channel.
func (c *Client) DeleteMessage(ctx context.Context, channel ChannelID, id MessageID) error {
	_, err := c.do(ctx, request{op: "delete a message", method: http.MethodDelete, path: messagePath(channel, id)})
	return err
}

func messagePath(channel ChannelID, id MessageID) string {
	return "/channels/" + channel.String() + "/messages/" + id.String()
}

// webhook makes a call whose path is relative to its token's webhook.
func (c *Client) webhook(ctx context.Context, r request) ([]byte, error) {
	if r.token == "" {
		return nil, &Error{Op: r.op, Status: http.StatusUnauthorized, Detail: "there is no token", cause: ErrTokenExpired, noEffect: true}
	}
	application, err := c.applicationID(ctx)
	if err != nil {
		// Drop the status: it is about the application, and says nothing of the message.
		return nil, &Error{Op: r.op, Detail: err.Error(), RetryAfter: RetryAfter(err), cause: ctx.Err(), noEffect: true}
	}
	r.path = "/webhooks/" + application.String() + "/" + string(r.token) + r.path
	return c.do(ctx, r)
}

func (c *Client) webhookMessage(ctx context.Context, r request) (MessageID, error) {
	data, err := c.webhook(ctx, r)
	if err != nil {
		return 0, err
	}
	return messageID(r.op, data)
}

func messageID(op string, message []byte) (MessageID, error) {
	id := MessageID(number(gjson.GetBytes(message, "id")))
	if id == 0 {
		return 0, unreadable(op)
	}
	return id, nil
}
