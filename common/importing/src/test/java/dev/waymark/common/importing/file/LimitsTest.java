package dev.waymark.common.importing.file;

import static dev.waymark.common.importing.file.Samples.assertOnlyError;
import static dev.waymark.common.importing.file.Samples.errorsOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {
  @Test
  void aRowMayBeAsLongAsTheLimitButNoLonger() {
    String longest = "x".repeat(RowLimit.USUAL_CHARACTERS - 1);
    assertThat(Samples.read("query\n" + longest + "\nnext\n").texts())
        .containsExactly(longest, "next");
    assertOnlyError(errorsOf("query\nfirst\n" + longest + "x\n"), 3, "longer than");
    assertOnlyError(errorsOf("query\n\"open\n" + "line\n".repeat(300_000)), 2, "longer than");
  }

  @Test
  void tooManyColumnsAreRefused() {
    assertOnlyError(
        errorsOf("query" + ",extra".repeat(Header.MAX_COLUMNS)), 1, "more than 1000 columns");
    assertOnlyError(errorsOf("query,count\nshoes" + ",".repeat(5_000) + "x"), 2, "more cells");
  }

  @Test
  void everyBadRowIsCountedButOnlySomeAreListed() {
    byte[] file = ("query,count\n" + "shoes,many\n".repeat(250)).getBytes(UTF_8);
    Findings findings =
        Samples.readSkippingInvalid(file, ReadOptions.NONE, Samples::readRow).findings();
    assertThat(findings.leftOut()).isEqualTo(250);
    assertThat(findings.warnings()).hasSize(101).endsWith("Further warnings not listed: 150");
    assertThatThrownBy(findings::requireAllValid).hasMessageContaining("250 rows are invalid");
    assertThat(errorsOf(file, ReadOptions.NONE)).hasSize(100);
  }

  @Test
  void longRowsMakeShortBatches() throws IOException {
    byte[] content = ("query\n" + ("x".repeat(900_000) + "\n").repeat(7)).getBytes(UTF_8);
    try (Spool spool = Samples.spool(content)) {
      var file =
          ImportFile.open(
              spool, ReadOptions.NONE, Samples.COLUMNS, null, Samples::readRow, RowLimit.USUAL);
      assertThat(file.read(Samples.TODAY, 1_000, _ -> {}).batches().map(List::size))
          .containsExactly(5, 2);
    }
  }

  @Test
  void gzipMayExpandOnlyToTheLimitAndLeavesNothingBehind(@TempDir Path directory)
      throws IOException {
    var upload = new ByteArrayInputStream(Samples.gzip(new byte[1_000_001]));
    assertThatThrownBy(() -> Spool.of(upload, directory, 1_000_000))
        .isInstanceOf(FileTooLargeException.class)
        .hasMessageContaining("1,000,000 bytes");
    assertThat(directory).isEmptyDirectory();
  }

  @Test
  void anOpenSpoolHasNoNameThatACrashCouldLeaveBehind(@TempDir Path directory) throws IOException {
    try (Spool spool = Spool.of(new ByteArrayInputStream(new byte[] {7}), directory, 10)) {
      assertThat(directory).isEmptyDirectory();
      assertThat(spool.open()).hasBinaryContent(new byte[] {7});
    }
  }
}
