package dev.waymark.e2e.deploy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// A host and port that a container's environment names.
record Address(String host, int port) {

  static final Pattern PATTERN = Pattern.compile("(?<=^|,|://)([a-z][\\w.-]*):(\\d+)");
  static final String REDIS_HOST = "SPRING_DATA_REDIS_HOST";
  static final String REDIS_PORT = "SPRING_DATA_REDIS_PORT";

  static Address of(MatchResult match) {
    return new Address(match.group(1), Integer.parseInt(match.group(2)));
  }

  static List<Address> allOf(Container container) {
    Map<String, String> environment = container.environment();
    return Stream.concat(
            environment.values().stream()
                .flatMap(value -> PATTERN.matcher(value).results())
                .map(Address::of),
            redisOf(container).stream())
        .toList();
  }

  /// Spring takes this one in two variables.
  static Optional<Address> redisOf(Container container) {
    return Optional.ofNullable(container.environment().get(REDIS_HOST))
        .map(host -> new Address(host, Integer.parseInt(container.environment().get(REDIS_PORT))));
  }

  /// The operator's own S3 store.
  boolean isOutside() {
    return host.endsWith(".example.com");
  }
}
