/// Scores that decay by the day, their order, and lists of the ten best.
@NullMarked
package dev.waymark.common.typeahead.scoring;

import org.jspecify.annotations.NullMarked;
