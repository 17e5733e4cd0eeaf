/// Site search beside OpenSearch, the crawler beside wget, and PageRank on a large graph.
@NullMarked
package dev.waymark.benchmarks.search;

import org.jspecify.annotations.NullMarked;
