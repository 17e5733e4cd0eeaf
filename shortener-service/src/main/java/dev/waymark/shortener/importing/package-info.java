/** Reads the files of Waymark and of other shorteners, writes its own, and erases deleted sites. */
@NullMarked
package dev.waymark.shortener.importing;

import org.jspecify.annotations.NullMarked;
