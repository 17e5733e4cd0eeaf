/** Answers searches over HTTP. */
@NullMarked
package dev.waymark.geo.serving;

import org.jspecify.annotations.NullMarked;
