/**
 * Counts visits off the request path: from a buffer, through Kafka, into a row for each link and
 * day.
 */
@NullMarked
package dev.waymark.shortener.visits;

import org.jspecify.annotations.NullMarked;
