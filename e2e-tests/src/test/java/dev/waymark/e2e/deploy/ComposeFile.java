package dev.waymark.e2e.deploy;

import static java.util.Objects.requireNonNull;

import dev.waymark.e2e.support.Yaml;
import dev.waymark.launcher.process.Checkout;
import dev.waymark.launcher.process.Commands;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/// `docker-compose.yml`, filled in from the `.env` that the documented command makes.
public record ComposeFile(JsonNode content) implements Deployment {

  private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+):\\?[^}]*}");
  private static final Map<String, String> SERVERS =
      Map.of(
          "postgres:5432",
          "postgres",
          "valkey:6379",
          "redis",
          "kafka:9092",
          "kafka",
          "zookeeper:2181",
          "zookeeper");

  /// Makes the secrets in a folder that stands for the root, whose own `.env` must stay as it is.
  public static ComposeFile in(Path folder) throws IOException, InterruptedException {
    Path script = Files.createDirectories(folder.resolve("deploy")).resolve("make-secrets");
    Files.copy(
        Checkout.root().resolve("deploy/make-secrets"), script, StandardCopyOption.COPY_ATTRIBUTES);
    Commands.run(List.of(script.toString(), "compose"));
    var secrets = new Properties();
    secrets.load(new StringReader(Files.readString(folder.resolve(".env"))));
    String filledIn =
        VARIABLE
            .matcher(Files.readString(Checkout.root().resolve("docker-compose.yml")))
            .replaceAll(variable ->
                requireNonNull(secrets.getProperty(variable.group(1)), variable.group()));
    return new ComposeFile(Yaml.documents(filledIn).getFirst());
  }

  @Override
  public List<Container> services() {
    return content
        .required("services")
        .propertyStream()
        .filter(service -> service.getValue().has("build"))
        .map(service -> containerOf(service.getKey(), service.getValue()))
        .toList();
  }

  private static Container containerOf(String name, JsonNode service) {
    return new Container(
        name,
        service.requiredAt("/build/args/SERVICE").asString(),
        service.path("command").valueStream().map(JsonNode::asString).toList(),
        Yaml.strings(service.required("environment")),
        service.required("mem_limit").asString(),
        List.of(
            service
                .requiredAt("/healthcheck/test")
                .valueStream()
                .skip(1)
                .map(JsonNode::asString)
                .toList()));
  }

  @Override
  public List<String> answering(String host, int port) {
    JsonNode service = content.required("services").path(host);
    return service.isMissingNode()
        ? List.of()
        : Stream.ofNullable(
                service.has("build") && port == 8080 ? host : SERVERS.get(host + ":" + port))
            .toList();
  }
}
