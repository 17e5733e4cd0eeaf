/** A site's pages in Lucene: how they are written, and opened to be searched. */
@NullMarked
package dev.waymark.search.index;

import org.jspecify.annotations.NullMarked;
