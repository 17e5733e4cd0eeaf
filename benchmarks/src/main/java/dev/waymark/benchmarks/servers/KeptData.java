package dev.waymark.benchmarks.servers;

import dev.waymark.benchmarks.comparison.Cores;
import dev.waymark.launcher.process.Checkout;
import dev.waymark.launcher.process.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.lucene.util.IOUtils;

/// A server's data, which the first run makes and keeps under a name in `benchmarks/target`.
public record KeptData(String name, Filling filling) {
  /// Runs a server on an empty folder, in which that keeps its `data`, and stops it again.
  @FunctionalInterface
  public interface Filling {
    void fill(Path folder) throws IOException, InterruptedException;
  }

  /// Makes it on both cores, unless it is there.
  public void make() throws IOException, InterruptedException {
    Path finished = original().resolve("finished");
    if (Files.notExists(finished)) {
      IOUtils.rm(original());
      Cores.onBoth(() -> filling.fill(Files.createDirectories(original())));
      Files.createFile(finished);
    }
  }

  public void copyTo(Path folder) throws IOException, InterruptedException {
    make();
    Commands.run(List.of("cp", "-a", original().resolve("data").toString(), folder.toString()));
    Commands.run(List.of("sync"));
  }

  private Path original() {
    return Checkout.root().resolve("benchmarks/target", name);
  }
}
