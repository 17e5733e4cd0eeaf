package dev.waymark.shard.trie;

import java.time.Instant;
import java.util.UUID;

/// How far a stored trie has followed its topic.
///
/// @param topic the id of that topic
/// @param position the offset of the first record that the trie lacks
/// @param currentAt every deletion made before this time has reached the trie
public record Checkpoint(UUID topic, long position, Instant currentAt) {}
