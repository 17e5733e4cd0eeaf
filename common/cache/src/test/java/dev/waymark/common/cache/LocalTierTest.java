package dev.waymark.common.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class LocalTierTest {
  private static final UUID TOPIC = new UUID(1, 1);
  private static final Instant NOW = Instant.parse("2027-01-05T12:00:00Z");

  private long nanos;
  private long offset;
  private String history = "";
  private final LocalTier<Integer> tier =
      new LocalTier<>(1 << 20, _ -> 0, Clock.fixed(NOW, ZoneOffset.UTC), () -> nanos);

  private record Load(LocalTier.Mark mark, String key, Integer value) {}

  @Test
  void howeverLoadsAndChangesInterleaveNoCopyOutlivesTheNewsOfItsChange() {
    var random = new Random(1);
    var store = new HashMap<>(Map.of("a", 0, "b", 0, "c", 0));
    var untold = new ArrayList<String>();
    var loads = new ArrayList<Load>();
    int copiesSeen = 0;
    for (int step = 1; step <= 50_000; step++) {
      String key = List.of("a", "b", "c").get(random.nextInt(3));
      switch (random.nextInt(8)) {
        case 0 -> {
          store.put(key, step);
          untold.add(key);
        }
        case 1, 2 -> {
          tell(Set.copyOf(untold), null);
          untold.clear();
        }
        case 3, 4 -> loads.add(new Load(tier.mark(), key, store.get(key)));
        default -> {
          if (!loads.isEmpty()) {
            Load load = loads.remove(random.nextInt(loads.size()));
            tier.keepLoaded(load.mark(), Set.of(load.key()), Map.of(load.key(), load.value()));
          }
        }
      }
      if (tier.get(key) != null && !untold.contains(key)) {
        copiesSeen++;
        assertThat(tier.get(key).value()).as("step %d", step).isEqualTo(store.get(key));
      }
    }
    assertThat(copiesSeen).isGreaterThan(10_000);
  }

  @Test
  void aLoadThatOutlastsWhatIsRememberedIsNotKept() {
    LocalTier.Mark mark = tier.mark();
    tell(Set.of("a"), null);
    for (int i = 0; i < LocalTier.REMEMBERED_ROUNDS; i++) {
      tell(Set.of("other"), null);
    }

    tier.keepCopies(mark, Map.of("a", 1));

    assertThat(tier.get("a")).isNull();
  }

  @Test
  void withoutAHeartbeatACopyStandsForASecond() {
    tier.keepLoaded(tier.mark(), Set.of("a"), Map.of("a", 1));

    assertThat(tier.isFresh(tier.get("a"))).isTrue();
    nanos += LocalTier.ENTRY_LIFETIME.toNanos();
    assertThat(tier.isFresh(tier.get("a"))).isFalse();
    tell(Set.of(), NOW.minusSeconds(60));
    assertThat(tier.isFresh(tier.get("a"))).as("after an old heartbeat").isFalse();
    tell(Set.of(), NOW.plusSeconds(60));
    assertThat(tier.isFresh(tier.get("a"))).isTrue();
    nanos += LocalTier.HEARTBEAT_LIFETIME.toNanos();
    assertThat(tier.isFresh(tier.get("a"))).as("though the sender's clock is ahead").isFalse();
  }

  @Test
  void aFeedThatCannotBeResumedEmptiesItAndSpoilsTheLoadsUnderWay() {
    tier.keepLoaded(tier.mark(), Set.of("a"), Map.of("a", 1));
    LocalTier.Mark mark = tier.mark();

    tier.restartAt(new Position(TOPIC, 900));
    tier.keepLoaded(mark, Set.of("b"), Map.of("b", 1));

    assertThat(tier.size()).isZero();
  }

  @Test
  void itStaysWithinItsSizeAndKeepsWhatIsAskedForOften() {
    tier.keepCopies(tier.mark(), Map.of("popular", 1));
    for (int i = 0; i < 100_000; i++) {
      tier.keepCopies(tier.mark(), Map.of("key" + i, i));
      assertThat(tier.get("popular")).isNotNull();
    }

    assertThat(tier.size()).isBetween(5_000L, 7_000L);
  }

  @Test
  void aDatabaseWithAnotherHistoryEmptiesIt() {
    tier.keepLoaded(tier.mark(), Set.of("a"), Map.of("a", 1));
    tell(Set.of(), NOW);
    assertThat(tier.size()).isOne();

    history = "restored";
    tell(Set.of(), NOW);

    assertThat(tier.size()).isZero();
  }

  @Test
  void itTellsWhereEachChangeEndsAndPassesOverHeartbeats() {
    var ends = new ArrayList<Long>();
    tier.onChange(end -> ends.add(end.offset()));

    tell(Set.of("a"), null);
    tell(Set.of(), NOW);
    assertThat(tier.mark().lastChange()).isEqualTo(new Position(TOPIC, 1));

    history = "restored";
    tell(Set.of(), NOW);
    assertThat(ends).containsExactly(1L, 3L);
  }

  private void tell(Set<String> keys, Instant heartbeat) {
    tier.apply(
        new Changes(
            offset,
            new Position(TOPIC, ++offset),
            keys,
            Optional.ofNullable(heartbeat).map(time -> new Changes.Heartbeat(time, history))));
  }
}
