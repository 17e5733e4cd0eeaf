/** What the gateway serves to browsers. */
@NullMarked
package dev.waymark.gateway.pages;

import org.jspecify.annotations.NullMarked;
