package dev.waymark.shard.cluster;

import java.net.URI;

/// What a live node says of itself.
///
/// @param served the buckets that it has caught up with
record Member(String name, URI url, long served) {}
