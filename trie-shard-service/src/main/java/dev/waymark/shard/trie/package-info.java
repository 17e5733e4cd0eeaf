/// A memory-mapped radix trie that answers with the ten best queries for a prefix. Start at [Trie].
@NullMarked
package dev.waymark.shard.trie;

import org.jspecify.annotations.NullMarked;
