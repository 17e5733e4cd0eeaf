/// What an event is, whichever way it arrives.
@NullMarked
package dev.waymark.analytics.events;

import org.jspecify.annotations.NullMarked;
