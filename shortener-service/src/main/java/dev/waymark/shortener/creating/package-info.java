/** Gives new links their codes. */
@NullMarked
package dev.waymark.shortener.creating;

import org.jspecify.annotations.NullMarked;
