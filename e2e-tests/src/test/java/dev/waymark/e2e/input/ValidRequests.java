package dev.waymark.e2e.input;

import dev.waymark.e2e.search.SiteSearch;
import dev.waymark.e2e.search.WebServer;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Contract;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/// For each operation, what a request that succeeds has in it: things that exist, on a site of its
/// own.
final class ValidRequests {

  /// Google's messages have no schema in the description, so these name their fields.
  private static final String REPORT =
      """
      {"dateRanges": [{"startDate": "7daysAgo", "endDate": "today", "name": "week"}],
       "dimensions": [{"name": "pagePath"}, {"name": "lower", "dimensionExpression": {"lowerCase": {"dimensionName": "country"}}}],
       "metrics": [{"name": "eventCount"}, {"name": "each", "expression": "eventCount/sessions", "invisible": false}],
       "dimensionFilter": {"orGroup": {"expressions": [
         {"filter": {"fieldName": "pagePath", "stringFilter": {"matchType": "FULL_REGEXP", "value": ".*", "caseSensitive": true}}},
         {"notExpression": {"filter": {"fieldName": "country", "inListFilter": {"values": ["Peru"]}}}}]}},
       "metricFilter": {"andGroup": {"expressions": [
         {"filter": {"fieldName": "eventCount", "numericFilter": {"operation": "GREATER_THAN", "value": {"doubleValue": 0}}}},
         {"filter": {"fieldName": "eventCount", "betweenFilter": {"fromValue": {"int64Value": 0}, "toValue": {"int64Value": 9}}}}]}},
       "orderBys": [{"desc": true, "dimension": {"dimensionName": "pagePath", "orderType": "NUMERIC"}}],
       "metricAggregations": ["TOTAL"], "offset": 0, "limit": 5, "currencyCode": "USD", "keepEmptyRows": true}
      """;

  private static final String EVENTS =
      """
      {"client_id": "c1", "user_id": "u1", "timestamp_micros": NOW, "user_location": {"country_id": "PE"},
       "device": {"category": "mobile", "language": "es"}, "consent": {"ad_user_data": "DENIED"},
       "events": [{"name": "purchase", "params": {"transaction_id": "T1", "value": 89.5, "currency": "USD", "session_id": "1",
         "engagement_time_msec": 5, "page_location": "https://shop.example/a?utm_source=b", "page_referrer": "https://news.example/",
         "page_title": "A", "colour": "red", "items": [{"item_name": "Tent", "price": 89.5, "quantity": 1}]}}]}
      """;

  private static final Map<String, String> ACCOUNT_BODIES =
      Map.of(
          "/api/v1/sites", "{\"name\": \"odd\"}",
          "/api/v1/users", "{\"name\": \"Odd\", \"email\": \"odd@example.com\"}",
          "/api/v1/sites/{name}/members/{userId}", "{\"role\": \"viewer\"}");

  private final Platform platform;
  private final Site site;
  private final WebServer web;
  private final Map<String, String> values = new HashMap<>();
  private final Map<String, String> ids = new HashMap<>();

  /// @param web stands for every host in an example, so that a crawl goes nowhere else
  ValidRequests(Platform platform, Site site, WebServer web) {
    this.platform = platform;
    this.site = site;
    this.web = web;
    Client editor = site.editor();
    JsonNode settings = editor.get("/api/v1/sites/" + site.name()).expect(200).json();
    Platform.Member member = platform.newMember(site.name(), "viewer");
    values.putAll(
        Map.of(
            "site",
            site.name(),
            "q",
            "tent",
            "url",
            web.url("/tents"),
            "latitude",
            "52.52",
            "longitude",
            "13.405",
            "measurement_id",
            settings.required("measurementId").asString(),
            "api_secret",
            settings.required("apiSecret").asString()));
    ids.putAll(
        Map.of(
            "sites/{name}", site.name(),
            "properties/{propertyId}", settings.required("propertyId").asString(),
            "users/{id}", member.userId(),
            "members/{userId}", member.userId(),
            "keys/{id}", member.keyId(),
            "{code}",
                editor
                    .post(site.at("/url"), Map.of("url", web.url("/")))
                    .expect(201)
                    .json()
                    .required("code")
                    .asString(),
            "crawls/{id}", "" + new SiteSearch(site).crawl(web).done().id(),
            "{id}",
                editor
                    .post(
                        site.at("/api/v1/business/add"),
                        Map.of("name", "A", "latitude", 52.52, "longitude", 13.405))
                    .expect(201)
                    .json()
                    .required("id")
                    .asString()));
  }

  /// An editor's key can harm no other site.
  Client callerOf(Contract.Operation operation) {
    return operation.role().equals("admin") || operation.path().matches("/api/v1/(users|keys).*")
        ? platform.admin()
        : site.editor();
  }

  /// Null for a parameter that may be left out.
  String valueOf(Contract.Operation operation, String parameter) {
    String placeholder = "{" + parameter + "}";
    if (!operation.path().contains(placeholder)) {
      return values.get(parameter);
    }
    return ids.keySet().stream()
        .filter(part -> part.endsWith(placeholder) && operation.path().contains(part))
        .max(Comparator.comparingInt(String::length))
        .map(ids::get)
        .orElse("unknown");
  }

  /// The operation's example, where nothing fuller is known.
  String bodyOf(Contract.Operation operation, JsonNode content) {
    String path = operation.path();
    if (path.endsWith(":runReport")) {
      return REPORT;
    }
    if (path.endsWith("/mp/collect") || path.equals("/api/v1/events")) {
      return EVENTS.replace("NOW", Instant.now().minusSeconds(60).toEpochMilli() + "000");
    }
    if (ACCOUNT_BODIES.containsKey(path)) {
      return ACCOUNT_BODIES.get(path);
    }
    JsonNode example = content.path("example");
    String body =
        example.isMissingNode()
            ? "{}"
            : example.isString() ? example.asString() : example.toString();
    return body.replace("https://shop.example", web.url(""));
  }
}
