package dev.waymark.e2e.links;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/// One site's short links, as a user with a key and a visitor reach them.
record Shortener(Site site, Client user) {
  Shortener(Site site) {
    this(site, site.editor());
  }

  static Shortener withDomains(Platform platform, String... domains) {
    return new Shortener(
        platform.newSite(Map.of("name", unique("site"), "shortDomains", List.of(domains))));
  }

  /// Codes and domains are unique across the sites of all tests.
  static String unique(String beginning) {
    return beginning + "-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
  }

  static String newDomain() {
    return unique("go") + ".example";
  }

  Shortener as(Client other) {
    return new Shortener(site, other);
  }

  /// @param fields names and values in turn
  Answer send(String url, Object... fields) {
    var body = new HashMap<String, Object>(Map.of("url", url));
    for (int i = 0; i < fields.length; i += 2) {
      body.put((String) fields[i], fields[i + 1]);
    }
    return user.post(site.at("/url"), body);
  }

  /// The code of a link that is new.
  String make(String url, Object... fields) {
    return send(url, fields).expect(201).json().required("code").asString();
  }

  Answer get(String path) {
    return user.get(site.at("/api/v1/links" + path));
  }

  Answer change(String code, Object fields) {
    return user.patch(site.at("/api/v1/links/" + code), fields);
  }

  Answer delete(String code) {
    return user.delete(site.at("/api/v1/links/" + code));
  }

  List<String> codes(String query) {
    return get("?" + query).expect(200).json().findValuesAsString("code");
  }

  long visits(String code) {
    return get("/" + code).expect(200).json().required("visits").asLong();
  }

  void awaitVisits(String code, long expected) {
    await()
        .atMost(Duration.ofSeconds(60))
        .untilAsserted(() -> assertThat(visits(code)).isEqualTo(expected));
  }

  Answer follow(String code) {
    return site.visitor().get("/url/" + code);
  }

  Answer followAt(String host, String path) {
    return site.visitor().with("Host", host).get(path);
  }

  String destination(String code) {
    return follow(code).expect(302).header("Location");
  }

  Answer upload(String options, String file) {
    return user.upload(site.at("/api/v1/links/import?" + options), file.getBytes(UTF_8));
  }

  String export() {
    return get(".csv").expect(200).body();
  }
}
