/** Reads and writes files of businesses, and erases deleted sites. */
@NullMarked
package dev.waymark.business.importing;

import org.jspecify.annotations.NullMarked;
