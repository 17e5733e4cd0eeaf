package dev.waymark.e2e.nearby;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/// One site's businesses, as a user with a key and a visitor reach them.
record Places(Site site, Client user) {
  private static final String BASE = "/api/v1/business";

  Places(Site site) {
    this(site, site.editor());
  }

  Places asContributor(Platform platform) {
    return new Places(site, platform.newMember(site.name(), "contributor").client());
  }

  /// @param fields names and values in turn
  Answer send(String name, double latitude, double longitude, Object... fields) {
    var body =
        new HashMap<String, Object>(
            Map.of("name", name, "latitude", latitude, "longitude", longitude));
    for (int i = 0; i < fields.length; i += 2) {
      body.put((String) fields[i], fields[i + 1]);
    }
    return user.post(at("/add"), body);
  }

  long add(String name, double latitude, double longitude, Object... fields) {
    return send(name, latitude, longitude, fields).expect(201).json().required("id").asLong();
  }

  Answer update(long id, Object fields) {
    return user.put(at("/update/" + id), fields);
  }

  Answer get(long id) {
    return site.visitor().get(at("/" + id));
  }

  Answer delete(long id) {
    return user.delete(at("/" + id));
  }

  JsonNode search(double latitude, double longitude, String parameters) {
    return site.visitor()
        .get(at("/search?latitude=" + latitude + "&longitude=" + longitude + "&" + parameters))
        .expect(200)
        .json();
  }

  List<String> names(double latitude, double longitude, String parameters) {
    return search(latitude, longitude, parameters).findValuesAsString("name");
  }

  Answer upload(String options, String file) {
    return user.upload(at("/import?" + options), file.getBytes(UTF_8));
  }

  String export(String format) {
    return user.get(at("/export?format=" + format)).expect(200).body();
  }

  String at(String path) {
    return site.at(BASE + path);
  }
}
