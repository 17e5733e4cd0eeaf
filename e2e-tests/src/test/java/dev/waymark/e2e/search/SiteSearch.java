package dev.waymark.e2e.search;

import static dev.waymark.e2e.support.Client.encode;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// One site's search, as its editor and a visitor reach it.
public record SiteSearch(Site site) {
  /// The host of imported documents, which nothing requests.
  static final String SHOP = "https://shop.example";

  /// Starts a crawl at the server's home page, with no delay unless one is given.
  ///
  /// @param fields names and values in turn
  public Crawl crawl(WebServer web, Object... fields) {
    var body = new HashMap<String, Object>(Map.of("seeds", List.of(web.url("/")), "delayMs", 0));
    for (int i = 0; i < fields.length; i += 2) {
      body.put((String) fields[i], fields[i + 1]);
    }
    return new Crawl(this, web, sendCrawl(body).expect(202).json().required("id").asLong());
  }

  Answer sendCrawl(Object body) {
    return site.editor().post(site.at("/api/v1/crawls"), body);
  }

  /// @param more further names and values in turn
  static Map<String, Object> document(String url, String title, String text, Object... more) {
    var fields = new HashMap<String, Object>();
    fields.put("url", url.startsWith("/") ? SHOP + url : url);
    fields.put("title", title);
    fields.put("text", text);
    for (int i = 0; i < more.length; i += 2) {
      fields.put((String) more[i], more[i + 1]);
    }
    return fields;
  }

  SiteSearch add(List<? extends Map<String, ?>> documents) {
    upload(
            "",
            documents.stream().map(JsonMapper.shared()::writeValueAsString).collect(joining("\n")))
        .expect(200);
    return this;
  }

  Answer upload(String options, String file) {
    return site.editor()
        .upload(site.at("/api/v1/documents/import?" + options), file.getBytes(UTF_8));
  }

  String export() {
    return site.editor().get(site.at("/api/v1/documents/export")).expect(200).body();
  }

  /// @param parameters further ones, each as `name=value`
  Answer ask(String query, String... parameters) {
    var all = new ArrayList<>(List.of(parameters));
    all.add("q=" + encode(query));
    return site.visitor().get(site.at("/api/v1/search?" + String.join("&", all)));
  }

  JsonNode search(String query, String... parameters) {
    return ask(query, parameters).expect(200).json();
  }

  JsonNode first(String query) {
    return search(query).required("results").required(0);
  }

  /// The results in order, each as its URL without scheme and host.
  public List<String> find(String query, String... parameters) {
    return search(query, parameters)
        .required("results")
        .valueStream()
        .map(SiteSearch::targetOf)
        .toList();
  }

  /// The pages in the index, each as its URL without scheme and host.
  List<String> indexed() {
    return list("/api/v1/pages").stream()
        .filter(page -> page.required("indexed").asBoolean())
        .map(SiteSearch::targetOf)
        .toList();
  }

  Answer page(String url) {
    return site.editor().get(site.at("/api/v1/pages?url=" + encode(url)));
  }

  Answer delete(String url) {
    return site.editor().delete(site.at("/api/v1/pages?url=" + encode(url)));
  }

  /// Pins links whose titles are their URLs.
  public void pin(String query, String... urls) {
    var links = Stream.of(urls).map(url -> Map.of("url", url, "title", url)).toList();
    site.editor().put(site.at("/api/v1/pins"), Map.of("q", query, "links", links)).expect(204);
  }

  /// Searches once as each of the clients.
  public void searchAs(String query, String... clients) {
    for (String client : clients) {
      get("/api/v1/search?q=" + encode(query) + "&clientId=" + client);
    }
  }

  void rebuild() {
    site.editor().post(site.at("/api/v1/index/rebuild"), Map.of()).expect(202);
  }

  /// What an editor reads at the path.
  JsonNode get(String path) {
    return site.editor().get(site.at(path)).expect(200).json();
  }

  /// The items on all pages of a list.
  public List<JsonNode> list(String path) {
    var items = new ArrayList<JsonNode>();
    for (JsonNode page = get(path);
        ;
        page = get(path + "?cursor=" + encode(page.required("next").asString()))) {
      page.required("items").forEach(items::add);
      if (!page.hasNonNull("next")) {
        return items;
      }
    }
  }

  static String targetOf(JsonNode withUrl) {
    return withUrl.required("url").asString().replaceFirst("^https?://[^/]+", "");
  }
}
