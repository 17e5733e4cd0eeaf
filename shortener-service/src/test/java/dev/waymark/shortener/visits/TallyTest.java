package dev.waymark.shortener.visits;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.agents.Device;
import dev.waymark.common.site.SiteId;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TallyTest {
  private static final ZoneId KATHMANDU = ZoneId.of("Asia/Kathmandu");

  @Test
  void statisticsAgreeWithCountingTheVisitsOneByOne() {
    var random = new Random(1);
    List<Visit> visits =
        Stream.generate(() ->
                new Visit(
                    SiteId.DEFAULT,
                    random.nextInt(3),
                    30_000_000 + random.nextInt(5_000),
                    List.of(Device.values()).get(random.nextInt(4)),
                    random.nextBoolean() ? "" : "host" + random.nextInt(20)))
            .limit(20_000)
            .toList();
    List<Visit> ofOneLink = visits.stream().filter(visit -> visit.link() == 1).toList();

    Stats stats = statsOfLinkOne(visits);

    assertThat(stats.days().stream().collect(toMap(Stats.ByDay::date, Stats.ByDay::visits)))
        .isEqualTo(
            ofOneLink.stream()
                .collect(
                    groupingBy(
                        visit ->
                            Instant.EPOCH
                                .plus(visit.minute(), ChronoUnit.MINUTES)
                                .atZone(KATHMANDU)
                                .toLocalDate(),
                        counting())));
    assertThat(
            stats.referrers().stream()
                .collect(toMap(Stats.ByReferrer::referrer, Stats.ByReferrer::visits)))
        .isEqualTo(
            ofOneLink.stream()
                .collect(
                    groupingBy(
                        visit -> visit.referrer().isEmpty() ? "(direct)" : visit.referrer(),
                        counting())));
    assertThat(
            stats.devices().stream().collect(toMap(Stats.ByDevice::device, Stats.ByDevice::visits)))
        .isEqualTo(
            ofOneLink.stream()
                .collect(
                    groupingBy(
                        visit -> visit.device().name().toLowerCase(Locale.ROOT), counting())));
  }

  @Test
  void madeUpReferrersEndUnderOtherAndLoseNoVisit() {
    Stats stats =
        statsOfLinkOne(
            IntStream.range(0, 10_000)
                .mapToObj(i ->
                    new Visit(SiteId.DEFAULT, 1, 0, Device.OTHER, i % 2 == 0 ? "real" : "spam" + i))
                .toList());

    assertThat(stats.referrers())
        .hasSize(Tally.MAX_REFERRERS + 1)
        .startsWith(
            new Stats.ByReferrer("real", 5_000), new Stats.ByReferrer("(other)", 5_000 - 99));
  }

  /// By way of a batch's bytes.
  private static Stats statsOfLinkOne(List<Visit> visits) {
    ByteBuffer bytes = ByteBuffer.allocate(visits.stream().mapToInt(Visit::size).sum());
    visits.forEach(visit -> visit.writeTo(bytes));
    var tally = new Tally();
    new VisitBatch(new UUID(1, 1), 1, bytes.flip()).forEach(visit -> tally.add(visit, KATHMANDU));
    return Stats.of(tally.days().filter(day -> day.link() == 1).toList());
  }
}
