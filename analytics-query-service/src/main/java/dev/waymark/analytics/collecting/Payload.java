package dev.waymark.analytics.collecting;

import dev.waymark.analytics.events.Event;
import dev.waymark.analytics.events.EventParameters;
import dev.waymark.analytics.events.Field;
import dev.waymark.common.failure.InvalidInputException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// The body of a request in the Measurement Protocol, which the tracker uses too.
final class Payload {
  private static final int MAX_EVENTS = 25;
  private static final int MAX_PARAMETERS = 25;
  private static final int MAX_VALUE_LENGTH = 500;
  private static final int MAX_ITEMS = 200;
  private static final Duration MAX_AGE = Duration.ofDays(3);

  /// How far a sender's clock may be ahead.
  private static final Duration CLOCK_SKEW = Duration.ofMinutes(1);

  private static final Set<String> RESERVED_EVENTS =
      Set.of(
          "ad_activeview",
          "ad_click",
          "ad_exposure",
          "ad_query",
          "ad_reward",
          "adunit_exposure",
          "app_clear_data",
          "app_exception",
          "app_install",
          "app_remove",
          "app_store_refund",
          "app_update",
          "app_upgrade",
          "dynamic_link_app_open",
          "dynamic_link_app_update",
          "dynamic_link_first_open",
          "error",
          "first_open",
          "first_visit",
          "in_app_purchase",
          "notification_dismiss",
          "notification_foreground",
          "notification_open",
          "notification_receive",
          "notification_send",
          "os_update",
          "session_start",
          "user_engagement");
  private static final Pattern RESERVED_PREFIX = Pattern.compile("(firebase|google|ga)_");

  /// As the debug endpoint lists it.
  record Fault(String fieldPath, String description, String validationCode) {}

  private final boolean isFromTracker;
  private final long nowMicros;
  private final List<Event> events = new ArrayList<>();
  private final List<Fault> faults = new ArrayList<>();

  /// @param context what is known of all its events, unless they say otherwise
  /// @param isFromTracker whose clock is not trusted, and which may use the reserved names
  Payload(JsonNode body, Map<Field, String> context, Instant now, boolean isFromTracker) {
    this.isFromTracker = isFromTracker;
    nowMicros = Event.microsOf(now);
    var shared = new EnumMap<Field, String>(Field.class);
    context.forEach((field, text) -> put(shared, field, text, field.column()));
    JsonNode client = member(body, "client_id", "clientId");
    put(shared, Field.CLIENT_ID, client.isValueNode() ? client.asString("") : "", "client_id");
    if (!shared.containsKey(Field.CLIENT_ID) && faults.isEmpty()) {
      fault("client_id", "is required", "VALUE_REQUIRED");
    }
    long micros = timeOf(body, "", nowMicros);
    JsonNode given = body.path("events");
    if (!given.isArray() || given.isEmpty()) {
      fault("events", "must be a list of at least one event", "VALUE_REQUIRED");
    } else if (given.size() > MAX_EVENTS) {
      fault("events", "must have at most " + MAX_EVENTS + " events", "EXCEEDED_MAX_ENTITIES");
    } else {
      boolean isSound = faults.isEmpty();
      for (int index = 0; index < given.size(); index++) {
        int before = faults.size();
        Event event = read(given.get(index), "events[" + index + "].", shared, micros);
        if (event.exceedsLimit()) {
          fault(
              "events[" + index + "]",
              "has more than " + Event.MAX_BYTES + " bytes of text",
              "VALUE_INVALID");
        }
        if (isSound && faults.size() == before) {
          events.add(event);
        }
      }
    }
  }

  /// Google's servers read a name in either spelling.
  static JsonNode member(JsonNode object, String name, String inCamelCase) {
    return object.hasNonNull(name) ? object.get(name) : object.path(inCamelCase);
  }

  /// Those without a fault.
  List<Event> events() {
    return events;
  }

  List<Fault> faults() {
    return faults;
  }

  void requireValid() {
    if (!faults.isEmpty()) {
      Fault first = faults.getFirst();
      throw new InvalidInputException(
          first.fieldPath, first.description.substring(first.fieldPath.length() + 1));
    }
  }

  private Event read(JsonNode event, String path, Map<Field, String> shared, long sharedMicros) {
    String name = event.path("name").isString() ? event.path("name").stringValue() : "";
    checkName(
        path + "name",
        name,
        RESERVED_EVENTS.contains(name) || RESERVED_PREFIX.matcher(name).lookingAt());
    JsonNode parameters = event.path("params");
    long micros = timeOf(parameters, path + "params.", timeOf(event, path, sharedMicros));
    if (parameters instanceof ObjectNode object) {
      object.remove("timestamp_micros");
      checkParameters(object, path + "params");
    } else if (event.hasNonNull("params")) {
      fault(path + "params", "must be a JSON object", "VALUE_INVALID");
    }
    var fields = new EnumMap<>(shared);
    fields.put(Field.EVENT_NAME, name);
    EventParameters.sort(name, parameters)
        .forEach((field, text) -> put(fields, field, text, path + "params." + field.column()));
    return new Event(micros, fields);
  }

  /// What has a field of its own is held to that field's limit, and is not counted.
  private void checkParameters(ObjectNode parameters, String path) {
    List<String> others =
        parameters.propertyNames().stream()
            .filter(name -> EventParameters.fieldOf(name).isEmpty())
            .toList();
    if (others.size() > MAX_PARAMETERS) {
      fault(path, "must have at most " + MAX_PARAMETERS + " parameters", "EXCEEDED_MAX_ENTITIES");
      return;
    }
    for (String name : others) {
      checkName(path + "." + name, name, RESERVED_PREFIX.matcher(name).lookingAt());
      if (EventParameters.textOf(parameters.get(name)).codePoints().count() > MAX_VALUE_LENGTH) {
        fault(
            path + "." + name,
            "is longer than " + MAX_VALUE_LENGTH + " characters",
            "VALUE_INVALID");
      }
    }
    if (parameters.path("items").size() > MAX_ITEMS) {
      fault(path + ".items", "must have at most " + MAX_ITEMS + " items", "EXCEEDED_MAX_ENTITIES");
    }
  }

  private void checkName(String path, String name, boolean isReserved) {
    if (name.isEmpty()) {
      fault(path, "is required", "VALUE_REQUIRED");
    } else if (!EventParameters.isName(name)) {
      fault(
          path,
          "must be a name of up to 40 letters, digits and '_' that begins with a letter",
          "NAME_INVALID");
    } else if (isReserved && !isFromTracker) {
      fault(path, "is a name that is reserved: " + name, "NAME_RESERVED");
    }
  }

  private long timeOf(JsonNode owner, String path, long otherwise) {
    JsonNode given = member(owner, "timestamp_micros", "timestampMicros");
    if (isFromTracker || given.isMissingNode() || given.isNull()) {
      return otherwise;
    }
    long micros = given.asLong(Long.MIN_VALUE);
    Duration age = Duration.between(Event.instantOf(micros), Event.instantOf(nowMicros));
    if (micros == Long.MIN_VALUE) {
      fault(
          path + "timestamp_micros",
          "must be a whole number of microseconds since 1970",
          "VALUE_INVALID");
    } else if (age.compareTo(MAX_AGE) > 0) {
      fault(
          path + "timestamp_micros",
          "is over 72 hours ago; it is in microseconds, and older events can be imported",
          "VALUE_INVALID");
    } else if (age.plus(CLOCK_SKEW).isNegative()) {
      fault(path + "timestamp_micros", "is in the future", "VALUE_INVALID");
    }
    return micros;
  }

  private void put(Map<Field, String> fields, Field field, String given, String path) {
    String text = field.read(given, reason -> fault(path, reason, "VALUE_INVALID"));
    if (!text.isEmpty()) {
      fields.put(field, text);
    }
  }

  private void fault(String path, String reason, String code) {
    faults.add(new Fault(path, path + " " + reason, code));
  }
}
