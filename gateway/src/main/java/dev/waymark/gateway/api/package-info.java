/// The description of the public API, which is also the routing table: what it leaves out cannot be
/// reached.
@NullMarked
package dev.waymark.gateway.api;

import org.jspecify.annotations.NullMarked;
