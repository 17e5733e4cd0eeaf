/** Refusing what a service has no time for, so that it keeps up with the rest. */
@NullMarked
package dev.waymark.gateway.overload;

import org.jspecify.annotations.NullMarked;
