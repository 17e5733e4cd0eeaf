/// Which service answers which path, and getting the request there.
@NullMarked
package dev.waymark.gateway.routing;

import org.jspecify.annotations.NullMarked;
