/** The API for links that exist: lists, changes, statistics and QR codes. */
@NullMarked
package dev.waymark.shortener.managing;

import org.jspecify.annotations.NullMarked;
