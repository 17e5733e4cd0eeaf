package dev.waymark.gateway.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.springframework.boot.convert.DurationStyle;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.http.HttpMethod;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/// Joins the files under `api/SERVICE/` into one OpenAPI document. What holds for every operation,
/// its key and its errors, is added here and not repeated there.
@Component
final class Description {
  private static final String ANYONE = "anyone";
  private static final String USUAL_MAX_BODY = "256KB";
  private static final String SCHEMAS = "/components/schemas";

  private final ObjectNode document;
  private final List<Operation> operations = new ArrayList<>();

  Description() throws IOException {
    var files = new PathMatchingResourcePatternResolver(Description.class.getClassLoader());
    document = read(files.getResource("classpath:openapi.yaml"));
    Resource[] parts = files.getResources("classpath:api/*/*.yaml");
    Arrays.sort(parts, Comparator.comparing(Resource::getDescription));
    for (Resource file : parts) {
      ObjectNode part = read(file);
      String service = serviceOf(file);
      part.withObjectProperty("paths")
          .forEachEntry((path, item) -> {
            describe(service, path, item);
            join(item, document.withObjectProperty("paths").withObjectProperty(path), path);
          });
      document.withArrayProperty("tags").addAll(part.withArrayProperty("tags"));
      join(part.withObject(SCHEMAS), document.withObject(SCHEMAS), SCHEMAS);
    }
  }

  JsonNode document() {
    return document;
  }

  List<Operation> operations() {
    return List.copyOf(operations);
  }

  private void describe(String service, String path, JsonNode item) {
    for (HttpMethod method : HttpMethod.values()) {
      if (item.get(method.name().toLowerCase(Locale.ROOT)) instanceof ObjectNode operation) {
        boolean isPublic = operation.required("x-role").asString().equals(ANYONE);
        if (!isPublic) {
          operation.putArray("security").addObject().putArray("key");
        }
        operation
            .put("x-service", service)
            .withObjectProperty("responses")
            .putObject("default")
            .put("$ref", "#/components/responses/Problem");
        operations.add(
            new Operation(
                operation.required("operationId").asString(),
                service,
                operation.optional("x-service-role").map(JsonNode::asString).orElse(null),
                method,
                path,
                isPublic,
                method.equals(HttpMethod.GET) || operation.path("x-safe").asBoolean(false),
                Operation.Way.valueOf(
                    operation.path("x-lean").asString("proxied").toUpperCase(Locale.ROOT)),
                operation.path("x-lean-headers").valueStream().map(JsonNode::asString).toList(),
                DataSize.parse(operation.path("x-max-body").asString(USUAL_MAX_BODY)).toBytes(),
                operation
                    .optional("x-timeout")
                    .map(time -> DurationStyle.SIMPLE.parse(time.asString()))
                    .orElse(null)));
      }
    }
  }

  private static void join(JsonNode part, ObjectNode whole, String place) {
    part.forEachEntry((name, value) -> {
      if (whole.putIfAbsent(name, value) != null) {
        throw new IllegalStateException("Two files describe " + name + " of " + place);
      }
    });
  }

  private static String serviceOf(Resource file) throws IOException {
    List<String> steps = List.of(file.getURL().getPath().split("/"));
    return steps.get(steps.size() - 2);
  }

  private static ObjectNode read(Resource file) throws IOException {
    return JsonMapper.shared().valueToTree(new Yaml().load(file.getContentAsString(UTF_8)));
  }
}
