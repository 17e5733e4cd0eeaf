package dev.waymark.launcher.process;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;

/// Where this copy of Waymark has its jars, and where it may write.
public sealed interface Installation {
  /// The copy from which this code runs.
  static Installation current() {
    Path code = Checkout.ownCode();
    Path folder = requireNonNull(code.getParent());
    return folder.endsWith(Released.LIBRARIES)
        ? new Released(requireNonNull(requireNonNull(folder.getParent()).getParent()))
        : new Built(Checkout.root());
  }

  /// A program's jar, by its module's path, such as `launcher/cli`. Its libraries are in `lib/`
  /// beside it.
  Path jar(String module);

  /// The folder with the servers' jars.
  Path serverLibraries();

  /// Where the bundled native programs are unpacked.
  ///
  /// @param own a folder of the platform's own
  Path nativePrograms(Path own);

  Path defaultDataFolder();

  /// What a user types in the top folder.
  String command();

  private static String jarName(String module) {
    return module.replace('/', '-') + ".jar";
  }

  /// A checkout, as Maven leaves it.
  record Built(Path root) implements Installation {
    @Override
    public Path jar(String module) {
      return Checkout.built(module + "/target/" + jarName(module));
    }

    @Override
    public Path serverLibraries() {
      return Checkout.built("launcher/servers/target/server-lib");
    }

    /// Once for all platforms and tests.
    @Override
    public Path nativePrograms(Path own) {
      return serverLibraries().resolve("unpacked");
    }

    @Override
    public Path defaultDataFolder() {
      return root.resolve("data");
    }

    @Override
    public String command() {
      return "./waymark";
    }
  }

  /// An unpacked release archive. It is never written to, so it may be read-only, and the next
  /// release finds the same data.
  record Released(Path root) implements Installation {
    private static final String PROGRAMS = "libexec";
    private static final String LIBRARIES = PROGRAMS + "/lib";

    @Override
    public Path jar(String module) {
      return root.resolve(PROGRAMS).resolve(jarName(module));
    }

    @Override
    public Path serverLibraries() {
      return root.resolve(LIBRARIES);
    }

    @Override
    public Path nativePrograms(Path own) {
      return own;
    }

    @Override
    public Path defaultDataFolder() {
      return UserFolders.data();
    }

    @Override
    public String command() {
      return "bin/waymark";
    }
  }
}
