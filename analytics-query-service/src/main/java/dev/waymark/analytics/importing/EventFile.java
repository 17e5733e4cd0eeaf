package dev.waymark.analytics.importing;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.waymark.analytics.events.Decimals;
import dev.waymark.analytics.events.Event;
import dev.waymark.analytics.events.Field;
import dev.waymark.analytics.store.Day;
import dev.waymark.common.importing.ImportKind;
import dev.waymark.common.importing.file.Column;
import dev.waymark.common.importing.file.JsonForm;
import dev.waymark.common.importing.file.Row;
import dev.waymark.common.web.directory.Site;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The columns of a file of events, and what they may hold.
final class EventFile {
  static final String NAME = "events";
  static final Column TIMESTAMP =
      Column.required("timestamp", "event_timestamp", "timestamp_micros");

  /// Marks the rows of Google's export that it collected without consent, and never reports.
  static final Column WITHOUT_CONSENT = Column.optional("without_consent");

  private static final Map<Field, Column> COLUMNS = Maps.toMap(Field.ALL, EventFile::columnOf);

  private static final int BATCH_SIZE = 5_000;
  private static final Pattern SINCE_1970 = Pattern.compile("\\d{9,17}(\\.\\d{1,9})?");

  private EventFile() {}

  static ImportKind<Event> kindFor(Site site, JsonForm json) {
    List<Column> columns =
        Stream.concat(Stream.of(TIMESTAMP, WITHOUT_CONSENT), COLUMNS.values().stream()).toList();
    return new ImportKind<>(
        NAME, ImportKind.Rows.ADD_UP, columns, json, row -> read(row, site), BATCH_SIZE);
  }

  private static Column columnOf(Field field) {
    return switch (field) {
      case CLIENT_ID -> Column.required(field.column(), "user_pseudo_id");
      case EVENT_NAME -> Column.required(field.column());
      case SESSION_ID -> Column.optional(field.column(), "ga_session_id");
      case SOURCE, MEDIUM, CAMPAIGN -> Column.optional(field.column(), "utm_" + field.column());
      default -> Column.optional(field.column());
    };
  }

  private static @Nullable Event read(Row row, Site site) {
    Instant time = timeOf(row, site.timeZone());
    var fields = new EnumMap<Field, String>(Field.class);
    COLUMNS.forEach((field, column) -> {
      String given = textOf(row, field, column);
      String text =
          given.isEmpty() ? given : field.read(given, reason -> row.reject(column, reason));
      if (!text.isEmpty()) {
        fields.put(field, text);
      }
    });
    if (Boolean.parseBoolean(row.text(WITHOUT_CONSENT).strip())) {
      row.skip(
          WITHOUT_CONSENT,
          "marks an event that has no client, which Google does not report either");
      return null;
    }
    for (Field required : List.of(Field.CLIENT_ID, Field.EVENT_NAME)) {
      if (!fields.containsKey(required)) {
        row.reject(requireNonNull(COLUMNS.get(required)), "is required");
      }
    }
    if (time == null) {
      row.reject(TIMESTAMP, "is required");
      return null;
    }
    // Somewhere it is tomorrow already.
    if (time.isBefore(Instant.EPOCH)
        || !time.isBefore(row.today().plusDays(2).atStartOfDay(ZoneOffset.UTC).toInstant())) {
      row.reject(TIMESTAMP, time.isBefore(Instant.EPOCH) ? "is before 1970" : "is in the future");
      return null;
    }
    if (site.property().retentionDays() != null
        && Day.numberOf(time, site.timeZone())
            < site.property().firstDayKept((int) row.today().toEpochDay() - 1)) {
      row.skip(TIMESTAMP, "is older than the site's retentionDays");
    }
    var event = new Event(Event.microsOf(time), fields);
    if (event.exceedsLimit()) {
      row.reject(
          requireNonNull(COLUMNS.get(Field.EVENT_NAME)),
          "has more than " + Event.MAX_BYTES + " bytes of text in all its columns");
    }
    return event;
  }

  /// Numbers are read as the file writes them, with decimal commas for example.
  private static String textOf(Row row, Field field, Column column) {
    double number =
        switch (field) {
          case VALUE -> row.number(column, Double.NaN);
          case ENGAGEMENT_TIME_MSEC -> row.quantity(column, Double.NaN);
          default -> Double.POSITIVE_INFINITY;
        };
    return Double.isNaN(number)
        ? ""
        : Double.isInfinite(number) ? row.text(column) : Decimals.format(number);
  }

  /// A plain number counts from 1970. Its size tells seconds from milliseconds and microseconds,
  /// for any time since 1974.
  private static @Nullable Instant timeOf(Row row, ZoneId zone) {
    String text = row.text(TIMESTAMP).strip();
    if (!SINCE_1970.matcher(text).matches()) {
      return row.instant(TIMESTAMP, zone);
    }
    var number = new BigDecimal(text);
    int digits = number.precision() - number.scale();
    return Event.instantOf(
        number.movePointRight(digits <= 11 ? 6 : digits <= 14 ? 3 : 0).longValue());
  }
}
