/// What happens to every request before it is forwarded, and to every answer after.
@NullMarked
package dev.waymark.gateway.door;

import org.jspecify.annotations.NullMarked;
