package dev.waymark.business.importing;

import dev.waymark.business.businesses.Actor;
import dev.waymark.business.businesses.DetailsForm;
import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.importing.ImportKind;
import dev.waymark.common.importing.file.Column;
import dev.waymark.common.importing.file.Row;
import dev.waymark.common.places.hours.OpeningHours;
import dev.waymark.common.places.published.Business;
import dev.waymark.common.places.published.Details;
import dev.waymark.common.web.requests.Fields;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.DoubleNode;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/// The columns of a file of businesses, which are the fields of the API and are checked as those
/// are.
final class BusinessFile {
  static final String NAME = "businesses";

  private static final int BATCH_SIZE = 2_000;
  private static final int MAX_ID_LENGTH = 200;
  private static final Pattern CONTROLS = Pattern.compile("(?<! ) *+\\p{Cc}[\\p{Cc} ]*+");

  private static final Column ID = Column.optional("id", "externalId");
  private static final Column DESCRIPTION = Column.optional("description");
  private static final Column LATITUDE = Column.required("latitude", "lat");
  private static final Column LONGITUDE = Column.required("longitude", "lon", "lng");
  private static final Column ADDRESS = Column.optional("address");
  private static final Column RATING = Column.optional("rating");
  private static final Column RATING_COUNT = Column.optional("ratingCount");
  private static final Column HOURS = Column.optional("openingHours");

  static final List<Column> COLUMNS =
      List.of(
          ID,
          Column.required("name"),
          DESCRIPTION,
          LATITUDE,
          LONGITUDE,
          Column.optional("type", "category"),
          Column.optional("status"),
          ADDRESS,
          Column.optional("phone"),
          Column.optional("website"),
          RATING,
          RATING_COUNT,
          HOURS,
          Column.optional("timeZone"),
          Column.optional("country"));

  private BusinessFile() {}

  static ImportKind<ImportedBusiness> kindFor(Actor importer) {
    return new ImportKind<>(
        NAME, ImportKind.Rows.REPLACE, COLUMNS, row -> read(row, importer.isEditor()), BATCH_SIZE);
  }

  /// In the order of [#COLUMNS].
  static List<@Nullable Object> rowOf(Business business) {
    Details details = business.details();
    return Arrays.<@Nullable Object>asList(
        business.externalId(),
        details.name(),
        details.description(),
        details.latitude(),
        details.longitude(),
        details.type(),
        details.status().text(),
        details.address(),
        details.phone(),
        details.website(),
        details.rating(),
        details.ratingCount(),
        details.openingHours(),
        details.timeZone(),
        details.country());
  }

  private static @Nullable ImportedBusiness read(Row row, boolean byEditor) {
    ObjectNode stated = JsonMapper.shared().createObjectNode();
    for (Column column : COLUMNS) {
      if (!byEditor && (column.equals(RATING) || column.equals(RATING_COUNT))) {
        if (!row.text(column).isBlank()) {
          row.remark("Only an editor may set rating and ratingCount, so they were ignored");
        }
      } else if (row.has(column)) {
        stated.set(column.name(), valueOf(row, column));
      }
    }
    try {
      var body = new Fields(stated);
      var business =
          new ImportedBusiness(
              body.changed("id", null, id -> id.text(MAX_ID_LENGTH)),
              stated,
              DetailsForm.create(body));
      DetailsForm.caveatOf(business.details())
          .ifPresent(caveat -> {
            if (caveat.kind() == OpeningHours.Caveat.Kind.HOLIDAYS) {
              row.remark(
                  "Some openingHours " + caveat.reason()); // Or these would crowd out the others.
            } else {
              row.warn(HOURS, caveat.reason());
            }
          });
      return business;
    } catch (InvalidInputException fault) {
      Column column =
          COLUMNS.stream()
              .filter(any -> any.name().equals(fault.field()))
              .findFirst()
              .orElseThrow();
      row.reject(column, row.text(column).isBlank() ? "is empty" : fault.reason());
      return null;
    }
  }

  private static JsonNode valueOf(Row row, Column column) {
    String text = row.text(column);
    if (text.isBlank()) {
      return NullNode.getInstance();
    }
    if (column.equals(LATITUDE) || column.equals(LONGITUDE) || column.equals(RATING)) {
      return DoubleNode.valueOf(row.number(column, 0));
    }
    if (column.equals(RATING_COUNT)) {
      double count = row.quantity(column, 0);
      return count == (int) count ? IntNode.valueOf((int) count) : DoubleNode.valueOf(count);
    }
    return StringNode.valueOf(
        column.equals(DESCRIPTION) || column.equals(ADDRESS) || column.equals(HOURS)
            ? text
            : CONTROLS.matcher(text).replaceAll(" "));
  }
}
