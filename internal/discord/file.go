package discord

import (
	"archive/zip"
	"bytes"
	"errors"
)

// MaxFile is a size of file that Discord takes from any server.
const MaxFile = 8_000_000

// File is an attachment.
type File struct {
	Name        string
	Description string // alt text, of which Discord takes 1,024 characters
	Data        []byte
}

// Fitted returns the file, zipped if it is over [MaxFile].
func (f File) Fitted() (File, error) {
	if len(f.Data) <= MaxFile {
		return f, nil
	}
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	entry, err := archive.Create(f.Name)
	if err == nil {
		_, err = entry.Write(f.Data)
	}
	err = errors.Join(err, archive.Close())
	return File{Name: f.Name + ".zip", Data: data.Bytes()}, err
}
