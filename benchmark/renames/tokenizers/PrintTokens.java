import com.sun.tools.javac.file.JavacFileManager;
import com.sun.tools.javac.parser.ScannerFactory;
import com.sun.tools.javac.parser.Tokens.TokenKind;
import com.sun.tools.javac.util.Context;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Prints `file kind start end` for the tokens of each file, by javac's scanner. Offsets count UTF-16 code units. */
class PrintTokens {
  public static void main(String[] paths) throws Exception {
    var context = new Context();
    JavacFileManager.preRegister(context);
    var output = new StringBuilder();
    for (var path : paths) {
      var source = Files.readString(Path.of(path), StandardCharsets.UTF_8);
      var scanner = ScannerFactory.instance(context).newScanner(source, false);
      var previousEnd = 0;
      for (scanner.nextToken(); scanner.token().kind != TokenKind.EOF; scanner.nextToken()) {
        var token = scanner.token();
        if (token.comments != null) output.append(path + " comment " + previousEnd + " " + token.pos + "\n");
        var kind = switch (token.kind) {
          case IDENTIFIER -> "name";
          case STRINGLITERAL -> "string";
          case CHARLITERAL -> "format";
          default -> null;
        };
        if (kind != null) output.append(path + " " + kind + " " + token.pos + " " + token.endPos + "\n");
        previousEnd = token.endPos;
      }
    }
    System.out.print(output);
  }
}
