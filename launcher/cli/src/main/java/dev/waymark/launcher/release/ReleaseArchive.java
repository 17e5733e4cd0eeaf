package dev.waymark.launcher.release;

import static java.util.Objects.requireNonNull;

import dev.waymark.launcher.files.OutputFile;
import dev.waymark.launcher.files.TarWriter;
import dev.waymark.launcher.process.Checkout;
import dev.waymark.launcher.process.Installation;
import dev.waymark.launcher.process.Jars;
import dev.waymark.launcher.servers.ServerLibraries;
import dev.waymark.launcher.up.Service;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.Deflater;

/// The release archive: a gzipped tar file with one top folder, laid out as an
/// [Installation.Released]. The `release` module runs this.
public final class ReleaseArchive {
  private static final String SUFFIX = ".tar.gz";
  private static final List<String> AS_THEY_ARE =
      List.of(
          "README.md",
          "CHANGELOG.md",
          "CONTRIBUTING.md",
          "SECURITY.md",
          "LICENSE",
          "docs",
          "deploy");

  private final Installation.Built built = new Installation.Built(Checkout.root());
  private final Installation.Released released;

  /// By the name in the archive, the file that goes there.
  private final SortedMap<Path, Path> contents = new TreeMap<>();

  private ReleaseArchive(Path top) {
    released = new Installation.Released(top);
  }

  static void main(String[] arguments) throws IOException {
    write(Path.of(arguments[0]));
  }

  /// Names the top folder as the file, without `.tar.gz`.
  public static void write(Path file) throws IOException {
    String name = file.getFileName().toString();
    var archive = new ReleaseArchive(Path.of(name.substring(0, name.length() - SUFFIX.length())));
    archive.addPrograms();
    archive.addServers();
    archive.addTexts();
    Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
    OutputFile.write(file, archive::writeTo);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
  }

  private void addPrograms() throws IOException {
    add(released.root().resolve(released.command()), built.root().resolve("release/waymark"));
    add(
        released.jar(Service.LAUNCHER).resolveSibling("launch.sh"),
        built.root().resolve("launcher/launch.sh"));
    for (String module : Service.modulesWithLauncher()) {
      Path jar = built.jar(module);
      add(released.jar(module), jar);
      for (Path library : Jars.librariesOf(jar)) {
        add(released.jar(module).resolveSibling(library), jar.resolveSibling(library));
      }
    }
  }

  private void addServers() throws IOException {
    for (Path file : new ServerLibraries().files()) {
      add(released.serverLibraries().resolve(file.getFileName()), file);
    }
  }

  /// Hidden files are an editor's, or an operator's own secrets.
  private void addTexts() throws IOException {
    for (Path top :
        AS_THEY_ARE.stream().map(built.root()::resolve).filter(Files::exists).toList()) {
      try (Stream<Path> paths = Files.walk(top)) {
        for (Path file : paths.filter(Files::isRegularFile).toList()) {
          Path name = built.root().relativize(file);
          if (!name.toString().contains("/.")) {
            add(released.root().resolve(name), file);
          }
        }
      }
    }
  }

  private void add(Path name, Path file) throws IOException {
    Path earlier = contents.putIfAbsent(name, file);
    if (earlier != null && Files.mismatch(earlier, file) >= 0) {
      throw new IOException(
          "%s and %s differ. Build all modules together.".formatted(earlier, file));
    }
  }

  /// Nearly all of it is jars, which are compressed already.
  private void writeTo(OutputStream out) throws IOException {
    var tar = new TarWriter(out, Deflater.NO_COMPRESSION, _ -> {});
    for (var entry : contents.entrySet()) {
      tar.addFile(
          entry.getKey(), entry.getValue(), Files.isExecutable(entry.getValue()) ? 0755 : 0644);
    }
    tar.finish();
  }
}
