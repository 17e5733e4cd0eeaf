/// Reading from the shard nodes, by the map, with a second replica behind the first.
@NullMarked
package dev.waymark.typeahead.shards;

import org.jspecify.annotations.NullMarked;
