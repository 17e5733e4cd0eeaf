/** Waymark under more load than it can take. */
@NullMarked
package dev.waymark.benchmarks.overload;

import org.jspecify.annotations.NullMarked;
