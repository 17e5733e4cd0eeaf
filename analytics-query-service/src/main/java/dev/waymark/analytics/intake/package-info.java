/// Moves accepted events into files, exactly once.
@NullMarked
package dev.waymark.analytics.intake;

import org.jspecify.annotations.NullMarked;
