package dev.waymark.e2e.release;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.launcher.process.Checkout;
import dev.waymark.launcher.process.Installation;
import dev.waymark.launcher.process.Jars;
import dev.waymark.launcher.up.Service;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// Keeps `docs/settings.md` true. A row there is a name, its defaults as code, and its meaning.
class SettingsPageTest {
  private static final Pattern ROW =
      Pattern.compile("(?m)^\\| `([a-z][\\w.-]*)` \\|([^|]*)\\| \\S.*\\|$");
  private static final Pattern CODE = Pattern.compile("`([^`]+)`");

  private static SortedMap<String, Set<String>> inCode;
  private static Map<String, Set<String>> onPage;

  @BeforeAll
  static void read() throws IOException {
    inCode = SettingsInCode.of(Checkout.root());
    // A setting that has two rows fails here.
    onPage =
        ROW.matcher(Files.readString(Checkout.root().resolve("docs/settings.md")))
            .results()
            .collect(
                toMap(
                    row -> row.group(1),
                    row ->
                        CODE.matcher(row.group(2))
                            .results()
                            .map(code -> code.group(1))
                            .collect(toSet())));
  }

  @Test
  void thePageHasEachOfWaymarksSettingsAndNoOther() {
    assertThat(own(onPage.keySet()))
        .as("the rows of docs/settings.md")
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(own(inCode.keySet()));
  }

  @Test
  void eachDefaultIsTheCodes() {
    assertThat(onPage)
        .allSatisfy((name, defaults) ->
            assertThat(defaults)
                .as("the default of %s in docs/settings.md", name)
                .isEqualTo(inCode.getOrDefault(name, Set.of())));
  }

  @Test
  void springKnowsTheOtherSettings() throws IOException {
    Set<Path> seen = new HashSet<>();
    Set<String> known = new HashSet<>();
    Set<String> maps = new HashSet<>();
    for (String module : Service.modulesWithLauncher()) {
      Path jar = Installation.current().jar(module);
      for (Path library : Jars.librariesOf(jar)) {
        if (library.toString().contains("spring-boot") && seen.add(library)) {
          for (JsonNode setting : metadataOf(jar.resolveSibling(library)).path("properties")) {
            if (!setting.path("deprecated").asBoolean(false)) {
              (setting.path("type").asString("").startsWith("java.util.Map") ? maps : known)
                  .add(setting.required("name").asString());
            }
          }
        }
      }
    }

    assertThat(onPage.keySet())
        .filteredOn(name -> !name.startsWith("waymark."))
        .isNotEmpty()
        .allMatch(name ->
            known.contains(name)
                || maps.stream().anyMatch(map -> (name + ".").startsWith(map + ".")));
  }

  private static JsonNode metadataOf(Path jar) throws IOException {
    try (var file = FileSystems.newFileSystem(jar)) {
      Path metadata = file.getPath("META-INF/spring-configuration-metadata.json");
      return JsonMapper.shared()
          .readTree(Files.exists(metadata) ? Files.readString(metadata) : "{}");
    }
  }

  private static List<String> own(Set<String> names) {
    return names.stream().filter(name -> name.startsWith("waymark.")).sorted().toList();
  }
}
