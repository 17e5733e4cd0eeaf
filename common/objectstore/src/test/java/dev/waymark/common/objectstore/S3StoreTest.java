package dev.waymark.common.objectstore;

import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.servers.S3Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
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
