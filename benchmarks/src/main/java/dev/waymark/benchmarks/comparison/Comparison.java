package dev.waymark.benchmarks.comparison;

import dev.waymark.launcher.process.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.SequencedMap;
import java.util.stream.Stream;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/// Gives each side its turn, alone, and prints the figures. A command takes it as a `@Mixin`.
public final class Comparison {
  @CommandLine.Spec(CommandLine.Spec.Target.MIXEE)
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandLine.Model.CommandSpec command;

  @CommandLine.Mixin private final LoadOptions options = new LoadOptions();

  @CommandLine.Option(
      names = "--only",
      split = ",",
      paramLabel = "SIDE",
      description = "Runs only these sides.")
  private @Nullable List<String> only;

  @CommandLine.Option(
      names = "--rate",
      description =
          "Also measures at this many requests a second, in place of any other fixed rate.")
  private @Nullable Double rate;

  private final SequencedMap<String, Stage.Figures> figures = new LinkedHashMap<>();

  /// For a side's data and logs, which stay until its next run.
  public static Path emptyFolder(String benchmark, String side) throws IOException {
    Path folder = Checkout.root().resolve("benchmarks/target/runs", benchmark, side);
    IOUtils.rm(folder);
    return Files.createDirectories(folder);
  }

  /// Measures each side's top rate.
  public void run(Side peer, Side... others) throws IOException, InterruptedException {
    run(peer, List.of(others), /* atPeersRate= */ false);
  }

  /// Also measures each side's latency at a fixed rate: the peer's top rate.
  public void runWithFixedRate(Side peer, Side... others) throws IOException, InterruptedException {
    run(peer, List.of(others), /* atPeersRate= */ true);
  }

  private void run(Side peer, List<Side> others, boolean atPeersRate)
      throws IOException, InterruptedException {
    for (Side side : chosen(Stream.concat(Stream.of(peer), others.stream()).toList())) {
      IO.println(side.name());
      var stage =
          new Stage(
              emptyFolder(command.name(), side.name()),
              options,
              topRate -> {
                if (rate == null && atPeersRate && side.equals(peer)) {
                  rate = topRate;
                }
                return rate == null ? OptionalDouble.empty() : OptionalDouble.of(rate);
              });
      side.turn().take(stage);
      figures.put(side.name(), stage.figures());
    }
    Report.print(figures, peer.name(), rate);
  }

  private List<Side> chosen(List<Side> sides) {
    List<String> names = sides.stream().map(Side::name).toList();
    List<String> wanted = Objects.requireNonNullElse(only, names);
    if (!names.containsAll(wanted)) {
      throw new CommandLine.ParameterException(
          command.commandLine(), "--only takes any of " + names);
    }
    return sides.stream().filter(side -> wanted.contains(side.name())).toList();
  }
}
