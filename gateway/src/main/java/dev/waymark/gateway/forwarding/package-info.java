/// The two ways to a service, and the edge cache.
@NullMarked
package dev.waymark.gateway.forwarding;

import org.jspecify.annotations.NullMarked;
