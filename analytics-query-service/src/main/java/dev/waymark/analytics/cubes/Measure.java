package dev.waymark.analytics.cubes;

import java.util.List;

/// What every row of a cube holds, and what every metric is made of. Each is defined once, as SQL
/// over facts, for cubes and explorations alike. All are whole numbers.
public enum Measure {
  EVENTS(Kind.COUNT, "not repeat"),
  VIEWS(Kind.COUNT, "event_name in ('page_view', 'screen_view')"),
  KEY_EVENTS(Kind.COUNT, "is_key"),
  NEW_USERS(Kind.COUNT, "is_first"),
  TRANSACTIONS(Kind.COUNT, "sale <> 0"),
  ENGAGEMENT_MILLIS(Kind.COUNT, "round(engagement_time_msec::double)"),
  DURATION_MILLIS(Kind.COUNT, "duration_millis"),
  ITEMS_PURCHASED(
      Kind.COUNT,
      "case when sale = 1 then " + sumOverItems("round(coalesce(item.quantity, 1))") + " end"),
  VALUE(Kind.MONEY, "case when not repeat then round(value::double * 1e6) end"),
  REVENUE(Kind.MONEY, "sale * round(value::double * 1e6)"),
  ITEM_REVENUE(
      Kind.MONEY,
      "case when sale <> 0 then sale * "
          + sumOverItems("round(item.price * coalesce(item.quantity, 1) * 1e6)")
          + " end"),
  USERS(Kind.CLIENTS, "true"),
  ACTIVE_USERS(Kind.CLIENTS, "is_active"),
  PURCHASERS(Kind.CLIENTS, "sale = 1"),
  SESSIONS(Kind.SESSIONS, "true"),
  ENGAGED_SESSIONS(Kind.SESSIONS, "is_engaged"),
  CONVERTED_SESSIONS(Kind.SESSIONS, "is_converted");

  /// How the facts of a row combine.
  public enum Kind {
    /// They add up.
    COUNT,
    /// They add up within a currency, in its millionths.
    MONEY,
    /// The different clients among the facts that meet a condition.
    CLIENTS,
    /// The same for sessions.
    SESSIONS
  }

  public static final List<Measure> ALL = List.of(values());
  static final List<Measure> COUNTS =
      ALL.stream().filter(measure -> measure.kind == Kind.COUNT).toList();
  static final List<Measure> AMOUNTS =
      ALL.stream().filter(measure -> measure.kind == Kind.MONEY).toList();
  static final List<Measure> SKETCHED = ALL.stream().filter(Measure::isDistinct).toList();

  private final Kind kind;
  private final String sql;

  Measure(Kind kind, String sql) {
    this.kind = kind;
    this.sql = sql;
  }

  public Kind kind() {
    return kind;
  }

  public boolean isDistinct() {
    return kind == Kind.CLIENTS || kind == Kind.SESSIONS;
  }

  /// Its index in [#COUNTS], [#AMOUNTS] or [#SKETCHED], each of which is one run of the enum.
  @SuppressWarnings("EnumOrdinal")
  int place() {
    return ordinal() - (isDistinct() ? USERS : kind == Kind.MONEY ? VALUE : EVENTS).ordinal();
  }

  /// Whether it is distinct, and every fact counts.
  public boolean countsAll() {
    return this == USERS || this == SESSIONS;
  }

  /// Whether it means anything for one item of an event.
  public boolean fitsItems() {
    return isDistinct() || this == ITEMS_PURCHASED || this == ITEM_REVENUE;
  }

  /// What one fact adds; or, if the measure is distinct, whether the fact counts.
  public String sql() {
    return isDistinct() ? "(" + sql + ")" : "coalesce((" + sql + ")::double, 0)";
  }

  private static String sumOverItems(String expression) {
    return "list_sum([%s for item in from_json(items, '[{\"price\": \"double\", \"quantity\": \"double\"}]')])"
        .formatted(expression);
  }
}
