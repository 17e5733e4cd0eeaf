/// Runs OpenSearch from its Maven artifacts.
@NullMarked
package dev.waymark.benchmarks.opensearch;

import org.jspecify.annotations.NullMarked;
