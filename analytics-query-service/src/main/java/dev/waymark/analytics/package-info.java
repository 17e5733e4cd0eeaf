/// Analytics that speak Google Analytics 4's protocols.
@NullMarked
package dev.waymark.analytics;

import org.jspecify.annotations.NullMarked;
