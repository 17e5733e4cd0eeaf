/** Decides which node holds which buckets, and what part of their reads it gets. */
@NullMarked
package dev.waymark.shard.placement;

import org.jspecify.annotations.NullMarked;
