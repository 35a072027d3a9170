import com.sun.source.util.JavacTask;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.ToolProvider;

/** Prints the names of the files that javac's parser rejects. */
class JavaCheck {
  public static void main(String[] names) throws Exception {
    var compiler = ToolProvider.getSystemJavaCompiler();
    var files = compiler.getStandardFileManager(null, null, null);
    for (var name : names) {
      var diagnostics = new DiagnosticCollector<Object>();
      ((JavacTask) compiler.getTask(null, files, diagnostics, List.of(), null, files.getJavaFileObjects(name))).parse();
      if (diagnostics.getDiagnostics().stream().anyMatch(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)) {
        System.out.println(name);
      }
    }
  }
}
