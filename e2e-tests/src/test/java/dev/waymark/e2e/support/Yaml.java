package dev.waymark.e2e.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.StreamSupport;
import org.yaml.snakeyaml.LoaderOptions;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// Reads YAML as Kubernetes and Compose do, with its anchors and merge keys.
public final class Yaml {

  private Yaml() {}

  public static List<JsonNode> documents(String text) {
    var options = new LoaderOptions();
    options.setAllowDuplicateKeys(false);
    options.setMaxAliasesForCollections(1000);
    return StreamSupport.stream(
            new org.yaml.snakeyaml.Yaml(options).loadAll(text).spliterator(), false)
        .<JsonNode>map(JsonMapper.shared()::valueToTree)
        .toList();
  }

  public static JsonNode read(Path file) throws IOException {
    return documents(Files.readString(file)).getFirst();
  }

  /// An object's entries as text. A missing one has none.
  public static Map<String, String> strings(JsonNode object) {
    var entries = new LinkedHashMap<String, String>();
    object.forEachEntry((name, value) -> entries.put(name, value.asString()));
    return entries;
  }
}
