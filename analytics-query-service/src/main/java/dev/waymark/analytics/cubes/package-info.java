/// What is counted, by what, and how a day's counts are kept.
@NullMarked
package dev.waymark.analytics.cubes;

import org.jspecify.annotations.NullMarked;
