package dev.waymark.common.places.hours;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.testing.Fuzz;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// 4 January 2027 is a Monday.
class OpeningHoursTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " @ ",
      quoteCharacter = '~',
      textBlock =
          """
          24/7 @ 2027-01-04T03:00 @ true
          Mo-Fr 09:00-18:00 @ 2027-01-04T09:00 @ true
          Mo-Fr 09:00-18:00 @ 2027-01-04T18:00 @ false
          Mo 19:00-02:00 @ 2027-01-05T01:00 @ true
          Mo 19:00-02:00 @ 2027-01-04T01:00 @ false
          Mo 19:00-02:00; Tu 10:00-12:00 @ 2027-01-05T01:00 @ false
          Mo 19:00-02:00, Tu 10:00-12:00 @ 2027-01-05T01:00 @ true
          Sa-Mo 10:00-12:00 @ 2027-01-04T11:00 @ true
          Mo-Fr 09:00-18:00; Mo 12:00-13:00 off @ 2027-01-04T11:00 @ true
          Mo-Fr 09:00-18:00; Mo 12:00-13:00 off @ 2027-01-04T12:30 @ false
          Mo 18:00+ @ 2027-01-04T19:00 @ false
          Mo 10:00-18:00+ @ 2027-01-04T17:00 @ true
          Mo 10:00-18:00 "by appointment" @ 2027-01-04T11:00 @ false
          Mo 10:00-12:00 || 14:00-15:00 @ 2027-01-04T14:30 @ true
          Nov-Feb 10:00-12:00 @ 2027-01-04T11:00 @ true
          24/7; Dec 24-Jan 06 off @ 2027-01-07T11:00 @ true
          24/7; Dec 24-Jan 06 off @ 2027-01-06T11:00 @ false
          24/7; easter -2 days off @ 2027-03-26T11:00 @ false
          Su[-1] 10:00-12:00 @ 2027-01-31T11:00 @ true
          Su[-1] 10:00-12:00 @ 2027-01-24T11:00 @ false
          week 01-53/2 Mo 10:00-12:00 @ 2027-01-11T11:00 @ false
          2026 10:00-12:00 @ 2027-01-04T11:00 @ false
          """)
  void hoursMeanWhatTheyDoInOpenStreetMap(String text, LocalDateTime time, boolean open) {
    OpeningHours hours = OpeningHours.of(text, null);

    assertThat(hours.caveat()).isEmpty();
    assertThat(isOpen(hours, time)).isEqualTo(open);
  }

  @Test
  void aRegionThatIsNotKnownDrawsACaveat() {
    assertThat(OpeningHours.of("24/7; PH off", "DE-ZZ").caveat().orElseThrow().reason())
        .contains("only for the national ones");
  }

  /// Christmas and New Year fall on Saturdays.
  @ParameterizedTest
  @CsvSource({
    "US, 2027-12-25",
    "US, 2027-12-24",
    "US-NY, 2028-01-01",
    "GB-ENG, 2027-12-25",
    "GB-ENG, 2027-12-27",
    "TR, 2099-10-29"
  })
  void aHolidayCountsOnItsOwnDayAndOnTheDayThatItIsObserved(String country, LocalDate day) {
    OpeningHours hours = OpeningHours.of("24/7; PH off", country);

    assertThat(hours.caveat()).isEmpty();
    assertThat(isOpen(hours, day.atTime(12, 0))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Dec 24-02 10:00-18:00", "Apr 01-Sep 31 10:00-18:00"})
  void datesThatDoNotExistAreMalformed(String text) {
    assertThat(OpeningHours.of(text, null).caveat().orElseThrow().kind())
        .isEqualTo(OpeningHours.Caveat.Kind.MALFORMED);
  }

  /// Women's Day is a holiday in Berlin, and not in Bavaria.
  @ParameterizedTest
  @CsvSource({"DE-BE, false", "DE-BY, true", "DE, true", "DE-ZZ, true", "FR, true"})
  void publicHolidaysAreThoseOfTheRegion(String country, boolean open) {
    OpeningHours hours = OpeningHours.of("10:00-18:00; PH off", country);

    assertThat(isOpen(hours, LocalDateTime.parse("2027-03-08T12:00"))).isEqualTo(open);
    assertThat(isOpen(hours, LocalDateTime.parse("2027-01-01T12:00"))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({", has no country", "KP, those of KP are not known"})
  void withoutKnownHolidaysTheirRulesAreIgnoredWithACaveat(String country, String reason) {
    OpeningHours hours = OpeningHours.of("10:00-18:00; PH off", country);

    assertThat(isOpen(hours, LocalDateTime.parse("2027-01-01T12:00"))).isTrue();
    assertThat(hours.caveat().orElseThrow().reason()).contains(reason);
  }

  @ParameterizedTest
  @CsvSource({
    "whenever we feel like it, true",
    "Mo 99:00-10:00, true",
    "sunrise-sunset, false",
    "24/7; SH off, false"
  })
  void whatCannotBeEvaluatedIsNeverOpen(String text, boolean malformed) {
    OpeningHours hours = OpeningHours.of(text, "DE");

    assertThat(isOpen(hours, LocalDateTime.parse("2027-01-04T12:00"))).isFalse();
    assertThat(hours.caveat().orElseThrow().kind())
        .isEqualTo(
            malformed ? OpeningHours.Caveat.Kind.MALFORMED : OpeningHours.Caveat.Kind.UNSUPPORTED);
  }

  @Test
  void noTextMakesItThrow() {
    Fuzz.of(
            "Mo-Fr 09:00-18:00,20:00-02:00; PH -1 day off || \"ask\"",
            "2027-2030/2 Mo 10:00+",
            "Feb 29-Mar Su[-1] 10:00-12:00",
            "week 01-53/2 Sa[1-2] +2 days 10:00-12:00",
            "24/7; 2027 easter -2 days-Dec 24 closed")
        .upTo(1_000)
        .trials(10_000)
        .check(text -> {
          OpeningHours hours = OpeningHours.of(text, "DE");
          for (String time : List.of("1970-01-01T00:00", "2027-02-28T10:30", "2099-12-31T23:59")) {
            assertThat(!isOpen(hours, LocalDateTime.parse(time)) || hours.isKnown()).isTrue();
          }
          return hours.isKnown();
        });
  }

  static boolean isOpen(OpeningHours hours, LocalDateTime time) {
    return hours.isOpenAt(OpeningHours.localMinute(time.toInstant(ZoneOffset.UTC), ZoneOffset.UTC));
  }
}
