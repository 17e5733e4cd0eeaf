/** Crawls: what to fetch next, at what pace, and what comes of each answer. */
@NullMarked
package dev.waymark.search.crawling;

import org.jspecify.annotations.NullMarked;
