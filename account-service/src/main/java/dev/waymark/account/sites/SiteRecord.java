package dev.waymark.account.sites;

import dev.waymark.account.tokens.Tokens;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.directory.Property;
import dev.waymark.common.web.directory.SiteRole;
import dev.waymark.common.web.requests.Fields;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "site")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields of the rows that it loads.
class SiteRecord {

  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  private int id;

  private String name;
  private String measurementId;
  private String apiSecret;
  private String timeZone = "UTC";
  private String currency = "USD";
  private List<String> origins = List.of();
  private List<String> shortDomains = List.of();
  private List<String> keyEvents = List.of("purchase");

  @JdbcTypeCode(SqlTypes.JSON)
  private Map<String, Double> currencyRates = Map.of();

  private @Nullable Integer retentionDays;
  private @Nullable String searchUrl;
  private List<String> blocklist = List.of();
  private Instant createdAt;

  SiteRecord() {}

  SiteRecord(String name, Instant createdAt) {
    this.name = name;
    this.createdAt = createdAt;
    measurementId = "G-" + Tokens.capitalsAndDigits(10);
    apiSecret = Tokens.secret();
  }

  int id() {
    return id;
  }

  String name() {
    return name;
  }

  String timeZone() {
    return timeZone;
  }

  List<String> shortDomains() {
    return shortDomains;
  }

  List<String> blocklist() {
    return blocklist;
  }

  void replaceBlocklist(List<String> terms) {
    blocklist = terms;
  }

  /// Takes the settings that the fields give, and keeps the others.
  void configure(Fields fields) {
    fields.optional("timeZone").ifPresent(value -> timeZone = value.timeZone());
    fields.optional("currency").ifPresent(value -> currency = SiteValues.currency(value));
    fields.optional("origins").ifPresent(value -> origins = SiteValues.origins(value));
    fields
        .optional("shortDomains")
        .ifPresent(value -> shortDomains = SiteValues.shortDomains(value));
    fields.optional("keyEvents").ifPresent(value -> keyEvents = SiteValues.keyEvents(value));
    fields
        .optional("currencyRates")
        .ifPresent(value -> currencyRates = SiteValues.currencyRates(value));
    fields
        .optional("retentionDays")
        .ifPresent(value -> retentionDays = value.orNull(SiteValues::retentionDays));
    fields
        .optional("searchUrl")
        .ifPresent(value -> searchUrl = value.orNull(SiteValues::searchUrl));
  }

  void replaceSecret() {
    apiSecret = Tokens.secret();
  }

  SiteView view() {
    return viewFor(SiteRole.EDITOR);
  }

  SiteView viewFor(SiteRole role) {
    return new SiteView(
        name,
        Property.idOf(new SiteId(id)),
        measurementId,
        role == SiteRole.EDITOR ? apiSecret : null,
        timeZone,
        currency,
        origins,
        shortDomains,
        keyEvents,
        new TreeMap<>(currencyRates),
        retentionDays,
        searchUrl,
        createdAt);
  }
}
