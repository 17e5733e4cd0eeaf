/** How a service tells whether the servers that it uses are there. */
@NullMarked
package dev.waymark.common.health;

import org.jspecify.annotations.NullMarked;
