package dev.waymark.search.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;

/// What a [PdfProcess] runs. It answers each PDF with a fault, or with none and then its title,
/// language and text. It ends when its input does.
final class PdfMain {
  private PdfMain() {}

  @SuppressWarnings("SystemOut") // It is the pipe, which the libraries' logs must stay out of.
  static void main() throws IOException {
    OutputStream answers = System.out;
    System.setOut(System.err);
    while (true) {
      for (String part : answerTo(Parcels.read(System.in))) {
        Parcels.write(answers, part.getBytes(UTF_8));
      }
    }
  }

  private static List<String> answerTo(byte[] file) {
    try (PDDocument pdf = Loader.loadPDF(file)) {
      return List.of(
          "",
          requireNonNullElse(pdf.getDocumentInformation().getTitle(), ""),
          requireNonNullElse(pdf.getDocumentCatalog().getLanguage(), ""),
          Lines.of(new PDFTextStripper().getText(pdf)));
    } catch (IOException | RuntimeException e) {
      return List.of(
          e.getMessage() == null || e.getMessage().isEmpty() ? "it is damaged" : e.getMessage());
    }
  }
}
