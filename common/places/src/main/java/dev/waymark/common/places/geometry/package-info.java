/** Points on the globe, and the geohash cells that hold them. */
@NullMarked
package dev.waymark.common.places.geometry;

import org.jspecify.annotations.NullMarked;
