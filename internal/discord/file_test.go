package discord

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"
)

func TestOnlyAFileOverTheLimitIsZipped(t *testing.T) {
	data := bytes.Repeat([]byte("a"), MaxFile+1)
	if same, err := (File{Name: "a.csv", Data: data[:MaxFile]}).Fitted(); err != nil || same.Name != "a.csv" || len(same.Data) != MaxFile {
		t.Errorf("at the limit: %s of %d bytes, %v", same.Name, len(same.Data), err)
	}
	zipped, err := File{Name: "a.csv", Data: data}.Fitted()
	must(t, err)
	archive, err := zip.NewReader(bytes.NewReader(zipped.Data), int64(len(zipped.Data)))
	must(t, err)
	if inside, err := fs.ReadFile(archive, "a.csv"); !bytes.Equal(inside, data) || zipped.Name != "a.csv.zip" || len(zipped.Data) > MaxFile {
		t.Errorf("over it: %s of %d bytes, which holds %d, %v", zipped.Name, len(zipped.Data), len(inside), err)
	}
}
