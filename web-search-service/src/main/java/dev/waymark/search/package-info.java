/** Site search: a crawler, an indexer and a searcher. */
@NullMarked
package dev.waymark.search;

import org.jspecify.annotations.NullMarked;
