/// The files of events, and PostgreSQL's record of them.
@NullMarked
package dev.waymark.analytics.store;

import org.jspecify.annotations.NullMarked;
