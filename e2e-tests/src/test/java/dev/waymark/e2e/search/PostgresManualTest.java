package dev.waymark.e2e.search;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class PostgresManualTest extends SharedCrawls {
  private static final Pattern COMMAND =
      Pattern.compile("refentrytitle\"><a href=\"([^\"]+)\">([^<]+)<");

  private Crawl crawl;

  PostgresManualTest(Platform platform) {
    super(platform);
  }

  @BeforeAll
  void crawlIt() {
    crawl = crawl(Manual.POSTGRESQL.servedBy(web())).done();
    Manual.POSTGRESQL.report(crawl);
  }

  @Test
  void everyPageIsIndexed() throws IOException {
    List<String> indexed = crawl.indexed();

    assertThat(indexed).hasSizeGreaterThan(1000);
    assertThat(Manual.POSTGRESQL.missingFrom(indexed)).isEmpty();
    assertThat(crawl.errors()).isEmpty();
  }

  @Test
  void theNameOfAnSqlCommandFindsItsReferencePageFirstNineTimesInTen() throws IOException {
    Map<String, String> pageByCommand =
        COMMAND
            .matcher(Files.readString(Manual.POSTGRESQL.root().resolve("sql-commands.html")))
            .results()
            .collect(toMap(link -> link.group(2), link -> "/" + link.group(1)));

    List<String> missed =
        pageByCommand.keySet().stream()
            .filter(command ->
                !crawl.search().find(command, "size=1").contains(pageByCommand.get(command)))
            .toList();

    IO.println(
        "Of %d SQL commands, these are not first: %s".formatted(pageByCommand.size(), missed));
    assertThat(pageByCommand).hasSizeGreaterThan(150);
    assertThat(missed).hasSizeLessThanOrEqualTo(pageByCommand.size() / 10);
  }
}
