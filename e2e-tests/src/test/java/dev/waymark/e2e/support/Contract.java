package dev.waymark.e2e.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/// Holds every successful answer that any test gets to `/openapi.json`, so that it cannot drift.
public final class Contract {
  public record Operation(String method, String path, JsonNode description) {
    public String role() {
      return description.required("x-role").asString();
    }

    @Override
    public String toString() {
      return method + " " + path;
    }
  }

  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
  private static final Map<JsonNode, Schema> SCHEMAS = new ConcurrentHashMap<>();
  private static final Map<String, Pattern> PATHS = new ConcurrentHashMap<>();
  private static volatile JsonNode document = JsonMapper.shared().createObjectNode();
  private static volatile List<Operation> operations = List.of();

  private Contract() {}

  public static void learn(JsonNode openApi) {
    var found = new ArrayList<Operation>();
    openApi
        .required("paths")
        .forEachEntry((path, item) ->
            item.forEachEntry((method, operation) -> {
              if (operation.has("operationId")) {
                found.add(new Operation(method.toUpperCase(Locale.ROOT), path, operation));
              }
            }));
    document = openApi;
    operations = List.copyOf(found);
  }

  public static List<Operation> operations() {
    return operations;
  }

  static void check(String method, String path, Answer answer) {
    if (answer.status() < 300) {
      operations.stream()
          .filter(operation ->
              operation.method().equals(method)
                  && PATHS
                      .computeIfAbsent(operation.path(), Contract::patternOf)
                      .matcher(path)
                      .matches())
          .min(Comparator.comparing(operation -> operation.path().contains("{")))
          .ifPresent(operation -> check(operation, answer));
    }
  }

  private static void check(Operation operation, Answer answer) {
    JsonNode response = operation.description().at("/responses/" + answer.status());
    assertThat(response.isMissingNode())
        .as("%s does not describe the status %d", operation, answer.status())
        .isFalse();
    JsonNode schema = response.at("/content/application~1json/schema");
    if (!schema.isMissingNode()) {
      assertThat(SCHEMAS.computeIfAbsent(schema, Contract::compile).validate(answer.json()))
          .as("%s answered %s", operation, answer.body())
          .isEmpty();
    }
  }

  private static Pattern patternOf(String template) {
    return Pattern.compile(template.replaceAll("\\{\\w+}", "[^/]+"));
  }

  private static Schema compile(JsonNode schema) {
    return REGISTRY.getSchema(
        ((ObjectNode) schema).deepCopy().set("components", document.required("components")));
  }
}
