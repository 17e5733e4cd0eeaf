package dev.waymark.common.places.hours;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import de.siegmar.fastcsv.reader.CsvReader;
import dev.waymark.common.testing.Datasets;
import dev.waymark.launcher.process.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/// Compares real opening hours with the reference evaluator, npm's `opening_hours`, at every hour
/// of two weeks in Berlin. The second has Ascension Day.
class RealHoursTest {
  private static final String REFERENCE = "opening_hours@3.15.0";
  private static final List<LocalDate> MONDAYS =
      List.of(LocalDate.of(2027, 1, 11), LocalDate.of(2027, 5, 3));

  /// Prints a digit for each hour, or nothing for hours that the evaluator refuses. It asks again
  /// only once the evaluator says that its answer may have changed.
  private static final String SCRIPT =
      """
      const Hours = require('opening_hours');
      const { hours, times } = JSON.parse(require('fs').readFileSync('input.json', 'utf8'));
      const berlin = { lat: '52.52', lon: '13.405', address: { country_code: 'de', state: 'Berlin' } };
      const dates = times.map(time => new Date(time));
      for (const text of hours) {
        let digits = '';
        try {
          const parsed = new Hours(text, berlin);
          let isOpen, mayChangeAt;
          digits = dates.map(date => {
            if (!(date < mayChangeAt)) [isOpen, mayChangeAt] = parsed.getStatePair(date);
            return isOpen ? 1 : 0;
          }).join('');
        } catch {}
        console.log(digits);
      }
      """;

  @Test
  void nearlyAllAgreeAndTheRestHaveACaveatAndAreNeverWronglyOpen() throws Exception {
    var places = new TreeMap<String, Integer>();
    for (String file : List.of("osm-berlin/venues.csv.gz", "osm-veggiekarte/places.csv.gz")) {
      try (var rows =
          CsvReader.builder().ofNamedCsvRecord(String.join("\n", Datasets.lines(file)))) {
        rows.stream()
            .map(row -> row.getField("opening_hours").strip())
            .filter(text -> !text.isEmpty())
            .forEach(text -> places.merge(text, 1, Integer::sum));
      }
    }
    List<LocalDateTime> times =
        MONDAYS.stream()
            .flatMap(
                monday -> IntStream.range(0, 7 * 24).mapToObj(monday.atStartOfDay()::plusHours))
            .toList();
    Iterator<String> reference = evaluate(places.keySet(), times).iterator();
    int accepted = 0;
    int agreeing = 0;
    var faults = new ArrayList<String>();

    for (var place : places.entrySet()) {
      String expected = reference.next();
      OpeningHours hours = OpeningHours.of(place.getKey(), "DE-BE");
      String actual =
          times.stream()
              .map(time -> OpeningHoursTest.isOpen(hours, time) ? "1" : "0")
              .collect(joining());
      accepted += expected.isEmpty() ? 0 : place.getValue();
      agreeing += actual.equals(expected) ? place.getValue() : 0;
      if (!expected.isEmpty()
          && !actual.equals(expected)
          && (hours.caveat().isEmpty() || actual.contains("1"))) {
        int hour = Arrays.mismatch(actual.toCharArray(), expected.toCharArray());
        faults.add(
            place.getKey()
                + " is not "
                + actual.charAt(hour)
                + " on "
                + times.get(hour).getDayOfWeek()
                + " "
                + times.get(hour));
      }
    }

    IO.println("%,d of %,d opening hours agree with the reference".formatted(agreeing, accepted));
    assertThat(faults).isEmpty();
    assertThat(accepted).isGreaterThan(40_000);
    assertThat(agreeing).isGreaterThan(accepted * 97 / 100);
  }

  private static List<String> evaluate(Collection<String> hours, List<LocalDateTime> times)
      throws IOException, InterruptedException {
    assumeTrue(
        Commands.find("npm", Commands.searchPath()).findAny().isPresent(),
        "Node.js is not installed");
    Path folder = Files.createDirectories(Path.of("target", "reference")).toAbsolutePath();
    Commands.run(
        List.of(
            "npm",
            "install",
            "--prefix",
            folder.toString(),
            "--ignore-scripts",
            "--no-audit",
            REFERENCE));
    JsonMapper.shared()
        .writeValue(
            folder.resolve("input.json"),
            Map.of("hours", hours, "times", times.stream().map(LocalDateTime::toString).toList()));
    var node =
        new ProcessBuilder("node", "-e", SCRIPT)
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    node.environment().put("TZ", "Europe/Berlin");
    return node.start().inputReader().readAllLines();
  }
}
