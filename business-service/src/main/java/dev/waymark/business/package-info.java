/** Businesses and their images. geo-search-service finds them. */
@NullMarked
package dev.waymark.business;

import org.jspecify.annotations.NullMarked;
