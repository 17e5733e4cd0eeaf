package dev.waymark.e2e.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Concurrently;
import dev.waymark.e2e.support.KafkaClients;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.net.URL;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(SharedPlatform.class)
class VisitsTest {
  private static final String URL = "https://shop.example/";
  private static final String TOPIC = "waymark.link-visits.v1";

  @Test
  void visitsAreCountedByTheSitesDayTheirReferrersHostAndTheirDevice(Platform platform) {
    // Whatever the time, it is another day in one of these than in UTC, and not about to change.
    var zone =
        ZoneId.of(
            Instant.now().atZone(ZoneOffset.UTC).getHour() < 11 ? "Etc/GMT+12" : "Etc/GMT-14");
    var links =
        new Shortener(
            platform.newSite(Map.of("name", Shortener.unique("site"), "timeZone", zone.getId())));
    String code = links.make(URL);
    Client phone = links.site().visitor().with("User-Agent", "Mozilla/5.0 (iPhone) Mobile/15E148");

    phone
        .with("Referer", "https://www.news.example/story?reader=7")
        .get("/url/" + code)
        .expect(302);
    links.awaitVisits(code, 1);
    phone.with("Referer", "https://news.example/").get("/url/" + code).expect(302);
    links.follow(code).expect(302);
    links.awaitVisits(code, 3);

    assertThat(links.get("/" + code + "/stats").json())
        .isEqualTo(
            JsonMapper.shared()
                .readTree(
                    """
                    {"visits": 3, "days": [{"date": "%s", "visits": 3}],
                     "referrers": [{"referrer": "news.example", "visits": 2}, {"referrer": "(direct)", "visits": 1}],
                     "devices": [{"device": "mobile", "visits": 2}, {"device": "other", "visits": 1}]}
                    """
                        .formatted(LocalDate.now(zone))));
    assertThat(links.get("/" + code + "/stats?to=2020-01-01").expect(200).json().required("days"))
        .isEmpty();
    assertThat(links.get("/" + code + "/stats?from=yesterday").problem(400)).startsWith("from ");
  }

  @Test
  void madeUpReferrersAreCappedAndStillCounted(Platform platform, Site site) {
    var links = new Shortener(site);
    String code = links.make(URL);

    for (int round = 1; round <= 2; round++) {
      Concurrently.run(
          80,
          _ ->
              site.visitor()
                  .with("Referer", "https://" + Shortener.newDomain())
                  .get("/url/" + code)
                  .expect(302));
      links.awaitVisits(code, 80L * round);
    }

    JsonNode referrers = links.get("/" + code + "/stats").json().required("referrers");
    assertThat(referrers).hasSize(101);
    assertThat(referrers.get(0).toString()).isEqualTo("{\"referrer\":\"(other)\",\"visits\":60}");
    assertThat(platform.metric("shortener-service", "waymark_shortener_referrers_full_total"))
        .isPositive();
  }

  @Test
  void batchesThatAreDeliveredAgainCountOnce(Platform platform, Site site) {
    var links = new Shortener(site);
    String code = links.make(URL);
    var made = new AtomicInteger();
    // Counted batches are deleted once a minute, so a first attempt may find none.
    await()
        .atMost(Duration.ofMinutes(2))
        .until(() -> {
          Concurrently.run(5, _ -> links.follow(code).expect(302));
          links.awaitVisits(code, made.addAndGet(5));
          return deliverAllAgain(platform) > 0;
        });

    // This one comes after them in its partition.
    site.visitor().with("Referer", "https://last.example/").get("/url/" + code).expect(302);
    await()
        .atMost(Duration.ofSeconds(60))
        .until(() -> links.get("/" + code + "/stats").body().contains("last.example"));
    assertThat(links.visits(code)).isEqualTo(made.get() + 1);
  }

  private static int deliverAllAgain(Platform platform) {
    Map<String, Object> kafka = KafkaClients.settingsFor(platform);
    try (var consumer =
            new KafkaConsumer<>(kafka, new ByteArrayDeserializer(), new ByteArrayDeserializer());
        var producer =
            new KafkaProducer<>(kafka, new ByteArraySerializer(), new ByteArraySerializer())) {
      List<TopicPartition> partitions =
          consumer.partitionsFor(TOPIC).stream()
              .map(info -> new TopicPartition(TOPIC, info.partition()))
              .toList();
      consumer.assign(partitions);
      consumer.seekToBeginning(partitions);
      Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
      var copies = new ArrayList<ProducerRecord<byte[], byte[]>>();
      while (partitions.stream()
          .anyMatch(partition -> consumer.position(partition) < ends.get(partition))) {
        consumer
            .poll(Duration.ofMillis(100))
            .forEach(
                record -> copies.add(new ProducerRecord<>(TOPIC, record.key(), record.value())));
      }
      assertThat(copies.stream().map(producer::send).toList())
          .allSatisfy(sent -> assertThat(sent).succeedsWithin(Duration.ofSeconds(30)));
      return copies.size();
    }
  }
}
