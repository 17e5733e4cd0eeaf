package dev.waymark.e2e.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.launcher.harness.CommandResult;
import dev.waymark.launcher.harness.Launcher;
import dev.waymark.launcher.local.Part;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/// `up` explains why it cannot start, and leaves the running platform alone.
@ExtendWith(SharedPlatform.class)
class RefusalsTest {
  @TempDir Path workspace;

  @Test
  void aTakenPortIsNamed(Platform running) throws Exception {
    int port = running.launched().url().getPort();

    CommandResult result = new Launcher(workspace).run("up", "--data", "data", "--port", "" + port);

    assertThat(result.status()).isOne();
    assertThat(result.errors()).contains("port " + port, "in use", "--port");
  }

  @Test
  void aDataFolderInUseIsNamedWithItsHolder(Platform running) throws Exception {
    String data = running.launched().launcher().dataFolder().root().toString();

    CommandResult result = new Launcher(workspace).run("up", "--data", data, "--port", "0");

    assertThat(result.status()).isOne();
    assertThat(result.errors()).contains(data + " is in use", running.launched().url().toString());
    assertThat(running.launched().parts()).extracting(Part::state).containsOnly(Part.State.UP);
  }

  @Test
  void statusSaysWhenNothingRuns() throws Exception {
    CommandResult result = new Launcher(workspace).run("status", "--data", "data");

    assertThat(result.status()).isOne();
    assertThat(result.errors()).contains("Waymark is not running");
  }
}
