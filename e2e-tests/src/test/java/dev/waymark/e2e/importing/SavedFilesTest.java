package dev.waymark.e2e.importing;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.importing.Saving.Format;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/// Each way of saving a file, in each format that it makes a difference to, for each importer.
@ExtendWith(SharedPlatform.class)
class SavedFilesTest {
  private static final Map<String, Consumer<Saving>> WAYS =
      Map.ofEntries(
          entry("a byte-order mark", file -> file.byteOrderMark = "\ufeff"),
          entry(
              "UTF-16LE",
              file -> {
                file.encoding = UTF_16LE;
                file.byteOrderMark = "\ufeff";
              }),
          entry(
              "UTF-16BE",
              file -> {
                file.encoding = UTF_16BE;
                file.byteOrderMark = "\ufeff";
              }),
          entry("Windows-1252", file -> file.encoding = Charset.forName("windows-1252")),
          entry(
              "empty rows, and the first accent after a megabyte",
              file -> file.emptyRows = 300_000),
          entry("gzip", file -> file.gzipped = true),
          entry("CRLF", file -> file.lineBreak = "\r\n"),
          entry(
              "semicolons and decimal commas",
              file -> {
                file.separator = ";";
                file.decimalMark = ',';
              }),
          entry(
              "tabs and decimal commas",
              file -> {
                file.separator = "\t";
                file.decimalMark = ',';
              }),
          entry(
              "a sep line",
              file -> {
                file.separator = ";";
                file.aboveHeader = "sep=;\n";
              }),
          entry("a title", file -> file.aboveHeader = "Report, as of \"today\n\n"),
          entry(
              "names in capitals, padded and in another order",
              file -> {
                file.names = name -> " " + name.toUpperCase(Locale.ROOT) + " ";
                file.reversed = true;
              }),
          entry("2026/1/5", file -> file.datePattern = "uuuu/M/d"),
          entry("5 Jan 2026", file -> file.datePattern = "d MMM uuuu"),
          entry("05.01.2026", file -> file.datePattern = "dd.MM.uuuu"),
          entry("1,234", file -> file.thousands = ","),
          entry("1 234", file -> file.thousands = " "));

  private record Importer(Sheet sheet, Format format) {
    byte[] save(Consumer<Saving> way, String site) {
      var saving = new Saving();
      way.accept(saving);
      return saving.save(sheet, format, site);
    }

    @Override
    public String toString() {
      return sheet.dataset() + " as " + format;
    }
  }

  private static final List<Importer> IMPORTERS =
      List.of(
          new Importer(Sheet.QUERIES, Format.CSV),
          new Importer(Sheet.BUSINESSES, Format.CSV),
          new Importer(Sheet.BUSINESSES, Format.GEO_JSON),
          new Importer(Sheet.LINKS, Format.CSV),
          new Importer(Sheet.EVENTS, Format.CSV),
          new Importer(Sheet.EVENTS, Format.JSON_LINES),
          new Importer(Sheet.EVENTS, Format.PARQUET),
          new Importer(Sheet.DOCUMENTS, Format.CSV),
          new Importer(Sheet.DOCUMENTS, Format.JSON_LINES));

  private record Case(Importer importer, String name, Consumer<Saving> way) {}

  private final Platform platform;

  SavedFilesTest(Platform platform) {
    this.platform = platform;
  }

  /// An import mostly waits for its rows to show, so several run at once.
  @Test
  void everyFileIsStoredAsTheCleanOneIs() {
    List<Case> cases =
        IMPORTERS.stream()
            .flatMap(SavedFilesTest::casesOf)
            .sorted(Comparator.comparing(Case::name))
            .toList();

    assertThat(cases).hasSizeGreaterThan(100);
    assertThat(
            cases.stream()
                .gather(Gatherers.mapConcurrent(27, this::faultOf))
                .flatMap(Optional::stream))
        .isEmpty();
  }

  @Test
  void aDateThatNothingSettlesNamesTheAmbiguityAndTheOption(Site site) {
    assertThat(IMPORTERS)
        .filteredOn(importer -> importer.sheet().hasDates())
        .hasSize(5)
        .allSatisfy(importer ->
            assertThat(
                    importer
                        .sheet()
                        .dataset()
                        .send(
                            site,
                            importer.save(file -> file.datePattern = "dd/MM/uuuu", site.name()))
                        .problem(422))
                .contains("05/01/2026", "ambiguous", "dateOrder"));
  }

  private static Stream<Case> casesOf(Importer importer) {
    byte[] clean = importer.save(_ -> {}, "");
    return Stream.concat(
        Stream.of(new Case(importer, "nothing odd", _ -> {})),
        WAYS.entrySet().stream()
            .filter(way -> !Arrays.equals(importer.save(way.getValue(), ""), clean))
            .map(way -> new Case(importer, way.getKey(), way.getValue())));
  }

  private Optional<String> faultOf(Case tried) {
    Sheet sheet = tried.importer().sheet();
    var site = new Site("site-" + UUID.randomUUID(), platform.admin(), platform.visitor());
    platform.admin().post("/api/v1/sites", Map.of("name", site.name())).expect(201);
    try {

      sheet.dataset().load(site, tried.importer().save(tried.way(), site.name()));
      assertThat(sheet.dataset().export(site).replace(site.name(), "SITE").split("\n", -1))
          .containsExactlyInAnyOrder(sheet.stored().split("\n", -1));
      return Optional.empty();
    } catch (AssertionError fault) {
      return Optional.of(tried.importer() + " with " + tried.name() + ": " + fault.getMessage());
    } finally {
      platform.admin().delete("/api/v1/sites/" + site.name()).expect(204);
    }
  }
}
