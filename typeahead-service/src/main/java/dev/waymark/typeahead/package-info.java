/// The public face of typeahead: suggestions, searches, imports and deletions.
@NullMarked
package dev.waymark.typeahead;

import org.jspecify.annotations.NullMarked;
