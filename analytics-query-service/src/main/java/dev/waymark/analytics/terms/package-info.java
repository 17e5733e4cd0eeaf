/// The words of a report: its dimensions, metrics and filters.
@NullMarked
package dev.waymark.analytics.terms;

import org.jspecify.annotations.NullMarked;
