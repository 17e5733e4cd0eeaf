/// Reading a site's queries: the best for a prefix, or all of them.
@NullMarked
package dev.waymark.typeahead.suggesting;

import org.jspecify.annotations.NullMarked;
