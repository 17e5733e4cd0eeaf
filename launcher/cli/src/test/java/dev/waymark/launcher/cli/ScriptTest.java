package dev.waymark.launcher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.launcher.process.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Runs the `waymark` script in a small project, with stand-ins for Maven and Java.
class ScriptTest {
  @TempDir Path folder;
  private Path project;

  @BeforeEach
  void makeProject() throws IOException {
    project = folder.resolve("a project");
    for (String script : List.of("waymark", "launcher/launch.sh")) {
      write(project.resolve(script), Files.readString(Checkout.root().resolve(script)));
    }
    write(project.resolve("gateway/pom.xml"), "<start-class>");
    write(project.resolve("benchmarks/pom.xml"), "<start-class>");
    for (String file :
        List.of(
            "pom.xml",
            "launcher/cli/pom.xml",
            "launcher/cli/src/main/A.java",
            "gateway/src/main/B.java")) {
      write(project.resolve(file), "");
    }
    write(folder.resolve("bin/java"), "#!/bin/sh\nfor last; do :; done\necho \"ran $last\"\n");
    write(
        folder.resolve("bin/mvn"),
        """
        #!/bin/sh
        echo "$*" >> builds
        echo chatter
        [ ! -e broken ] || exit 1
        mkdir -p launcher/cli/target launcher/servers/target/server-lib gateway/target
        touch launcher/cli/target/launcher-cli.jar gateway/target/gateway.jar
        """);
  }

  @Test
  void concurrentCommandsBuildOnceAndKeepStandardOutputClean() throws Exception {
    List<Process> commands = List.of(start("up"), start("up"), start("up", "two words"));

    assertThat(commands)
        .map(ScriptTest::output)
        .containsExactly("ran up\n", "ran up\n", "ran two words\n");
    assertThat(builds()).singleElement().asString().contains("--projects launcher/cli,gateway ");
  }

  @Test
  void anEditedServiceIsRebuiltForUpAlone() throws Exception {
    output(start("up"));
    Files.setLastModifiedTime(
        project.resolve("gateway/src/main/B.java"), FileTime.from(Instant.now().plusSeconds(60)));

    output(start("suggest"));
    assertThat(builds()).hasSize(1);
    output(start("up"));
    assertThat(builds()).hasSize(2);
  }

  @Test
  void aMissingJarIsRebuilt() throws Exception {
    output(start("up"));
    Files.delete(project.resolve("gateway/target/gateway.jar"));

    output(start("up"));

    assertThat(builds()).hasSize(2);
  }

  @Test
  void aFailedBuildRunsNothingAndIsTriedAgain() throws Exception {
    write(project.resolve("broken"), "");
    Process failed = start("up");
    assertThat(output(failed)).isEmpty();
    assertThat(failed.waitFor()).isOne();

    Files.delete(project.resolve("broken"));
    assertThat(output(start("up"))).isEqualTo("ran up\n");
  }

  @ParameterizedTest
  @CsvSource({"1.8.0_452-b09, 1", "17.0.15+6, 1", "24+36, 1", "25+36, 0", "26.0.1+8, 0"})
  void aJdkOlderThan25IsRefused(String version, int status) throws Exception {
    write(
        folder.resolve("bin/java"),
        "#!/bin/sh\necho 'openjdk full version \"" + version + "\"' >&2");

    assertThat(start("status").waitFor()).isEqualTo(status);
  }

  private Process start(String... arguments) throws IOException {
    var builder =
        new ProcessBuilder(
            Stream.concat(Stream.of(project.resolve("waymark").toString()), Stream.of(arguments))
                .toList());
    builder.environment().put("JAVA_HOME", folder.toString());
    builder.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    return builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
  }

  private static String output(Process process) throws IOException {
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }

  private List<String> builds() throws IOException {
    return Files.readAllLines(project.resolve("builds"));
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }
}
