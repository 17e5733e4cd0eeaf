/// Reports, collecting and building, on a week of an imaginary shop's events.
@NullMarked
package dev.waymark.benchmarks.analytics;

import org.jspecify.annotations.NullMarked;
