/// How typed text becomes a stored query, a key to match on, and a bucket.
@NullMarked
package dev.waymark.common.typeahead.text;

import org.jspecify.annotations.NullMarked;
