/** Adds, changes, reads and deletes businesses. */
@NullMarked
package dev.waymark.business.businesses;

import org.jspecify.annotations.NullMarked;
