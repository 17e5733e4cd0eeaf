/**
 * A cache of PostgreSQL's rows in two further tiers, and the feed of changes that keeps both fresh.
 */
@NullMarked
package dev.waymark.common.cache;

import org.jspecify.annotations.NullMarked;
