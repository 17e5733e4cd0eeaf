package dev.waymark.common.importing.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.Map;

/// Recognises files that people send by mistake, to tell them what to send instead.
final class BinaryFormats {
  private static final String SAVE_AS_CSV = "; save the sheet as CSV and send that";
  private static final String UNPACK = "; unpack it, and send the file inside as it is or as gzip";

  private static final Map<String, String> ADVICE_BY_SIGNATURE =
      Map.of(
          "504b0304",
              "a spreadsheet workbook or a zip archive; save the sheet as CSV, or unpack the archive, and send that",
          "d0cf11e0", "an Excel workbook" + SAVE_AS_CSV,
          "255044462d", "a PDF document; export the data as CSV and send that",
          "1f8b08", "compressed twice" + UNPACK,
          "28b52ffd", "compressed with zstd" + UNPACK,
          "fd377a585a", "compressed with xz" + UNPACK,
          "377abcaf", "a 7-Zip archive" + UNPACK);

  /// A tar archive has no signature at its start, and the text inside would pass for a table.
  private static final int TAR_SIGNATURE_OFFSET = 257;

  private BinaryFormats() {}

  static void refuse(InputStream content) throws IOException {
    byte[] start = content.readNBytes(512);
    String hex = HexFormat.of().formatHex(start);
    ADVICE_BY_SIGNATURE.forEach((signature, advice) -> {
      if (hex.startsWith(signature)) {
        throw new RejectedFileException(1, "the file is " + advice);
      }
    });
    if (new String(start, ISO_8859_1).startsWith("\0ustar", TAR_SIGNATURE_OFFSET - 1)) {
      throw new RejectedFileException(1, "the file is a tar archive" + UNPACK);
    }
  }
}
