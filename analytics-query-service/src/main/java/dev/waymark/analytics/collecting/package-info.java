/// Takes events from servers and from browsers.
@NullMarked
package dev.waymark.analytics.collecting;

import org.jspecify.annotations.NullMarked;
