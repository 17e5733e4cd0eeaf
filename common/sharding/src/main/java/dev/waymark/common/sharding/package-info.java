/// Which shard node holds which bucket, as ZooKeeper records it, and what a node can be asked.
@NullMarked
package dev.waymark.common.sharding;

import org.jspecify.annotations.NullMarked;
