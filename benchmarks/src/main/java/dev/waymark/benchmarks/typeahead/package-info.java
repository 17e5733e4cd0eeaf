/// Suggestions and searches over HTTP, through the gateway.
@NullMarked
package dev.waymark.benchmarks.typeahead;

import org.jspecify.annotations.NullMarked;
