package dev.waymark.e2e.faults;

import dev.waymark.e2e.support.Platform;
import dev.waymark.launcher.local.DataFolder;
import dev.waymark.launcher.process.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// What a running platform takes up, by names such as `kafka threads`.
record Footprint(SortedMap<String, Long> amounts) {

  /// It has each JVM collect its garbage first.
  static Footprint of(Platform platform) throws IOException, InterruptedException {
    var amounts = new TreeMap<String, Long>();
    for (String part : List.of("gateway", "kafka", "zookeeper", "redis")) {
      long pid = platform.launched().process(part).pid();
      String name = part.equals("gateway") ? "services" : part;
      if (!part.equals("redis")) {
        amounts.put(name + " heap KB", liveHeapOf(pid) >> 10);
      }
      Path process = Path.of("/proc/" + pid);
      String status = Files.readString(process.resolve("status"));
      amounts.put(name + " resident KB", numberIn(status, "RssAnon:\\s+(\\d+)"));
      amounts.put(name + " threads", numberIn(status, "Threads:\\s+(\\d+)"));
      amounts.put(name + " open files", (long) process.resolve("fd").toFile().list().length);
      amounts.put(name + " mappings", (long) Files.readAllLines(process.resolve("maps")).size());
    }
    amounts.put(
        "postgres processes", platform.launched().process("postgres").descendants().count());

    DataFolder data = platform.launched().launcher().dataFolder();
    var folders = new ArrayList<>(List.of(data.logs()));
    Stream.of("postgres", "kafka", "zookeeper", "objects").map(data::server).forEach(folders::add);
    folders.add(data.service("gateway").getParent());
    for (Path folder : folders) {
      amounts.put(folder.getFileName() + " disk KB", usageOf(folder, "--block-size=1K"));
      amounts.put(folder.getFileName() + " files", usageOf(folder, "--inodes"));
    }
    return new Footprint(amounts);
  }

  private static long liveHeapOf(long pid) throws IOException, InterruptedException {
    String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    return numberIn(
        Commands.run(List.of(jcmd, "" + pid, "GC.class_histogram")), "Total\\s+\\d+\\s+(\\d+)");
  }

  /// `du` fails if a file goes while it counts, and counts the rest all the same.
  private static long usageOf(Path folder, String unit) throws IOException {
    Process du =
        new ProcessBuilder("du", "--summarize", unit, folder.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (var output = du.inputReader()) {
      return numberIn(output.readAllAsString(), "(\\d+)");
    }
  }

  private static long numberIn(String text, String pattern) {
    return Long.parseLong(
        Pattern.compile(pattern).matcher(text).results().findFirst().orElseThrow().group(1));
  }
}
