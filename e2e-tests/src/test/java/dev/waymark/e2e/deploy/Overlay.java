package dev.waymark.e2e.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.waymark.e2e.support.Yaml;
import dev.waymark.launcher.process.Checkout;
import dev.waymark.launcher.process.Commands;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/// An overlay as `kubectl` renders it, with the secrets that the documented command makes.
record Overlay(List<JsonNode> resources, List<JsonNode> secrets) implements Deployment {

  /// What an operator makes from a resource: services, and pods with the labels at a path.
  private record Operated(String kind, String labels, int port, List<String> services) {}

  /// @param specification missing where an operator writes it
  /// @param port the first that it listens on
  record Pod(String name, Map<String, String> labels, int port, JsonNode specification) {

    boolean isService() {
      return "service".equals(labels.get("app.kubernetes.io/component"));
    }

    boolean has(JsonNode wanted) {
      return labels.entrySet().containsAll(Yaml.strings(wanted).entrySet());
    }

    /// The name of a service's pod, or the kind of a server.
    String identity() {
      return labels.entrySet().stream()
          .filter(label -> label.getValue().equals("server"))
          .map(label -> label.getKey().replace("waymark/", ""))
          .findAny()
          .orElse(name);
    }
  }

  private static final List<Operated> OPERATED =
      List.of(
          new Operated(
              "Cluster",
              "/spec/inheritedMetadata/labels",
              5432,
              List.of("postgres-rw", "postgres-ro")),
          new Operated(
              "KafkaNodePool",
              "/spec/template/pod/metadata/labels",
              9092,
              List.of("kafka-kafka-bootstrap")));

  private static final Pattern REFERENCE = Pattern.compile("\\$\\((\\w+)\\)");
  private static final Map<String, Overlay> RENDERED = new ConcurrentHashMap<>();

  static Overlay named(String name) {
    Assumptions.assumeTrue(
        Commands.find("kubectl", Commands.searchPath()).findAny().isPresent(),
        "There is no kubectl on the PATH");
    return RENDERED.computeIfAbsent(name, Overlay::render);
  }

  private static Overlay render(String name) {
    Path deploy = Checkout.root().resolve("deploy");
    var secrets = new ProcessBuilder(deploy.resolve("make-secrets").toString(), name);
    secrets.environment().put("S3_ACCESS_KEY", "waymark");
    secrets.environment().put("S3_SECRET_KEY", UUID.randomUUID().toString());
    try {
      // Its warnings, which come among the resources, are comments in YAML.
      String rendered =
          Commands.run(List.of("kubectl", "kustomize", deploy.resolve("k8s/" + name).toString()));
      var made = new ArrayList<>(Yaml.documents(Commands.run(secrets)));
      if (name.equals("production")) {
        made.add(madeByCloudNativePg());
      }
      return new Overlay(Yaml.documents(rendered), made);
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private static JsonNode madeByCloudNativePg() {
    String password =
        Base64.getEncoder().encodeToString(UUID.randomUUID().toString().getBytes(UTF_8));
    return Yaml.documents(
            "{apiVersion: v1, kind: Secret, metadata: {name: postgres-app}, data: {password: %s}}"
                .formatted(password))
        .getFirst();
  }

  Stream<JsonNode> all(String... kinds) {
    return Stream.concat(resources.stream(), secrets.stream())
        .filter(resource -> List.of(kinds).contains(resource.required("kind").asString()));
  }

  static String nameOf(JsonNode resource) {
    return resource.requiredAt("/metadata/name").asString();
  }

  /// One pod of each Deployment and operated server, and every pod of a StatefulSet.
  List<Pod> pods() {
    var pods = new ArrayList<Pod>();
    all("Deployment", "StatefulSet")
        .forEach(workload -> {
          JsonNode template = workload.at("/spec/template");
          int first = workload.at("/spec/ordinals/start").asInt(0);
          Stream<String> suffixes =
              workload.at("/spec").has("serviceName")
                  ? IntStream.range(first, first + workload.at("/spec/replicas").asInt(1))
                      .mapToObj(ordinal -> "-" + ordinal)
                  : Stream.of("");
          suffixes.forEach(suffix ->
              pods.add(
                  new Pod(
                      nameOf(workload) + suffix,
                      Yaml.strings(template.at("/metadata/labels")),
                      template.at("/spec/containers/0/ports/0/containerPort").asInt(),
                      template.get("spec"))));
        });
    OPERATED.forEach(operated -> podsOf(operated).forEach(pods::add));
    return pods;
  }

  Optional<Pod> pod(String identity) {
    return pods().stream().filter(pod -> pod.identity().equals(identity)).findFirst();
  }

  private Stream<Pod> podsOf(Operated operated) {
    return all(operated.kind)
        .map(resource ->
            new Pod(
                nameOf(resource),
                Yaml.strings(resource.at(operated.labels)),
                operated.port,
                MissingNode.getInstance()));
  }

  /// The pods to which the cluster's DNS and services lead.
  List<Pod> podsAt(String host, int port) {
    for (Operated operated : OPERATED) {
      if (operated.services.contains(host) && operated.port == port) {
        return podsOf(operated).toList();
      }
    }
    return all("Service")
        .filter(service -> service.at("/spec/ports").findValuesAsString("port").contains("" + port))
        .flatMap(service ->
            pods().stream()
                .filter(pod -> pod.has(service.at("/spec/selector")))
                .filter(pod ->
                    pod.specification.findValuesAsString("containerPort").contains("" + port))
                .filter(pod ->
                    host.equals(nameOf(service))
                        || (host.equals(pod.name + "." + nameOf(service))
                            && service.at("/spec/clusterIP").asString("").equals("None"))))
        .toList();
  }

  @Override
  public List<String> answering(String host, int port) {
    return podsAt(host, port).stream().map(Pod::identity).distinct().toList();
  }

  @Override
  public List<Container> services() {
    return pods().stream().filter(Pod::isService).map(this::containerOf).toList();
  }

  Container containerOf(Pod pod) {
    JsonNode container = pod.specification.requiredAt("/containers/0");
    return new Container(
        pod.name,
        container.required("image").asString().replaceAll(".*/|:.*", ""),
        container.path("args").valueStream().map(JsonNode::asString).toList(),
        environmentOf(pod, container),
        container.requiredAt("/resources/limits/memory").asString().replace("i", ""),
        container.findValues("httpGet").stream()
            .map(probe -> asCommand(probe, container))
            .toList());
  }

  private static List<String> asCommand(JsonNode probe, JsonNode container) {
    JsonNode port =
        container
            .required("ports")
            .valueStream()
            .filter(named -> named.required("name").equals(probe.required("port")))
            .findAny()
            .orElseThrow()
            .required("containerPort");
    return List.of(
        "curl",
        "--fail",
        "--silent",
        "--noproxy",
        "*",
        "http://127.0.0.1:" + port + probe.required("path").asString());
  }

  /// As the kubelet works it out. A reference to something that does not exist is a failure.
  private Map<String, String> environmentOf(Pod pod, JsonNode container) {
    var environment = new HashMap<String, String>();
    for (JsonNode source : container.path("envFrom")) {
      environment.putAll(dataOf(source));
    }
    for (JsonNode variable : container.path("env")) {
      JsonNode source = variable.path("valueFrom");
      String value;
      if (source.isMissingNode()) {
        value =
            REFERENCE
                .matcher(variable.required("value").asString())
                .replaceAll(reference ->
                    Matcher.quoteReplacement(
                        requireNonNull(environment.get(reference.group(1)), reference.group())));
      } else if (source.has("fieldRef")) {
        value = source.at("/fieldRef/fieldPath").asString().equals("metadata.name") ? pod.name : "";
      } else {
        value = valueOf(source);
      }
      environment.put(variable.required("name").asString(), value);
    }
    return environment;
  }

  /// What a reference to one key of a ConfigMap or a Secret leads to.
  String valueOf(JsonNode source) {
    return requireNonNull(dataOf(source).get(source.findValue("key").asString()), source::toString);
  }

  /// The paths at which services see files of Secrets.
  Set<String> projectedFiles() {
    var files = new HashSet<String>();
    for (Pod pod : pods().stream().filter(Pod::isService).toList()) {
      for (JsonNode mount : pod.specification.findValue("volumeMounts")) {
        pod.specification
            .required("volumes")
            .valueStream()
            .filter(volume -> volume.get("name").equals(mount.get("name")))
            .flatMap(volume -> volume.findValuesAsString("path").stream())
            .forEach(path -> files.add(mount.required("mountPath").asString() + "/" + path));
      }
    }
    return files;
  }

  private Map<String, String> dataOf(JsonNode source) {
    boolean secret = source.has("secretRef") || source.has("secretKeyRef");
    String name = source.findValue("name").asString();
    Map<String, String> data =
        Yaml.strings(
            all(secret ? "Secret" : "ConfigMap")
                .filter(resource -> nameOf(resource).equals(name))
                .findAny()
                .orElseThrow(() -> new AssertionError("Nothing is made for " + source))
                .path("data"));
    if (secret) {
      data.replaceAll((_, encoded) -> new String(Base64.getDecoder().decode(encoded), UTF_8));
    }
    return data;
  }
}
