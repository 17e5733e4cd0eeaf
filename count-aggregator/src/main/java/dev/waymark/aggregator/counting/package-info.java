/// What each command does to the scores. Start at [Counting].
@NullMarked
package dev.waymark.aggregator.counting;

import org.jspecify.annotations.NullMarked;
