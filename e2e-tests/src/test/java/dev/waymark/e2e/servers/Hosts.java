package dev.waymark.e2e.servers;

import dev.waymark.launcher.process.Loopback;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/// A file that stands in for DNS in a JVM, which reads it at each lookup.
public record Hosts(Path file) {
  /// Knows only this machine.
  public static Hosts in(Path folder) throws IOException {
    var hosts = new Hosts(folder.resolve("hosts"));
    hosts.add(List.of("localhost", InetAddress.getLocalHost().getHostName()));
    return hosts;
  }

  /// Has these names lead to this machine.
  public void add(List<String> names) throws IOException {
    Files.writeString(
        file,
        Loopback.HOST + " " + String.join(" ", names) + "\n",
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }

  public String javaOption() {
    return "-Djdk.net.hosts.file=" + file;
  }
}
