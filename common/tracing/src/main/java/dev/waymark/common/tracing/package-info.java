/**
 * Spans for the requests that the gateway has sampled. Any other request pays a few comparisons.
 */
@NullMarked
package dev.waymark.common.tracing;

import org.jspecify.annotations.NullMarked;
