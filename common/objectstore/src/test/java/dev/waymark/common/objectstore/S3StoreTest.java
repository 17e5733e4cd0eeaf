package dev.waymark.common.objectstore;

import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.process.Program;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/// Against S3Proxy, in a process of its own.
class S3StoreTest extends ObjectStoreContract {
  private static final String BUCKET = "waymark";
  private static final String SECRET = UUID.randomUUID().toString();

  private record S3Proxy(String name, Path settings, String classPath, int port)
      implements Program {
    @Override
    public ProcessBuilder prepare() {
      var command = new ArrayList<>(Commands.java());
      Collections.addAll(
          command,
          "-XX:TieredStopAtLevel=1",
          "-cp",
          classPath,
          "org.gaul.s3proxy.Main",
          "--properties",
          settings.toString());
      return new ProcessBuilder(command);
    }

    @Override
    public boolean isServing(long pid) throws IOException {
      return Loopback.answers(port, "GET / HTTP/1.0\r\n\r\n", "HTTP/1.");
    }
  }

  @AutoClose("stop")
  private static ChildProcess server;

  @AutoClose private static ObjectStore store;

  @BeforeAll
  static void startServer(@TempDir Path folder) throws IOException, InterruptedException {
    Path classPath = folder.resolve("classpath");
    Commands.run(
        List.of(
            "mvn",
            "--batch-mode",
            "--quiet",
            "--file",
            "src/test/s3proxy/pom.xml",
            "dependency:build-classpath",
            "-Dmdep.outputFile=" + classPath));
    int port = Loopback.claimPort();
    Files.createDirectories(folder.resolve("buckets").resolve(BUCKET));
    Path settings =
        Files.writeString(
            folder.resolve("s3proxy.conf"),
            """
            s3proxy.endpoint=http://%s:%d
            s3proxy.authorization=aws-v4
            s3proxy.identity=waymark
            s3proxy.credential=%s
            jclouds.provider=filesystem
            jclouds.filesystem.basedir=%s
            """
                .formatted(Loopback.HOST, port, SECRET, folder.resolve("buckets")));
    server =
        new ChildProcess(
            new S3Proxy("s3proxy", settings, Files.readString(classPath), port),
            folder.resolve("pid"),
            folder.resolve("output.log"));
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
            BUCKET,
            URI.create("http://" + Loopback.HOST + ":" + port),
            "us-east-1",
            "waymark",
            SECRET));
  }
}
