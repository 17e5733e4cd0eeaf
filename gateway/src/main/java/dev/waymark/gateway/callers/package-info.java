/// Establishes who is calling, once, for all services.
@NullMarked
package dev.waymark.gateway.callers;

import org.jspecify.annotations.NullMarked;
