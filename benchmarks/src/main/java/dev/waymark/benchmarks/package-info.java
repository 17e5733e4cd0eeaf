/// The command that runs a benchmark.
@NullMarked
package dev.waymark.benchmarks;

import org.jspecify.annotations.NullMarked;
