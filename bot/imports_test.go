package bot

import (
	"cmp"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"memorybot/internal/test/testkit"
)

// imports holds, for each folder, the others that its code imports outside its tests.
type imports map[string][]string

// folderOf is a directory at the top of the project, or directly below internal.
func folderOf(dir string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(dir, "internal/"), "/")
	if strings.HasPrefix(dir, "internal/") {
		return "internal/" + name
	}
	return name
}

func readImports(t *testing.T) imports {
	all := imports{}
	testkit.Must(t, fs.WalkDir(os.DirFS(".."), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err == nil && entry.IsDir() && (entry.Name() == ".git" || entry.Name() == "testdata"):
			return fs.SkipDir
		case err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../"+name, nil, parser.ImportsOnly)
		testkit.Must(t, err)
		for _, spec := range file.Imports {
			dir, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "memorybot/")
			if from, to := folderOf(path.Dir(name)), folderOf(dir); ours && from != to && !slices.Contains(all[from], to) {
				all[from] = append(all[from], to)
			}
		}
		return nil
	}))
	if all.chain("bot", "internal/match") == "" {
		t.Fatal("the project's imports were not found")
	}
	return all
}

// chain returns the shortest run of imports from one folder to another, or "".
func (all imports) chain(from, to string) string {
	chains := map[string]string{}
	for queue := []string{from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range all[queue[0]] {
			if chains[next] == "" {
				chains[next], queue = cmp.Or(chains[queue[0]], from)+" imports "+next, append(queue, next)
			}
		}
	}
	return chains[to]
}

func TestImportsBetweenFoldersRunOneWay(t *testing.T) {
	all := readImports(t)
	for folder := range all {
		if circle := all.chain(folder, folder); circle != "" {
			t.Error(circle)
		}
	}
}

func TestWhatFeaturesAreBuiltOnKnowsNoFeature(t *testing.T) {
	all := readImports(t)
	for _, base := range []string{"internal/match", "internal/engine", "internal/records", "internal/schedule", "internal/render", "internal/button", "storage"} {
		for _, feature := range []string{"internal/race", "internal/daily", "internal/deck", "internal/recap", "internal/practice", "internal/event"} {
			if chain := all.chain(base, feature); chain != "" {
				t.Error(chain)
			}
		}
	}
}

func TestOnlyTheBotKnowsOfPractice(t *testing.T) {
	for folder, imported := range readImports(t) {
		if slices.Contains(imported, "internal/practice") && folder != "bot" && folder != "internal/test" {
			t.Error(folder, "imports it")
		}
	}
}
