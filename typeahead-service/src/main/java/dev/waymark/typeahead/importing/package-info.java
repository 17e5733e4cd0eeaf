/// Imports query logs, and exports a site's queries in the same columns.
@NullMarked
package dev.waymark.typeahead.importing;

import org.jspecify.annotations.NullMarked;
