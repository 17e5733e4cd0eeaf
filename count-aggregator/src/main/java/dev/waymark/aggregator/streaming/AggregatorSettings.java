package dev.waymark.aggregator.streaming;

import dev.waymark.aggregator.counting.CountingRules;
import jakarta.validation.constraints.Positive;
import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;
import org.springframework.validation.annotation.Validated;

/// The first five are the [CountingRules].
///
/// @param cleaningInterval how often processed commands are deleted from Kafka
/// @param stallTimeout how long a stream may neither run nor restore before it is started anew.
///   Kafka takes 45 s to give up on an instance that has died.
/// @param storeMemory what all RocksDB stores together may use for their caches and write buffers
@Validated
@ConfigurationProperties("waymark.aggregator")
record AggregatorSettings(
    @DefaultValue("50") @Positive double publishThreshold,
    @DefaultValue("2s") @DurationMin(millis = 10) Duration publishInterval,
    @DefaultValue("30d") @DurationMin(millis = 1) Duration candidateLifetime,
    @DefaultValue("1000000") @Positive int maxCandidates,
    @DefaultValue("100000000") @Positive long capacity,
    @DefaultValue("1m") @DurationMin(millis = 10) Duration cleaningInterval,
    @DefaultValue("1m") @DurationMin(seconds = 1) Duration stallTimeout,
    @DefaultValue("128MB") DataSize storeMemory) {

  CountingRules rules() {
    return new CountingRules(
        publishThreshold, publishInterval, candidateLifetime, maxCandidates, capacity);
  }
}
