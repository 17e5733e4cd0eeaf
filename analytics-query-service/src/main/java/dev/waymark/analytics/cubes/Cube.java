package dev.waymark.analytics.cubes;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.yaml.snakeyaml.Yaml;

/// Every [Measure], counted ahead of time for each day and each combination of some attributes.
public record Cube(String name, List<Attribute> attributes) {
  public static final int MAX_ATTRIBUTES = 4;

  /// On a day when a cube would have more rows, it is left out, and reports read that day's facts.
  /// So no report has an `(other)` row.
  static final int MAX_ROWS = 20_000;

  /// As `cubes.yaml` lists them.
  public static final List<Cube> DECLARED =
      new Yaml()
              .<Map<String, List<String>>>load(Cube.class.getResourceAsStream("/cubes.yaml"))
              .entrySet()
              .stream()
              .map(cube -> of(cube.getKey(), cube.getValue()))
              .toList();

  private static final String LEARNED = "learned:";

  public Cube {
    if (attributes.size() > MAX_ATTRIBUTES) {
      throw new IllegalArgumentException("The cube " + name + " has too many dimensions");
    }
  }

  /// The cube that an exploration would become. Its name lists its attributes.
  public static Cube learned(Set<Attribute> attributes) {
    return learned(
            attributes.stream().map(Attribute::name).sorted().collect(joining("+", LEARNED, "")))
        .orElseThrow();
  }

  /// Empty unless it is the name of a learned cube.
  public static Optional<Cube> learned(String name) {
    return name.startsWith(LEARNED)
        ? Optional.of(of(name, List.of(name.substring(LEARNED.length()).split("\\+"))))
        : Optional.empty();
  }

  public boolean isOfItems() {
    return attributes.contains(Attribute.ITEM_NAME);
  }

  /// A cube of items lacks the events that have none, so it answers only questions about items.
  public boolean covers(Set<Attribute> needed) {
    return attributes.containsAll(needed) && isOfItems() == needed.contains(Attribute.ITEM_NAME);
  }

  private static Cube of(String name, List<String> attributes) {
    return new Cube(
        name,
        attributes.stream()
            .map(attribute ->
                Attribute.named(attribute)
                    .orElseThrow(() ->
                        new IllegalArgumentException(
                            "No cube can have the dimension " + attribute)))
            .toList());
  }
}
