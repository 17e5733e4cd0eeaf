/// A shard node: it holds the tries of the buckets that the map gives it.
@NullMarked
package dev.waymark.shard;

import org.jspecify.annotations.NullMarked;
