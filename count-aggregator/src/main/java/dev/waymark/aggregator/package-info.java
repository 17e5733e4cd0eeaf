/// The one writer of scores.
@NullMarked
package dev.waymark.aggregator;

import org.jspecify.annotations.NullMarked;
