/// The serving end of the shard protocol.
@NullMarked
package dev.waymark.shard.lookups;

import org.jspecify.annotations.NullMarked;
