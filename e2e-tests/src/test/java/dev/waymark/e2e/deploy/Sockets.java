package dev.waymark.e2e.deploy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/// TCP sockets as Linux lists them, each by its inode.
final class Sockets {

  private static final int REMOTE_ADDRESS = 2;
  private static final int INODE = 9;

  private Sockets() {}

  static Map<String, Integer> remotePorts() throws IOException {
    var ports = new HashMap<String, Integer>();
    for (Path table :
        Stream.of("/proc/net/tcp", "/proc/net/tcp6").map(Path::of).filter(Files::exists).toList()) {
      Files.readAllLines(table).stream()
          .skip(1)
          .map(line -> line.strip().split("\\s+", -1))
          .forEach(fields ->
              ports.put(
                  "socket:[" + fields[INODE] + "]",
                  Integer.parseInt(fields[REMOTE_ADDRESS].replaceAll(".*:", ""), 16)));
    }
    return ports;
  }

  static List<String> of(ProcessHandle process) throws IOException {
    var sockets = new ArrayList<String>();
    try (var descriptors = Files.newDirectoryStream(Path.of("/proc", "" + process.pid(), "fd"))) {
      for (Path descriptor : descriptors) {
        try {
          sockets.add(Files.readSymbolicLink(descriptor).toString());
        } catch (NoSuchFileException _) {
          // It has been closed since it was listed.
        }
      }
    }
    return sockets;
  }
}
