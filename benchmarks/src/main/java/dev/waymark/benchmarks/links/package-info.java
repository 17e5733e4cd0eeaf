/** Short links, beside nginx and pgbench. */
@NullMarked
package dev.waymark.benchmarks.links;

import org.jspecify.annotations.NullMarked;
