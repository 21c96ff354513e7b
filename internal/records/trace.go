package records

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"time"

	"github.com/fxamacker/cbor/v2"
)

var secret = Declare(Spec[[32]byte]{Name: "secret", Key: "s"})

// Secret returns this database's random secret, which the first call makes.
// A damaged secret is replaced, since nothing could bring it back.
func Secret(w Writer) ([32]byte, error) {
	stored, err := secret.Get(w, Key{})
	if err == nil && stored == [32]byte{} {
		stored, err = secret.Hold(w, Key{}) // another process may have been quicker
	}
	if err != nil || stored != [32]byte{} {
		return stored, err
	}
	rand.Read(stored[:])
	return stored, secret.Put(w, Key{}, stored)
}

// A Trace is what outlasts a deletion for a day or two, so that deleting buys no
// second try and nobody is counted twice. It lies under a keyed hash of the key
// that it is about, and so is nobody's.
type Trace[V any] []byte

type traceRecord struct {
	Until Instant         `cbor:"1,keyasint"`
	Value cbor.RawMessage `cbor:"2,keyasint"`
}

var traces = Declare(Spec[traceRecord]{
	Name: "traces", Key: "h{hash}",
	Lock:    func(Key) []byte { return []byte("h") },
	Expires: func(t traceRecord) time.Time { return t.Until.Time() },
})

func (t Trace[V]) key(secret [32]byte) Key {
	mac := hmac.New(sha256.New, secret[:])
	mac.Write(t)
	return Key{Bytes: string(mac.Sum(nil)[:HashSize])}
}

// Leave stores a value until a time, unless there is one that is kept longer.
func (t Trace[V]) Leave(w Writer, value V, until time.Time) error {
	secret, err := Secret(w)
	if err != nil {
		return err
	}
	old, err := traces.Hold(w, t.key(secret))
	if err != nil || old.Until > InstantOf(until) {
		return err
	}
	encoded, err := Encoding.Marshal(value)
	if err != nil {
		return err
	}
	return traces.Put(w, t.key(secret), traceRecord{InstantOf(until), encoded})
}

// Find returns the value that was left, or the zero V.
func (t Trace[V]) Find(r Reader) (value V, err error) {
	secret, err := secret.Get(r, Key{})
	if err != nil {
		return value, err
	}
	found, err := traces.Get(r, t.key(secret))
	if err == nil && found.Value != nil {
		err = Decoding.Unmarshal(found.Value, &value)
	}
	return value, err
}
