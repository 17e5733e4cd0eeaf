package dev.waymark.business.businesses;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.places.geometry.GeoPoint;
import dev.waymark.common.places.hours.OpeningHours;
import dev.waymark.common.places.published.Details;
import dev.waymark.common.places.published.Status;
import dev.waymark.common.urls.WebUrl;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Value;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Checks what an owner states, whether it comes in a request's body or in a row of a file.
public final class DetailsForm {
  private static final int MAX_NAME_LENGTH = 200;
  private static final int MAX_DESCRIPTION_LENGTH = 5_000;
  private static final int MAX_TYPE_LENGTH = 100;
  private static final int MAX_ADDRESS_LENGTH = 500;
  private static final int MAX_PHONE_LENGTH = 100;
  private static final int MAX_WEBSITE_LENGTH = 2_000;
  private static final int MAX_HOURS_LENGTH = 1_000;

  private static final Pattern COUNTRY = Pattern.compile("(?i)[a-z]{2}(-[a-z0-9]{1,3})?");
  private static final Set<String> COUNTRIES =
      Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2);

  /// A colon that no port follows.
  private static final Pattern SCHEME = Pattern.compile("(?i)[a-z][a-z0-9+.-]*:(?!\\d)");

  private DetailsForm() {}

  public static Details create(Fields body) {
    Stream.of("name", "latitude", "longitude").forEach(body::required);
    return change(
        new Details(
            "", null, 0, 0, null, Status.OPEN, null, null, null, null, null, null, null, null),
        body);
  }

  /// A field that is left out stays. Null clears one, and so does the empty text that a form sends.
  public static Details change(Details old, Fields body) {
    return new Details(
        body.optional("name").map(value -> value.text(MAX_NAME_LENGTH)).orElse(old.name()),
        text(body, "description", old.description(), value -> value.lines(MAX_DESCRIPTION_LENGTH)),
        body.optional("latitude")
            .map(value -> value.number(-GeoPoint.MAX_LATITUDE, GeoPoint.MAX_LATITUDE))
            .orElse(old.latitude()),
        body.optional("longitude")
            .map(value -> value.number(-GeoPoint.MAX_LONGITUDE, GeoPoint.MAX_LONGITUDE))
            .orElse(old.longitude()),
        text(body, "type", old.type(), value -> value.text(MAX_TYPE_LENGTH)),
        requireNonNullElse(body.changed("status", old.status(), Status::of), Status.OPEN),
        text(body, "address", old.address(), value -> value.lines(MAX_ADDRESS_LENGTH)),
        text(body, "phone", old.phone(), value -> value.text(MAX_PHONE_LENGTH)),
        text(body, "website", old.website(), DetailsForm::website),
        body.changed("rating", old.rating(), value -> value.number(0, Details.MAX_RATING)),
        body.changed(
            "ratingCount", old.ratingCount(), value -> value.wholeNumber(0, Integer.MAX_VALUE)),
        text(body, "openingHours", old.openingHours(), value -> value.lines(MAX_HOURS_LENGTH)),
        text(body, "timeZone", old.timeZone(), Value::timeZone),
        text(body, "country", old.country(), DetailsForm::country));
  }

  public static Optional<OpeningHours.Caveat> caveatOf(Details details) {
    return OpeningHours.of(details.openingHours(), details.country()).caveat();
  }

  private static @Nullable String text(
      Fields body, String name, @Nullable String old, Function<Value, String> reader) {
    return body.changed(name, old, value -> value.isBlank() ? null : reader.apply(value));
  }

  /// A page will make a link of it, so it can have no other scheme.
  private static String website(Value value) {
    String text = value.text(MAX_WEBSITE_LENGTH);
    String url = SCHEME.matcher(text).lookingAt() ? text : "https://" + text;
    if (WebUrl.parse(url).isEmpty()) {
      throw value.invalid("must be an http or https URL");
    }
    if (url.codePointCount(0, url.length()) > MAX_WEBSITE_LENGTH) {
      throw value.invalid(
          "must have at most " + MAX_WEBSITE_LENGTH + " characters, with its https://");
    }
    return url;
  }

  private static String country(Value value) {
    String expected = "an ISO 3166 code, like DE or DE-BE";
    String code = value.text(MAX_TYPE_LENGTH, COUNTRY, expected).toUpperCase(Locale.ROOT);
    // Kosovo has a code by custom alone.
    if (!COUNTRIES.contains(code.substring(0, 2)) && !code.startsWith("XK")) {
      throw value.invalid("must be " + expected);
    }
    return code;
  }
}
