package dev.waymark.benchmarks.comparison;

import static java.util.Objects.requireNonNull;

import dev.waymark.benchmarks.load.Load;
import dev.waymark.benchmarks.load.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SequencedMap;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/// What a [Side] is given for its turn.
public final class Stage {
  private final Path folder;
  private final LoadOptions options;
  private final DoubleFunction<OptionalDouble> fixedRate;
  private final SequencedMap<String, Result> others = new LinkedHashMap<>();
  private @Nullable Figures figures;

  /// @param coreUse the share of the server's core that was busy at the top rate. Well under 1, it
  ///   says that something other than the server's work set that rate.
  record Figures(
      Result top,
      double coreUse,
      Optional<Result> atFixedRate,
      SequencedMap<String, Result> others) {}

  /// @param fixedRate gives the fixed rate, if there is one, once this side's top rate is known
  Stage(Path folder, LoadOptions options, DoubleFunction<OptionalDouble> fixedRate) {
    this.folder = folder;
    this.options = options;
    this.fixedRate = fixedRate;
  }

  /// An empty folder for the server's data and logs. It stays until the next run.
  public Path folder() {
    return folder;
  }

  /// Puts load that is not measured on a running server, from the generator's core.
  public void prepare(Cores.Work load) throws IOException, InterruptedException {
    Cores.onGenerator(load);
  }

  /// Warms the server up, and measures it flat out and then at the fixed rate.
  public void measure(Load load) throws IOException, InterruptedException {
    measure(load, load);
  }

  /// The same with a load of its own for warming up, so that the server's code is compiled but its
  /// caches have none of what is measured.
  public void measure(Load warmUp, Load load) throws IOException, InterruptedException {
    Cores.moveTo(Cores.GENERATOR);
    try {
      System.gc(); // So that no pause for the data just made is taken for the server's latency.
      WarmUp.untilPeak(warmUp, options.warmUpRound());
      IO.println("  Measuring");
      Cores.Ticks before = Cores.serverTicks();
      Result top = load.apply(options.measurement());
      double coreUse = Cores.serverTicks().busyShareSince(before);
      OptionalDouble rate = fixedRate.apply(top.rate());
      figures =
          new Figures(
              top,
              coreUse,
              rate.isPresent()
                  ? Optional.of(load.apply(options.measurement().at(rate.getAsDouble())))
                  : Optional.empty(),
              others);
    } finally {
      Cores.moveTo(Cores.SERVER);
    }
  }

  /// Measures other work on a server that is warm by now, more briefly.
  public void measureAlso(String name, Load load) throws IOException, InterruptedException {
    prepare(() -> {
      load.apply(options.briefMeasurement());
      others.put(name, load.apply(options.briefMeasurement()));
    });
  }

  Figures figures() {
    return requireNonNull(figures, "The side did not call measure");
  }
}
