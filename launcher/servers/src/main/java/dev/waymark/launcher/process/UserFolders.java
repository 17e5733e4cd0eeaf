package dev.waymark.launcher.process;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;

/// Waymark's folders in the user's home, by the XDG Base Directory Specification.
public final class UserFolders {
  private UserFolders() {}

  public static Path data() {
    return under("XDG_DATA_HOME", ".local/share");
  }

  public static Path state() {
    return under("XDG_STATE_HOME", ".local/state");
  }

  private static Path under(String variable, String usual) {
    String given = System.getenv(variable);
    String home = requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    return (given == null || given.isEmpty() ? Path.of(home, usual) : Path.of(given))
        .resolve("waymark");
  }
}
