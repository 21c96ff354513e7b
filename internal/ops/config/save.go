package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"go.yaml.in/yaml/v3"
)

const newFile = `# memorybot's settings. "memorybot config" lists them all.
# Keep this file private: whoever has the token controls the bot.
discord:
  token: ""
`

// SaveToken sets discord.token in a config file, and keeps its other settings
// and comments. A file that is new, or that anyone could read, gets mode 0600.
func SaveToken(path, token string) error {
	text, err := readText(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	changed, err := withToken(text, token)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	// Written in place, so that the file keeps its owner, through which a service
	// reads it, and cut to length afterwards, so that a full disk cannot empty it.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err == nil && info.Mode()&0o007 != 0 {
		err = file.Chmod(0o600)
	}
	if err == nil {
		_, err = file.Write(changed)
	}
	if err != nil {
		return err
	}
	return errors.Join(file.Truncate(int64(len(changed))), file.Sync())
}

func withToken(text, token string) ([]byte, error) {
	document, err := parseDocument(text)
	if err == nil && document == nil {
		document, err = parseDocument(text + "\n" + newFile)
	}
	if err != nil {
		return nil, err
	}
	root := document.Content[0]
	values, err := defaults().walk(root)
	if err != nil {
		return nil, err
	}
	value := values[tokenKey]
	if value == nil {
		value = new(yaml.Node)
		root.Content = append(root.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: tokenKey}, value)
	}
	value.SetString(token)
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err = errors.Join(encoder.Encode(document), encoder.Close())
	return bytes.TrimLeft(out.Bytes(), "\n"), err
}
