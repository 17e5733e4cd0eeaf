/// Nearby search beside PostGIS, Redis and Lucene, on businesses as dense as real ones.
@NullMarked
package dev.waymark.benchmarks.nearby;

import org.jspecify.annotations.NullMarked;
