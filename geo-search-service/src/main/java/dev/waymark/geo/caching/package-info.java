/** Cells and businesses, through the tiered cache. */
@NullMarked
package dev.waymark.geo.caching;

import org.jspecify.annotations.NullMarked;
