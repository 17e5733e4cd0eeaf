package dev.waymark.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.awaitility.core.ConditionFactory;

/// Writes to one product and reads from it without pause, and holds every answer to the items'
/// [History].
final class Workload {

  private static final int MAX_VERSIONS = 4;
  private static final Duration WRITE_PAUSE = Duration.ofMillis(400);
  private static final Duration READ_PAUSE = Duration.ofMillis(100);

  /// A request whose caller gave up may still be on its way, and must not overtake the next.
  private static final Duration STRAGGLING = Duration.ofSeconds(15);

  /// What the contract says of a write.
  private record Terms(boolean repeatable, boolean mayDrop) {}

  private static final Terms DELETION = new Terms(true, false);

  private static final class Item {
    final int number;
    final History history = new History();
    int version;
    Duration writableFrom = Duration.ZERO;

    Item(int number) {
      this.number = number;
    }
  }

  private final Product product;
  private final Supplier<Duration> time;
  private final List<Item> items = new CopyOnWriteArrayList<>();
  private final Queue<String> wrongAnswers = new ConcurrentLinkedQueue<>();
  private final Set<Item> dropped = ConcurrentHashMap.newKeySet();
  private final LongAdder acknowledged = new LongAdder();
  private final LongAdder answered = new LongAdder();
  private final LongAdder refused = new LongAdder();
  private final List<Thread> threads = new ArrayList<>();
  private volatile boolean running = true;

  Workload(Product product, Supplier<Duration> time) {
    this.product = product;
    this.time = time;
  }

  void start(long seed) {
    var writes = new Random(seed);
    var reads = new Random(~seed);
    var open = new ArrayList<Item>();
    repeat(WRITE_PAUSE, () -> writeSomething(open, writes));
    repeat(READ_PAUSE, () -> readSomething(reads));
  }

  private void repeat(Duration pause, Runnable step) {
    threads.add(
        Thread.startVirtualThread(() -> {
          while (running) {
            noting(step);
            LockSupport.parkNanos(pause.toNanos());
          }
        }));
  }

  private void noting(Runnable step) {
    try {
      step.run();
    } catch (Refusal _) {
      refused.increment();
    } catch (RuntimeException | AssertionError wrong) {
      String finding = "%s at %s: %s".formatted(product.name(), Instant.now(), wrong);
      IO.println("  " + finding);
      wrongAnswers.add(finding);
    }
  }

  /// An item leaves `open` when it is deleted, has its last version, or is in doubt for good.
  private void writeSomething(List<Item> open, Random random) {
    Item item =
        open.isEmpty() || random.nextInt(3) == 0
            ? newItem()
            : open.get(random.nextInt(open.size()));
    if (item.writableFrom.compareTo(time.get()) > 0) {
      return;
    }
    open.remove(item);
    if (item.version > 0 && random.nextInt(4) == 0) {
      send(item, History.NOTHING, DELETION, () -> product.delete(item.number));
    } else if (advance(item) && item.version < MAX_VERSIONS) {
      open.add(item);
    }
  }

  private synchronized Item newItem() {
    items.add(new Item(items.size()));
    return items.getLast();
  }

  private boolean advance(Item item) {
    int version = ++item.version;
    return send(
        item,
        product.valueOf(version),
        new Terms(product.isRepeatable(version), product.mayDrop(version)),
        () -> product.write(item.number, version));
  }

  private boolean send(Item item, String value, Terms terms, Runnable request) {
    item.history.sending(value);
    boolean doubted = false;
    do {
      try {
        request.run();
        if (terms.mayDrop) {
          item.history.acknowledgedButNeverDue();
        } else {
          item.history.acknowledged(time.get().plus(product.freshness()));
        }
        item.writableFrom = doubted ? time.get().plus(STRAGGLING) : Duration.ZERO;
        acknowledged.increment();
        return true;
      } catch (Refusal _) {
        refused.increment();
        doubted = true;
        LockSupport.parkNanos(WRITE_PAUSE.toNanos());
      }
    } while (terms.repeatable && running);
    return false;
  }

  /// Half of the reads go to the latest items, which are the ones that change.
  private void readSomething(Random random) {
    int count = items.size();
    if (count > 0) {
      Item item =
          items.get(random.nextInt(random.nextBoolean() ? Math.max(0, count - 20) : 0, count));
      Duration began = time.get();
      String seen = product.read(item.number);
      answered.increment();
      check(item, seen, item.history.allowedSince(began));
    }
  }

  private void check(Item item, String seen, List<String> allowed) {
    if (!allowed.contains(seen)) {
      throw new AssertionError(
          "item %d shows %s, and not one of %s; its history is %s"
              .formatted(item.number, seen, allowed, item.history));
    }
  }

  /// Returns once a new item has been written and has shown.
  void awaitRoundTrip(Duration patience) {
    if (!product.isQuick()) {
      return;
    }
    var canary = new AtomicReference<Item>();
    ConditionFactory soon =
        await(product.name() + " works again")
            .atMost(patience)
            .pollDelay(Duration.ZERO)
            .ignoreException(Refusal.class);
    soon.until(() -> {
      canary.set(newItem());
      return advance(canary.get());
    });
    soon.untilAsserted(() -> {
      product.hurry();
      assertThat(product.read(canary.get().number)).isEqualTo(product.valueOf(1));
    });
  }

  void stop() {
    running = false;
  }

  void awaitEnd() throws InterruptedException {
    for (Thread thread : threads) {
      thread.join();
    }
  }

  /// Reads every item, on a platform that is whole and at rest, and returns all that was ever
  /// wrong.
  List<String> reconcile() {
    product.hurry();
    long deadline = System.nanoTime() + product.freshness().toNanos();
    for (Item item : items) {
      noting(() -> {
        String seen = readInFull(item);
        while (!item.history.settled().contains(seen) && System.nanoTime() < deadline) {
          LockSupport.parkNanos(READ_PAUSE.toNanos());
          seen = readInFull(item);
        }
        check(item, seen, item.history.settled());
        if (item.history.settled().indexOf(seen)
            < item.history.settled().indexOf(item.history.lastAcknowledged())) {
          dropped.add(item);
        }
      });
    }
    return List.copyOf(wrongAnswers);
  }

  private String readInFull(Item item) {
    try {
      return product.read(item.number);
    } catch (Refusal refusal) {
      throw new AssertionError("item " + item.number + " cannot be read", refusal);
    }
  }

  long refusals() {
    return refused.sum();
  }

  @Override
  public String toString() {
    return "%s: %,d items, %,d acknowledged writes, %,d answered reads, %,d refusals, %,d items with dropped counts, %,d wrong"
        .formatted(
            product.name(),
            items.size(),
            acknowledged.sum(),
            answered.sum(),
            refused.sum(),
            dropped.size(),
            wrongAnswers.size());
  }
}
