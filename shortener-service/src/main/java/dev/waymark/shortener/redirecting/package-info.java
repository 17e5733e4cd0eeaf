/** Answers those who follow links. */
@NullMarked
package dev.waymark.shortener.redirecting;

import org.jspecify.annotations.NullMarked;
