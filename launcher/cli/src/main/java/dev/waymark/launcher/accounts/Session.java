package dev.waymark.launcher.accounts;

import dev.waymark.launcher.client.ConnectionOptions;
import dev.waymark.launcher.client.Gateway;
import dev.waymark.launcher.terminal.Table;
import dev.waymark.launcher.terminal.Terminal;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// The options of every account command, and the calls that print their answers accordingly.
final class Session {
  private static final String API = "/api/v1";

  @Option(names = "--json", description = "Prints the answer as JSON.")
  boolean json;

  @Mixin ConnectionOptions connection = new ConnectionOptions();

  private @Nullable Gateway gateway;

  static ObjectNode body() {
    return JsonMapper.shared().createObjectNode();
  }

  JsonNode get(String path) throws IOException, InterruptedException {
    return gateway().get(API + path, Map.of());
  }

  JsonNode write(String method, String path, JsonNode body)
      throws IOException, InterruptedException {
    return gateway().write(method, API + path, body);
  }

  void delete(String path, String confirmation) throws IOException, InterruptedException {
    gateway().delete(API + path);
    Terminal.tell(confirmation);
  }

  /// Prints every page of a list: whole as JSON, and otherwise these fields of it.
  void list(String path, String... fields) throws IOException, InterruptedException {
    ObjectNode whole = body();
    ArrayNode items = whole.putArray("items");
    String cursor = "";
    do {
      JsonNode page = gateway().get(API + path, Map.of("cursor", cursor));
      page.path("items").forEach(items::add);
      cursor = page.path("next").asString("");
    } while (!cursor.isEmpty());

    if (json) {
      Terminal.print(whole);
    } else if (items.isEmpty()) {
      Terminal.tell("There are none.");
    } else {
      var table = new Table(Arrays.stream(fields).map(Session::heading).toArray(String[]::new));
      items.forEach(item ->
          table.add(
              Arrays.stream(fields).map(item::path).map(Session::cell).toArray(String[]::new)));
      table.print();
    }
  }

  /// Prints one resource, with a line for each field.
  void show(JsonNode resource) {
    if (json) {
      Terminal.print(resource);
    } else {
      var table = new Table("FIELD", "VALUE");
      resource.forEachEntry((field, value) -> table.add(field, cell(value)));
      table.print();
    }
  }

  private Gateway gateway() throws IOException {
    if (gateway == null) {
      gateway = connection.connect();
    }
    return gateway;
  }

  private static String heading(String field) {
    return field.replaceAll("[A-Z]", " $0").toUpperCase(Locale.ROOT);
  }

  /// Lists and maps are written as the options take them.
  private static String cell(JsonNode value) {
    if (value.isArray()) {
      return value.valueStream().map(Session::cell).collect(Collectors.joining(","));
    }
    if (value.isObject()) {
      return value
          .propertyStream()
          .map(entry -> entry.getKey() + "=" + cell(entry.getValue()))
          .collect(Collectors.joining(","));
    }
    return value.asString("");
  }
}
