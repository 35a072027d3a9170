// Prints `file kind start end` for the tokens of each file, by Go's scanner. Offsets count bytes.
package main

import (
	"bufio"
	"fmt"
	"go/scanner"
	"go/token"
	"log"
	"os"
)

var kinds = map[token.Token]string{
	token.IDENT: "name", token.STRING: "string", token.CHAR: "format", token.COMMENT: "comment",
}

func main() {
	output := bufio.NewWriter(os.Stdout)
	defer output.Flush()
	for _, path := range os.Args[1:] {
		source, err := os.ReadFile(path)
		if err != nil {
			log.Fatal(err)
		}
		file := token.NewFileSet().AddFile(path, -1, len(source))
		var lexer scanner.Scanner
		lexer.Init(file, source, nil, scanner.ScanComments)
		for position, tokenType, text := lexer.Scan(); tokenType != token.EOF; position, tokenType, text = lexer.Scan() {
			if kind, isListed := kinds[tokenType]; isListed {
				fmt.Fprintln(output, path, kind, file.Offset(position), file.Offset(position)+len(text))
			}
		}
	}
}
