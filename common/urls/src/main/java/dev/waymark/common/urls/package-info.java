/** Web addresses and host names, read and spelled as the WHATWG URL Standard has it. */
@NullMarked
package dev.waymark.common.urls;

import org.jspecify.annotations.NullMarked;
