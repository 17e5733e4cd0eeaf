/**
 * How text becomes the words that are indexed and searched for. These rules are part of the stored
 * format.
 */
@NullMarked
package dev.waymark.search.text;

import org.jspecify.annotations.NullMarked;
