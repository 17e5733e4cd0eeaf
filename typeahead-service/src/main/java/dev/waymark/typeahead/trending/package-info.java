/** Serves the queries that count-aggregator finds far above their usual rate. */
@NullMarked
package dev.waymark.typeahead.trending;

import org.jspecify.annotations.NullMarked;
