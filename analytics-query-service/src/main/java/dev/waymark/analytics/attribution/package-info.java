/// Where a visit came from.
@NullMarked
package dev.waymark.analytics.attribution;

import org.jspecify.annotations.NullMarked;
