/** Tells an admin which parts of the platform answer. */
@NullMarked
package dev.waymark.gateway.health;

import org.jspecify.annotations.NullMarked;
