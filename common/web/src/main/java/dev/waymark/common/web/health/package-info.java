/** Waiting for what a service depends on, and saying so in its readiness and its log. */
@NullMarked
package dev.waymark.common.web.health;

import org.jspecify.annotations.NullMarked;
