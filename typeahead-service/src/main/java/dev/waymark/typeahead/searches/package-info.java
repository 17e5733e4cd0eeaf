/// Counting searches: sampled, and off the request path.
@NullMarked
package dev.waymark.typeahead.searches;

import org.jspecify.annotations.NullMarked;
