/// This node among the others: announcing itself, and drawing the map when it leads.
@NullMarked
package dev.waymark.shard.cluster;

import org.jspecify.annotations.NullMarked;
