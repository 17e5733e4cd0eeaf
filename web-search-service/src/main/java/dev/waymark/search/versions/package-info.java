/**
 * The immutable versions of each site's index: asking for one, publishing it, and getting its
 * files.
 */
@NullMarked
package dev.waymark.search.versions;

import org.jspecify.annotations.NullMarked;
