/// Kafka's clients, made from one set of connection settings, and the topics they use.
@NullMarked
package dev.waymark.common.messaging;

import org.jspecify.annotations.NullMarked;
