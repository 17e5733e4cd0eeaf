package dev.waymark.e2e.deploy;

import static java.util.stream.Collectors.toMap;

import dev.waymark.launcher.process.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// What the Dockerfile gives a container.
record Image(List<String> entrypoint, Map<String, String> environment) {

  static final String JAR = "/opt/waymark/service.jar";

  static Image read() throws IOException {
    String dockerfile = Files.readString(Checkout.root().resolve("deploy/Dockerfile"));
    return new Image(
        linesOf(dockerfile, "ENTRYPOINT (.*)")
            .flatMap(line -> JsonMapper.shared().readTree(line.group(1)).valueStream())
            .map(JsonNode::asString)
            .toList(),
        linesOf(dockerfile, "ENV (\\w+)=(.*)")
            .collect(toMap(line -> line.group(1), line -> line.group(2))));
  }

  private static Stream<MatchResult> linesOf(String dockerfile, String pattern) {
    return Pattern.compile("(?m)^" + pattern + "$").matcher(dockerfile).results();
  }
}
