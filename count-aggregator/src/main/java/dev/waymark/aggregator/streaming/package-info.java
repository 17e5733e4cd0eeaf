/// Runs the counting on Kafka Streams, within a memory budget.
@NullMarked
package dev.waymark.aggregator.streaming;

import org.jspecify.annotations.NullMarked;
