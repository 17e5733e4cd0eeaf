/**
 * Asking other people's servers: within limits, by their robots.txt, and never at a private
 * address.
 */
@NullMarked
package dev.waymark.search.fetching;

import org.jspecify.annotations.NullMarked;
