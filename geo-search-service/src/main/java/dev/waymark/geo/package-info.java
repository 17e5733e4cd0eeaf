/** Finds and ranks the businesses near a point, from what business-service publishes. */
@NullMarked
package dev.waymark.geo;

import org.jspecify.annotations.NullMarked;
