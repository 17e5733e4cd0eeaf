/// The one door to all services.
@NullMarked
package dev.waymark.gateway;

import org.jspecify.annotations.NullMarked;
