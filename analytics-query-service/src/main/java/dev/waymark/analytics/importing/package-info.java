/// Events from files, and into them.
@NullMarked
package dev.waymark.analytics.importing;

import org.jspecify.annotations.NullMarked;
