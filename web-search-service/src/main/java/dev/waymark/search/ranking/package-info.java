/** From what someone typed to pages in order, with snippets. */
@NullMarked
package dev.waymark.search.ranking;

import org.jspecify.annotations.NullMarked;
