import java.io.FileReader;
import java.nio.charset.StandardCharsets;
import nu.validator.htmlparser.common.XmlViolationPolicy;
import nu.validator.htmlparser.sax.HtmlParser;
import org.xml.sax.InputSource;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Prints the names of the files that have an HTML parse error, other than one about the doctype. */
class HtmlCheck {
  public static void main(String[] names) throws Exception {
    for (var name : names) {
      var parser = new HtmlParser(XmlViolationPolicy.ALLOW);
      parser.setContentHandler(new DefaultHandler());
      parser.setErrorHandler(new DefaultHandler() {
        @Override
        public void error(SAXParseException error) {
          if (!error.getMessage().toLowerCase().contains("doctype")) {
            System.out.println(name);
          }
        }
      });
      try (var reader = new FileReader(name, StandardCharsets.UTF_8)) {
        parser.parse(new InputSource(reader));
      }
    }
  }
}
