/** The links between a site's pages: which pages are one, and their PageRank. */
@NullMarked
package dev.waymark.search.graph;

import org.jspecify.annotations.NullMarked;
