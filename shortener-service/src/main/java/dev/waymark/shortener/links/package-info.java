/** What a link is, and the rules that hold however it is made or changed. */
@NullMarked
package dev.waymark.shortener.links;

import org.jspecify.annotations.NullMarked;
