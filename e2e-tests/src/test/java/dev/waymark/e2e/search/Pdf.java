package dev.waymark.e2e.search;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.List;

/// The least that a PDF of one line needs.
final class Pdf {
  private Pdf() {}

  /// Both texts are ASCII without brackets.
  static byte[] of(String title, String line) {
    String content = "BT /F1 12 Tf 72 720 Td (%s) Tj ET".formatted(line);
    List<String> objects =
        List.of(
            "<< /Type /Catalog /Pages 2 0 R >>",
            "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
            "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>",
            "<< /Length " + content.length() + " >>\nstream\n" + content + "\nendstream",
            "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
            "<< /Title (" + title + ") >>");
    var file = new StringBuilder("%PDF-1.4\n");
    var table = new StringBuilder("xref\n0 7\n0000000000 65535 f \n");
    for (int i = 0; i < objects.size(); i++) {
      table.append("%010d 00000 n \n".formatted(file.length()));
      file.append(i + 1).append(" 0 obj\n").append(objects.get(i)).append("\nendobj\n");
    }
    String trailer =
        "trailer\n<< /Size 7 /Root 1 0 R /Info 6 0 R >>\nstartxref\n" + file.length() + "\n%%EOF\n";
    return file.append(table).append(trailer).toString().getBytes(US_ASCII);
  }
}
