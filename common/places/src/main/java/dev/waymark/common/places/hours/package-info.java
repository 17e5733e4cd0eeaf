/** Evaluates opening hours in OpenStreetMap's syntax. */
@NullMarked
package dev.waymark.common.places.hours;

import org.jspecify.annotations.NullMarked;
