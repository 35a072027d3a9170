<?php
// Prints `file kind start end` for the tokens of each file, by PHP's tokenizer. Offsets count bytes.

foreach (array_slice($argv, 1) as $path) {
    foreach (PhpToken::tokenize(file_get_contents($path)) as $token) {
        $kind = match ($token->id) {
            T_VARIABLE, T_STRING, T_STRING_VARNAME, T_NAME_QUALIFIED, T_NAME_FULLY_QUALIFIED => 'name',
            T_CONSTANT_ENCAPSED_STRING, T_ENCAPSED_AND_WHITESPACE => 'string',
            T_COMMENT, T_DOC_COMMENT => 'comment',
            default => null,
        };
        if ($kind === null) {
            continue;
        }
        // A name excludes its `$`, and each part of a qualified name is a name.
        preg_match_all($kind === 'name' ? '/[^$\\\\]+/' : '/.+/s', $token->text, $parts, PREG_OFFSET_CAPTURE);
        foreach ($parts[0] as [$text, $offset]) {
            $start = $token->pos + $offset;
            echo "$path $kind $start ", $start + strlen($text), "\n";
        }
    }
}
