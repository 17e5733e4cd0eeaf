/// Token buckets that each instance decides on by itself, and shares through Redis.
@NullMarked
package dev.waymark.common.limits;

import org.jspecify.annotations.NullMarked;
