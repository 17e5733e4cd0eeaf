/**
 * Answers searches from the latest version of each index, with pins, and notes what finds nothing.
 */
@NullMarked
package dev.waymark.search.serving;

import org.jspecify.annotations.NullMarked;
