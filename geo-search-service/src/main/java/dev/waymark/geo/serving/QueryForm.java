package dev.waymark.geo.serving;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.places.geometry.GeoPoint;
import dev.waymark.common.places.hours.OpeningHours;
import dev.waymark.common.places.published.Details;
import dev.waymark.common.places.published.Status;
import dev.waymark.common.web.lean.Parameters;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Value;
import dev.waymark.geo.search.Filters;
import dev.waymark.geo.search.Query;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.DoubleNode;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/// Reads a search from a request's body, or from its parameters.
final class QueryForm {
  private static final int MAX_RADIUS_KILOMETERS = 50;
  private static final double USUAL_RADIUS_KILOMETERS = 5;
  private static final int MAX_SIZE = 100;
  private static final int USUAL_SIZE = 10;
  private static final int MAX_TEXT_LENGTH = 200;

  private static final Set<String> FILTERS =
      Set.of("type", "status", "openat", "minrating", "name");
  private static final Set<String> PAGINATION = Set.of("offset", "size");
  private static final Set<String> NOT_TEXT =
      Set.of("latitude", "longitude", "radius", "minrating", "offset", "size", "explain");

  private QueryForm() {}

  static Query read(Fields body, Instant now) {
    var centre =
        new GeoPoint(
            body.required("latitude").number(-GeoPoint.MAX_LATITUDE, GeoPoint.MAX_LATITUDE),
            body.required("longitude").number(-GeoPoint.MAX_LONGITUDE, GeoPoint.MAX_LONGITUDE));
    Fields filters = body.object("filters");
    Fields pagination = body.object("pagination");
    Optional<Instant> openAt =
        filled(filters, "openAt")
            .map(time -> time.json().asString("").equalsIgnoreCase("now") ? now : instant(time));
    var query =
        new Query(
            centre,
            1000 * body.given("radius").map(QueryForm::radius).orElse(USUAL_RADIUS_KILOMETERS),
            filled(body, "sort").map(sort -> sort.choice(Query.Sort.class)).orElse(Query.Sort.BEST),
            new Filters(
                filled(filters, "type")
                    .map(type -> Filters.foldType(type.text(MAX_TEXT_LENGTH)))
                    .orElse(null),
                filled(filters, "status").map(Status::of).orElse(null),
                openAt.isPresent(),
                filters
                    .given("minRating")
                    .map(rating -> rating.number(0, Details.MAX_RATING))
                    .filter(rating -> rating > 0)
                    .orElse(null),
                filled(filters, "name")
                    .map(name -> Filters.foldName(name.text(MAX_TEXT_LENGTH)))
                    .orElse(null)),
            openAt.orElse(now),
            pagination
                .given("offset")
                .map(offset -> offset.wholeNumber(0, Integer.MAX_VALUE))
                .orElse(0),
            pagination.given("size").map(size -> size.wholeNumber(0, MAX_SIZE)).orElse(USUAL_SIZE),
            body.given("explain").map(Value::flag).orElse(false));
    body.ignore("userID");
    body.refuseOthers();
    filters.refuseOthers();
    pagination.refuseOthers();
    return query;
  }

  /// The body that says the same. A nested field may be named `size`, or `pagination.size`.
  static JsonNode bodyOf(Parameters parameters) {
    ObjectNode body = JsonMapper.shared().createObjectNode();
    for (String parameter : parameters.names()) {
      String name = parameter.substring(parameter.indexOf('.') + 1);
      String lower = name.toLowerCase(Locale.ROOT);
      String text = requireNonNull(parameters.text(parameter));
      ObjectNode parent =
          FILTERS.contains(lower)
              ? body.withObjectProperty("filters")
              : PAGINATION.contains(lower) ? body.withObjectProperty("pagination") : body;
      if (lower.equals("filters") || lower.equals("pagination")) {
        throw new InvalidInputException(name, "is no parameter; give each of its fields as one");
      }
      if (!text.isEmpty()) {
        // The + of an offset arrives as a space unless the caller escapes it.
        parent.set(
            name,
            NOT_TEXT.contains(lower)
                ? literalOf(text)
                : StringNode.valueOf(lower.equals("openat") ? text.replace(' ', '+') : text));
      }
    }
    return body;
  }

  /// What is no number, and neither true nor false, stays text and is refused as such.
  private static JsonNode literalOf(String text) {
    if (text.equals("true") || text.equals("false")) {
      return BooleanNode.valueOf(text.equals("true"));
    }
    try {
      double number = new BigDecimal(text.strip()).doubleValue(); // A + arrives as a space.
      return number == (int) number ? IntNode.valueOf((int) number) : DoubleNode.valueOf(number);
    } catch (NumberFormatException _) {
      return StringNode.valueOf(text);
    }
  }

  /// A form sends empty text for a filter that is not set.
  private static Optional<Value> filled(Fields fields, String name) {
    return fields.given(name).filter(value -> !value.isBlank());
  }

  private static Instant instant(Value value) {
    Instant time = value.instant();
    if (time.atOffset(ZoneOffset.UTC).getYear() > OpeningHours.LAST_YEAR) {
      throw value.invalid("must not be after the year " + OpeningHours.LAST_YEAR);
    }
    return time;
  }

  private static double radius(Value value) {
    double kilometers = value.json().isNumber() ? value.json().doubleValue(Double.NaN) : Double.NaN;
    if (!(kilometers >= 0.001 && kilometers <= MAX_RADIUS_KILOMETERS)) {
      throw value.invalid("must be a number of kilometres from 0.001 to " + MAX_RADIUS_KILOMETERS);
    }
    return kilometers;
  }
}
