package dev.waymark.launcher.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waymark.launcher.process.StoredSecrets;
import dev.waymark.launcher.up.RunFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// The launcher's own files, each cut short or with one bit changed, at every place.
class DamagedFolderTest {
  @TempDir Path root;

  @Test
  void aPermanentSecretIsRefusedAndLeftAsItIs() throws IOException {
    Path file = root.resolve("admin.key");
    String secret = StoredSecrets.permanent(file, "give up");
    assertThat(StoredSecrets.permanent(file, "give up")).isEqualTo(secret);

    for (byte[] damaged : damagesTo(secret)) {
      Files.write(file, damaged);
      assertThatThrownBy(() -> StoredSecrets.permanent(file, "give up"))
          .hasMessageContainingAll("admin.key is damaged", "give up");
      assertThat(file).hasBinaryContent(damaged);
    }
  }

  @Test
  void anyOtherSecretIsReplaced() throws IOException {
    Path file = root.resolve("password");
    String secret = StoredSecrets.replaceable(file);
    assertThat(StoredSecrets.replaceable(file)).isEqualTo(secret);

    Files.writeString(file, secret.substring(0, 60));

    assertThat(StoredSecrets.replaceable(file))
        .hasSameSizeAs(secret)
        .doesNotStartWith(secret.substring(0, 60));
  }

  @Test
  void theFormatIsNotGuessed() throws IOException {
    for (byte[] damaged : damagesTo(DataFolder.FORMAT)) {
      Files.write(root.resolve("waymark.format"), damaged);
      assertThatThrownBy(() -> new DataFolder(root).claim(""))
          .hasMessageContaining("waymark.format is damaged");
    }
  }

  @Test
  void whatAnEarlierRunLeftIsIgnored() throws IOException {
    var folder = new DataFolder(root);
    folder.createFolders();
    for (byte[] damaged : damagesTo("999999999\n1\n")) {
      Files.write(folder.run().resolve("kafka.pid"), damaged);
      assertThatNoException().isThrownBy(new RunFolder(folder.run())::stopLeftovers);
    }
    for (byte[] damaged : damagesTo("{\"launcher\":{}}")) {
      Files.write(folder.run().resolve("platform.json"), damaged);
      assertThat(RunningPlatform.in(folder)).isEmpty();
    }
  }

  private static List<byte[]> damagesTo(String text) {
    var damages = new ArrayList<byte[]>();
    for (int at = 0; at < text.length(); at++) {
      byte[] flipped = text.getBytes(UTF_8);
      damages.add(Arrays.copyOf(flipped, at));
      flipped[at] ^= (byte) 0x80;
      damages.add(flipped);
    }
    return damages;
  }
}
