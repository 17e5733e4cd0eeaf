package dev.waymark.e2e.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.launcher.harness.CommandResult;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(SharedPlatform.class)
class ImportCommandsTest {
  private final Platform platform;
  private final Site site;
  @TempDir private Path folder;

  ImportCommandsTest(Platform platform, Site site) {
    this.platform = platform;
    this.site = site;
  }

  private CommandResult waymark(String... arguments) throws IOException, InterruptedException {
    Stream<String> connection =
        Stream.of("--url", platform.launched().url().toString(), "--site", site.name());
    return platform
        .launched()
        .launcher()
        .run(Stream.concat(Stream.of(arguments), connection).toArray(String[]::new));
  }

  private String file(String content, Charset charset) throws IOException {
    return Files.writeString(folder.resolve("queries.csv"), content, charset).toString();
  }

  @Test
  void whatIsImportedWithOptionsIsExported() throws Exception {
    String file =
        file("query;count;date\nимпорт;1,250;01/02/2026\n", Charset.forName("windows-1251"));
    Path export = folder.resolve("export.csv");

    CommandResult result =
        waymark(
            "import",
            "queries",
            file,
            "--encoding",
            "windows-1251",
            "--date-order",
            "dmy",
            "--decimal-mark",
            "comma");

    assertThat(result.output()).as(result.errors()).isEqualTo("Imported 1 row and skipped 0.\n");
    assertThat(waymark("export", "queries", "-o", export.toString()).status()).isZero();
    assertThat(Files.readAllLines(export)).contains("импорт,1.25,2026-02-01");
    assertThat(waymark("export", "queries").output()).contains("\nимпорт,1.25,2026-02-01\n");
  }

  @Test
  void invalidRowsArePrintedWithTheirLines() throws Exception {
    String file = file("query,count\nimpcli good,1\nimpcli bad,many\n", UTF_8);

    CommandResult refused = waymark("import", "queries", file);
    CommandResult tried = waymark("import", "queries", file, "--skip-invalid", "--dry-run");

    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.errors())
        .contains("line 3: count \"many\" is not a number", "--skip-invalid");
    assertThat(tried.output()).startsWith("Would import 1 row and skip 1.");
    assertThat(site.suggest("impcli")).isEmpty();
  }

  @Test
  void aRefusalThatComesDuringALargeUploadIsPrinted() throws Exception {
    String file = file("query\n" + "imprefused\n".repeat(3_000_000), UTF_8);

    assertThat(waymark("import", "queries", file, "--date-order", "ymd").errors())
        .contains("--date-order must be dmy or mdy");
  }
}
