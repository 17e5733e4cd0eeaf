/// Measures the sides of a comparison in turn, in the same way, and prints the ratios.
@NullMarked
package dev.waymark.benchmarks.comparison;

import org.jspecify.annotations.NullMarked;
