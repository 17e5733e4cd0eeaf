package dev.waymark.benchmarks.footprint;

import dev.waymark.launcher.harness.LaunchedPlatform;
import dev.waymark.launcher.local.Part;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/// All the processes of a platform, by the part that each belongs to.
final class Processes {
  /// Reads an amount that a process uses.
  @FunctionalInterface
  interface Meter {
    double read(ProcessHandle process) throws IOException;
  }

  private final ProcessHandle launcher;
  private final Map<ProcessHandle, String> parts = new HashMap<>();

  Processes(LaunchedPlatform platform) {
    launcher = platform.launcherProcess();
    parts.put(launcher, "launcher");
    for (Part part : platform.parts()) {
      parts.put(
          platform.process(part.name()), part.managementUrl() == null ? part.name() : "services");
    }
  }

  SortedMap<String, Double> sumByPart(Meter meter) throws IOException {
    var sums = new TreeMap<String, Double>();
    for (ProcessHandle process :
        Stream.concat(Stream.of(launcher), launcher.descendants()).toList()) {
      try {
        sums.merge(partOf(process), meter.read(process), Double::sum);
      } catch (IOException e) {
        // Helpers, such as PostgreSQL's workers, come and go.
        if (parts.containsKey(process)) {
          throw e;
        }
      }
    }
    return sums;
  }

  private String partOf(ProcessHandle process) {
    String part = parts.get(process);
    return part == null ? partOf(process.parent().orElse(launcher)) : part;
  }
}
