/** Shows admins the shard map, each node's load and each replica's lag. */
@NullMarked
package dev.waymark.typeahead.cluster;

import org.jspecify.annotations.NullMarked;
