/// This node's copies of buckets, kept up to date from the score topic.
@NullMarked
package dev.waymark.shard.replicas;

import org.jspecify.annotations.NullMarked;
