/** Builds each site's index from its repository, and clears away what is no longer needed. */
@NullMarked
package dev.waymark.search.indexing;

import org.jspecify.annotations.NullMarked;
