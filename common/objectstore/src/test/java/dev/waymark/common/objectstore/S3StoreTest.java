package dev.waymark.common.objectstore;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.servers.S3Proxy;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.ssl.DefaultSslBundleRegistry;

/// Against S3Proxy, in a process of its own.
class S3StoreTest extends ObjectStoreContract {
  private static final String SECRET = UUID.randomUUID().toString();

  @AutoClose("stop")
  private static ChildProcess server;

  @AutoClose private static ObjectStore store;

  @BeforeAll
  static void startServer(@TempDir Path folder) throws InterruptedException {
    int port = Loopback.claimPort();
    var program = new S3Proxy(Path.of("src/test/s3proxy/pom.xml"), folder, port, SECRET, Map.of());
    server = new ChildProcess(program, folder.resolve("pid"), folder.resolve("output.log"));
    server.start();
    store = storeAt(port);
  }

  @Override
  ObjectStore store() {
    return store;
  }

  @Override
  ObjectStore brokenStore() {
    return storeAt(Loopback.claimPort());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "who", "whale"})
  void aCopyThatIsDamagedAfterItsFirstUseIsFetchedAgain(String damaged, @TempDir Path folder)
      throws IOException {
    var files = new CheckedFiles(store);
    store.put(root, "whole".getBytes(UTF_8), "text/plain");
    Path copy = files.open(root, folder.resolve("copy"), new Holds("whole"));

    Files.setLastModifiedTime(Files.writeString(copy, damaged), FileTime.from(Instant.EPOCH));

    assertThat(files.open(root, copy, new Holds("whole"))).hasContent("whole");
  }

  private static ObjectStore storeAt(int port) {
    return new S3Store(
        new ObjectStoreSettings.S3(
            S3Proxy.BUCKET,
            URI.create("http://" + Loopback.HOST + ":" + port),
            "us-east-1",
            S3Proxy.ACCESS_KEY,
            SECRET,
            null),
        new DefaultSslBundleRegistry());
  }
}
