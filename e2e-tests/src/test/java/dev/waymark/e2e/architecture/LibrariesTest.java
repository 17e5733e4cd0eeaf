package dev.waymark.e2e.architecture;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.launcher.process.Installation;
import dev.waymark.launcher.process.Jars;
import dev.waymark.launcher.up.Service;
import java.io.IOException;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class LibrariesTest {
  /// Services that share a JVM share their libraries, and would get whichever version came first.
  @Test
  void allServicesHaveTheSameVersionOfEachLibrary() throws IOException {
    var jars = new TreeSet<String>();
    for (String module : Service.modulesWithLauncher()) {
      if (!module.equals(Service.LAUNCHER)) {
        Jars.librariesOf(Installation.current().jar(module))
            .forEach(jar -> jars.add(jar.getFileName().toString()));
      }
    }
    // These are different libraries under one name, with packages of their own.
    jars.removeIf(jar -> jar.matches("jackson-(core|databind)-2\\..*|annotations-13\\..*"));

    var byLibrary =
        jars.stream().collect(groupingBy(jar -> jar.replaceFirst("-\\d[\\w.]*(?=-|\\.jar)", "")));

    assertThat(byLibrary).hasSizeGreaterThan(200);
    assertThat(byLibrary.values()).allSatisfy(versions -> assertThat(versions).hasSize(1));
  }
}
