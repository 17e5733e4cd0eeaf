package dev.waymark.common.objectstore;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.servers.S3Proxy;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.ssl.DefaultSslBundleRegistry;
import software.amazon.awssdk.core.exception.ApiCallTimeoutException;

/// Against S3Proxy, in a process of its own.
class S3StoreTest extends ObjectStoreContract {
  private static final int PART_BYTES = 5 << 20;
  private static final String SECRET = UUID.randomUUID().toString();

  @TempDir private static Path serverFolder;

  @AutoClose("stop")
  private static ChildProcess server;

  @AutoClose private static ObjectStore store;

  @BeforeAll
  static void startServer() throws InterruptedException {
    int port = Loopback.claimPort();
    var program =
        new S3Proxy(Path.of("src/test/s3proxy/pom.xml"), serverFolder, port, SECRET, Map.of());
    server =
        new ChildProcess(program, serverFolder.resolve("pid"), serverFolder.resolve("output.log"));
    server.start();
    store = storeAt(port);
  }

  @Override
  ObjectStore store() {
    return store;
  }

  @Override
  Path objectFiles() {
    return serverFolder.resolve("buckets").resolve(S3Proxy.BUCKET);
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

  @Test
  void aFileTooLargeForOneRequestIsPutInParts(@TempDir Path folder) throws IOException {
    var content = new byte[2 * PART_BYTES + 1];
    new Random(1).nextBytes(content);

    store.put(root.resolve("large"), Files.write(folder.resolve("large"), content), "text/plain");

    assertThat(Arrays.mismatch(store.read(root.resolve("large")).orElseThrow(), content))
        .isEqualTo(-1);
  }

  @Test
  void aPutThatNobodyReadsEnds() throws IOException {
    try (var stalled = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        ObjectStore impatient = storeAt(stalled.getLocalPort(), Duration.ofMillis(500))) {
      assertThatThrownBy(() -> impatient.put(root, new byte[32 << 20], "text/plain"))
          .isInstanceOf(UnavailableException.class)
          .hasCauseInstanceOf(ApiCallTimeoutException.class);
    }
  }

  @Test
  void aDownloadThatBreaksOffIsNeitherReturnedNorKept(@TempDir Path folder) throws IOException {
    HttpServer broken =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
            0,
            "/",
            exchange -> {
              exchange.sendResponseHeaders(200, 1000);
              exchange.getResponseBody().write(new byte[10]);
              exchange.getResponseBody().flush();
              throw new IOException("Broken off on purpose");
            });
    broken.start();
    try (ObjectStore cutOff = storeAt(broken.getAddress().getPort())) {
      assertThatThrownBy(() -> cutOff.read(root)).isInstanceOf(UnavailableException.class);
      assertThatThrownBy(() -> cutOff.localFile(root, folder.resolve("copy")))
          .isInstanceOf(UnavailableException.class);
      assertThat(folder).isEmptyDirectory();
    } finally {
      broken.stop(0);
    }
  }

  private static ObjectStore storeAt(int port) {
    return storeAt(port, S3Store.Uploads.USUAL.patience());
  }

  private static ObjectStore storeAt(int port, Duration patience) {
    return new S3Store(
        new ObjectStoreSettings.S3(
            S3Proxy.BUCKET,
            URI.create("http://" + Loopback.HOST + ":" + port),
            "us-east-1",
            S3Proxy.ACCESS_KEY,
            SECRET,
            null),
        new DefaultSslBundleRegistry(),
        new S3Store.Uploads(PART_BYTES, patience));
  }
}
