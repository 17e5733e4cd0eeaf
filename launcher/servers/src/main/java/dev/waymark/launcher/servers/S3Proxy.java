package dev.waymark.launcher.servers;

import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.process.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// A server with S3's API and one bucket, for tests.
///
/// @param pom names its libraries, which Maven fetches at the start
/// @param more settings of S3Proxy's own, such as for a port with TLS
public record S3Proxy(Path pom, Path folder, int port, String secretKey, Map<String, String> more)
    implements Program {
  public static final String BUCKET = "waymark";
  public static final String ACCESS_KEY = "waymark";

  @Override
  public String name() {
    return "s3proxy";
  }

  @Override
  public ProcessBuilder prepare() throws IOException, InterruptedException {
    Path buckets = folder.resolve("buckets");
    Files.createDirectories(buckets.resolve(BUCKET));
    var settings = new HashMap<String, String>();
    settings.put("s3proxy.endpoint", "http://" + Loopback.HOST + ":" + port);
    settings.put("s3proxy.authorization", "aws-v4");
    settings.put("s3proxy.identity", ACCESS_KEY);
    settings.put("s3proxy.credential", secretKey);
    settings.put("jclouds.provider", "filesystem");
    settings.put("jclouds.filesystem.basedir", buckets.toString());
    settings.putAll(more);
    // Left alone it logs every step of every request.
    Path logging =
        PrivateFiles.write(
            folder.resolve("logback.xml"), "<configuration><root level='OFF'/></configuration>");
    var command = new ArrayList<>(Commands.java());
    Collections.addAll(
        command,
        "-XX:TieredStopAtLevel=1",
        "-Dlogback.configurationFile=" + logging,
        "-cp",
        classPath(),
        "org.gaul.s3proxy.Main",
        "--properties",
        PrivateFiles.write(folder.resolve("s3proxy.conf"), settings).toString());
    return new ProcessBuilder(command);
  }

  private String classPath() throws IOException, InterruptedException {
    Path file = folder.resolve("classpath").toAbsolutePath();
    Commands.run(
        List.of(
            "mvn",
            "--batch-mode",
            "--quiet",
            "--file",
            pom.toString(),
            "dependency:build-classpath",
            "-Dmdep.outputFile=" + file));
    return Files.readString(file);
  }

  @Override
  public boolean isServing(long pid) throws IOException {
    return Loopback.answers(port, "GET / HTTP/1.0\r\n\r\n", "HTTP/1.");
  }
}
