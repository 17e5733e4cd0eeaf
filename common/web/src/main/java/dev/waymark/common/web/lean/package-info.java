/// The short way from the gateway to a service, for the few requests that are most of the traffic.
@NullMarked
package dev.waymark.common.web.lean;

import org.jspecify.annotations.NullMarked;
