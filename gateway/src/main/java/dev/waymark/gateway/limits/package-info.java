/// Rate limits, decided in memory and shared between instances through Redis.
@NullMarked
package dev.waymark.gateway.limits;

import org.jspecify.annotations.NullMarked;
