/** Documents that are handed in instead of crawled, and the export of all pages. */
@NullMarked
package dev.waymark.search.importing;

import org.jspecify.annotations.NullMarked;
