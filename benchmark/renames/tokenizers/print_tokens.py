"""Prints `file kind start end` for the tokens of each file, by CPython's tokenizer. Offsets count UTF-8 bytes."""

import ast
import io
import itertools
import keyword
import sys
import tokenize

STRING_TOKENS = ("STRING", "FSTRING_START", "FSTRING_MIDDLE", "TSTRING_START", "TSTRING_MIDDLE")


def list_tokens(source: str) -> list[tuple[str, int, int]]:
    lines = source.split("\n")
    line_offsets = [0, *itertools.accumulate(len(line.encode()) + 1 for line in lines)]

    def get_offset(line_number: int, column: int) -> int:
        return line_offsets[line_number - 1] + len(lines[line_number - 1][:column].encode())

    specifier_offsets = {
        line_offsets[part.lineno - 1] + part.col_offset
        for node in ast.walk(ast.parse(source))
        if getattr(node, "format_spec", None)
        for part in node.format_spec.values
        if isinstance(part, ast.Constant)
    }
    tokens = []
    previous_text = ""
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        name = tokenize.tok_name[token.type]
        kind = None
        if name == "NAME" and not keyword.iskeyword(token.string):
            kind = "format" if previous_text == "!" else "name"
        elif name in STRING_TOKENS:
            kind = "format" if get_offset(*token.start) in specifier_offsets else "string"
        elif name == "COMMENT":
            kind = "comment"
        if kind:
            tokens.append((kind, get_offset(*token.start), get_offset(*token.end)))
        previous_text = token.string if name == "OP" else ""
    return tokens


for path in sys.argv[1:]:
    with open(path, encoding="utf-8") as file:
        try:
            for fields in list_tokens(file.read()):
                print(path, *fields)
        except SyntaxError:
            continue  # A file without tokens is not sampled.
