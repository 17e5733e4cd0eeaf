package dev.waymark.e2e.deploy;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.waymark.common.testing.Datasets;
import dev.waymark.e2e.support.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/// The published schemas of Kubernetes, the operators and Compose. They allow unknown fields, so
/// each object that lists its fields is closed here.
final class StrictSchemas {

  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);

  /// By `apiVersion` and kind.
  private final Map<String, ObjectNode> sources = new HashMap<>();

  private final Map<String, Schema> compiled = new HashMap<>();

  StrictSchemas() throws IOException {
    ObjectNode components = JsonMapper.shared().createObjectNode();
    ObjectNode builtIn = components.putObject("schemas");
    for (Path file : filesIn("kubernetes-1.35")) {
      builtIn.setAll((ObjectNode) JsonMapper.shared().readTree(file).at("/components/schemas"));
    }
    builtIn.forEach(StrictSchemas::close);
    builtIn.forEachEntry((name, schema) -> {
      for (JsonNode kind : schema.path("x-kubernetes-group-version-kind")) {
        add(
            kind.get("group"),
            kind.get("version"),
            kind.get("kind"),
            JsonMapper.shared().createObjectNode().put("$ref", "#/components/schemas/" + name));
      }
    });
    for (Path file : filesIn("crds")) {
      JsonNode definition = Yaml.read(file).required("spec");
      for (JsonNode version : definition.required("versions")) {
        var schema = (ObjectNode) version.at("/schema/openAPIV3Schema");
        close(schema);
        schema
            .withObject("/properties")
            .putObject("metadata")
            .put("$ref", "#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta");
        add(definition.get("group"), version.get("name"), definition.at("/names/kind"), schema);
      }
    }
    sources.values().forEach(schema -> schema.set("components", components));
  }

  boolean knows(JsonNode resource) {
    return sources.containsKey(typeOf(resource));
  }

  List<String> faultsOf(JsonNode resource) {
    return faults(
        compiled.computeIfAbsent(typeOf(resource), type -> REGISTRY.getSchema(sources.get(type))),
        resource);
  }

  /// Compose's schema is closed as published, and is written in draft 7 whatever it says.
  static List<String> faultsOfCompose(JsonNode file) {
    var schema =
        (ObjectNode) JsonMapper.shared().readTree(Datasets.file("k8s-schemas/compose-spec.json"));
    return faults(REGISTRY.getSchema(schema.without(List.of("$schema", "$id"))), file);
  }

  private static List<String> faults(Schema schema, JsonNode instance) {
    return schema.validate(instance).stream().map(Object::toString).toList();
  }

  private void add(JsonNode group, JsonNode version, JsonNode kind, ObjectNode schema) {
    String prefix = group.asString().isEmpty() ? "" : group.asString() + "/";
    sources.put(prefix + version.asString() + " " + kind.asString(), schema);
  }

  private static String typeOf(JsonNode resource) {
    return resource.required("apiVersion").asString() + " " + resource.required("kind").asString();
  }

  private static void close(JsonNode node) {
    if (node instanceof ObjectNode schema) {
      schema.path("properties").forEach(StrictSchemas::close);
      close(schema.path("items"));
      close(schema.path("additionalProperties"));
      if (schema.has("properties") && !schema.has("x-kubernetes-preserve-unknown-fields")) {
        schema.put("additionalProperties", false);
      }
    }
  }

  private static List<Path> filesIn(String folder) throws IOException {
    try (Stream<Path> files = Files.list(Datasets.file("k8s-schemas/" + folder))) {
      return files.toList();
    }
  }
}
