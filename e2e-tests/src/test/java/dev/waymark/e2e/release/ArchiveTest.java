package dev.waymark.e2e.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.launcher.harness.CommandResult;
import dev.waymark.launcher.process.Installation;
import dev.waymark.launcher.process.Jars;
import dev.waymark.launcher.servers.ServerLibraries;
import dev.waymark.launcher.up.Service;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// What the archive holds. `LifecycleTest` runs a platform from it.
class ArchiveTest {
  @TempDir Path workspace;

  @Test
  void itHoldsTheLicenceTheDocsAndJustTheLibrariesThatSomethingNames() throws Exception {
    UnpackedRelease release = UnpackedRelease.get();
    var installation = new Installation.Released(release.root());
    var named = new HashSet<>(new ServerLibraries(installation, workspace).files());
    for (String module : Service.modulesWithLauncher()) {
      Path jar = installation.jar(module);
      Jars.librariesOf(jar).forEach(library -> named.add(jar.resolveSibling(library)));
    }

    assertThat(release.names()).contains("LICENSE", "README.md", "docs/command-line.md");
    try (Stream<Path> libraries = Files.list(installation.serverLibraries())) {
      assertThat(libraries).containsExactlyInAnyOrderElementsOf(named);
    }
  }

  @Test
  void throughALinkItKeepsItsDataInTheHomeFolder() throws Exception {
    UnpackedRelease release = UnpackedRelease.get();
    Path link =
        Files.createSymbolicLink(workspace.resolve("wm"), release.root().resolve("bin/waymark"));

    CommandResult result = release.launcherIn(workspace).through(link).run("backup", "b.tar.gz");

    assertThat(result.errors())
        .contains(workspace.resolve("home/.local/share/waymark") + " is not a Waymark data folder");
  }
}
