package dev.waymark.search.content;

import dev.waymark.common.failure.UnavailableException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/// Reads PDFs in a JVM of their own, one at a time. A small PDF can ask for any amount of memory or
/// time, and only a process can be held to a limit of both. It ends when it has been idle a while.
final class PdfProcess implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final Duration IDLE = Duration.ofSeconds(30);
  private static final String HEAP = "256m";

  record Text(String title, String language, String text) {}

  private volatile @Nullable Process process;
  private long reads;

  synchronized Text read(byte[] pdf) throws UnreadableException {
    Process running = process != null && process.isAlive() ? process : start();
    process = running;
    long read = ++reads;
    var answered =
        new CompletableFuture<Boolean>()
            .completeOnTimeout(false, PATIENCE.toSeconds(), TimeUnit.SECONDS);
    var _ =
        answered.thenAccept(inTime -> {
          if (!inTime) {
            running.destroyForcibly();
          }
        });
    try {
      Parcels.write(running.getOutputStream(), pdf);
      InputStream answer = running.getInputStream();
      String fault = Parcels.readText(answer);
      if (!fault.isEmpty()) {
        throw new UnreadableException(
            "The PDF could not be read: " + Lines.one(fault, Content.MAX_TITLE_LENGTH), null);
      }
      return new Text(Parcels.readText(answer), Parcels.readText(answer), Parcels.readText(answer));
    } catch (IOException e) {
      close();
      throw new UnreadableException(
          "The PDF needs more than %d s, or %s of memory".formatted(PATIENCE.toSeconds(), HEAP), e);
    } finally {
      answered.complete(true);
      CompletableFuture.delayedExecutor(
              IDLE.toSeconds(), TimeUnit.SECONDS, Thread::startVirtualThread)
          .execute(() -> closeIfIdleSince(read));
    }
  }

  private synchronized void closeIfIdleSince(long read) {
    if (reads == read) {
      close();
    }
  }

  private static Process start() {
    try {
      // The jar's manifest names its libraries. Loose classes have them on the class path.
      Path code =
          Path.of(PdfMain.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      String classPath =
          Files.isDirectory(code) ? System.getProperty("java.class.path") : code.toString();
      return new ProcessBuilder(
              Path.of(System.getProperty("java.home"), "bin", "java").toString(),
              "-Xmx" + HEAP,
              "-XX:+UseSerialGC",
              "-XX:+ExitOnOutOfMemoryError",
              "-XX:+DisplayVMOutputToStderr",
              "-Xlog:disable",
              "-Djava.awt.headless=true",
              "-Dpdfbox.fontcache=" + System.getProperty("java.io.tmpdir"),
              "-cp",
              classPath,
              PdfMain.class.getName())
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException | URISyntaxException e) {
      throw new UnavailableException("The process that reads PDFs could not be started", e);
    }
  }

  @Override
  public void close() {
    Process running = process;
    process = null;
    if (running != null) {
      running.destroyForcibly();
    }
  }
}
