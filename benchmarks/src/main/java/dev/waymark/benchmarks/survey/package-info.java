/** Everything that a user can ask of Waymark, timed on sites of two sizes. */
@NullMarked
package dev.waymark.benchmarks.survey;

import org.jspecify.annotations.NullMarked;
