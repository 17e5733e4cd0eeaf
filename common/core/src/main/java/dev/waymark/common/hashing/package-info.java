/// Hashes: keyed ones that outsiders cannot compute, and a fixed one that places data.
@NullMarked
package dev.waymark.common.hashing;

import org.jspecify.annotations.NullMarked;
