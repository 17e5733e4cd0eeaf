/** Lets a browser add a site to its address bar. */
@NullMarked
package dev.waymark.typeahead.addressbar;

import org.jspecify.annotations.NullMarked;
