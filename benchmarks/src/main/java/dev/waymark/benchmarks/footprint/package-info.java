/** What a platform costs to start, to stop and to leave running. */
@NullMarked
package dev.waymark.benchmarks.footprint;

import org.jspecify.annotations.NullMarked;
