/** The search itself, over cells that are in memory. It is free of Spring. */
@NullMarked
package dev.waymark.geo.search;

import org.jspecify.annotations.NullMarked;
