package storage_test

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"

	"memorybot/internal/test/testkit"
)

// What a feature stores belongs in that feature's package.
func TestStorageExportsAtMost40FunctionsAndTypes(t *testing.T) {
	pkg, err := build.ImportDir(".", 0)
	testkit.Must(t, err)
	var names []string
	for _, path := range pkg.GoFiles {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		testkit.Must(t, err)
		ast.FileExports(file)
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.TypeSpec:
				names = append(names, node.Name.Name)
			case *ast.FuncDecl:
				if node.Recv == nil || ast.IsExported(strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*")) {
					names = append(names, node.Name.Name)
				}
				return false
			}
			return true
		})
	}
	if len(names) > 40 || !slices.Contains(names, "Backup") {
		t.Errorf("storage exports %d: %v", len(names), names)
	}
}
