package dev.waymark.common.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/// Gives a parser seeded [mutations][Mutations] of valid samples. It may return, or refuse in its
/// own way; anything else that it throws is a failure, and so is a hang.
///
/// `-Dwaymark.fuzz=N` makes N times the trials, and `-Dwaymark.seed=N` other ones.
public final class Fuzz {
  private static final Duration HANG = Duration.ofSeconds(30);
  private static final int SHOWN_CHARACTERS = 600;

  /// Reads one input, and may assert things of the result.
  @FunctionalInterface
  public interface Parser {
    /// False if it was refused.
    boolean accepts(String input) throws Exception;
  }

  private final List<String> samples;
  private final List<Class<? extends Exception>> refusals = new ArrayList<>();
  private int trials = 2_000;
  private int maxLength = 16_384;
  private volatile String current = "";
  private volatile long done;

  private Fuzz(List<String> samples) {
    this.samples = samples;
  }

  /// The parser must accept each sample.
  public static Fuzz of(String... samples) {
    return new Fuzz(List.of(samples));
  }

  /// Each byte becomes the character that [#bytesOf] turns back into it.
  public static Fuzz ofBytes(byte[]... samples) {
    return new Fuzz(Stream.of(samples).map(bytes -> new String(bytes, ISO_8859_1)).toList());
  }

  public static byte[] bytesOf(String input) {
    return input.getBytes(ISO_8859_1);
  }

  public Fuzz refusingWith(Class<? extends Exception> refusal) {
    refusals.add(refusal);
    return this;
  }

  /// The most that a sender can get to the parser. A few inputs grow that long.
  public Fuzz upTo(int characters) {
    maxLength = characters;
    return this;
  }

  public Fuzz trials(int count) {
    trials = count;
    return this;
  }

  public void check(Parser parser) {
    var run = new FutureTask<Long>(() -> countAccepted(parser));
    Thread.ofPlatform().daemon().start(run);
    for (long seen = -1; seen != done; ) {
      seen = done;
      try {
        if (run.get(HANG.toSeconds(), TimeUnit.SECONDS) == 0) {
          throw new AssertionError("Every mutation was refused, so none may have got far");
        }
        return;
      } catch (TimeoutException _) {
        // It goes on for as long as it makes progress.
      } catch (ExecutionException | InterruptedException e) {
        throw new AssertionError("It failed on " + shown(), e);
      }
    }
    throw new AssertionError("It hangs on " + shown());
  }

  private long countAccepted(Parser parser) throws Exception {
    for (String sample : samples) {
      current = sample;
      if (!parser.accepts(sample)) {
        throw new AssertionError("The sample was refused");
      }
    }
    var mutations = new Mutations(samples, maxLength, new Random(Long.getLong("waymark.seed", 1)));
    long accepted = 0;
    for (long trial = 0, all = trials * Long.getLong("waymark.fuzz", 1);
        trial < all;
        done = ++trial) {
      current = mutations.next();
      try {
        accepted += parser.accepts(current) ? 1 : 0;
      } catch (Exception e) {
        if (refusals.stream().noneMatch(refusal -> refusal.isInstance(e))) {
          throw e;
        }
      }
    }
    return accepted;
  }

  private String shown() {
    return current.length()
        + " characters: "
        + current
            .chars()
            .limit(SHOWN_CHARACTERS)
            .mapToObj(unit ->
                unit >= ' ' && unit <= '~' ? Character.toString(unit) : "\\u%04x".formatted(unit))
            .collect(joining());
  }
}
