package dev.waymark.e2e.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Reads the classes of every module in the reactor, so a new module is held to these by itself.
class BoundariesTest {
  private static JavaClasses classes;

  @BeforeAll
  static void readAllModules() throws IOException {
    try (Stream<Path> folders =
        Files.find(Path.of("..").toRealPath(), 4, (path, _) -> path.endsWith("target/classes"))) {
      classes = new ClassFileImporter().importPaths(folders.toList());
    }
  }

  @Test
  void servicesAndTheLauncherShareOnlyTheCommonLibraries() {
    slices()
        .matching("dev.waymark.(*)..")
        .should()
        .notDependOnEachOther()
        .ignoreDependency(alwaysTrue(), resideInAPackage("dev.waymark.common.."))
        .ignoreDependency(resideInAPackage("dev.waymark.benchmarks.."), alwaysTrue())
        .check(classes);
  }

  @Test
  void packagesFormNoCycles() {
    slices().matching("dev.waymark.(**)").should().beFreeOfCycles().check(classes);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "analytics.attribution",
        "analytics.terms",
        "analytics.cubes.CubeCounter",
        "analytics.reports.Plan",
        "common.failure",
        "common.hashing",
        "common.site",
        "common.threads",
        "common.typeahead",
        "common.importing.file",
        "shard.trie",
        "shard.placement",
        "aggregator.counting",
        "common.cache.LocalTier",
        "common.places.geometry",
        "common.places.hours",
        "geo.search",
        "search.content",
        "search.graph",
        "search.index",
        "search.ranking",
        "search.text",
        "shortener.creating.Codes",
        "shortener.visits.Tally",
        "typeahead.searches.Sampler"
      })
  void theCoreAndTheAlgorithmsAreFreeOfSpring(String part) {
    noClasses()
        .that()
        .haveNameMatching(Pattern.quote("dev.waymark." + part) + "([.$].*)?")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.springframework..")
        .check(classes);
  }

  @Test
  void servicesTakeTheTimeFromAnInjectedClock() {
    noClasses()
        .that()
        .resideOutsideOfPackages("dev.waymark.launcher..", "dev.waymark.benchmarks..")
        .should()
        .callMethod(Instant.class, "now")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .check(classes);
  }
}
