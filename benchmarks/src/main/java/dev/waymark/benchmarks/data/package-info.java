/// Generated queries and keystrokes, the same for Waymark and its peers.
@NullMarked
package dev.waymark.benchmarks.data;

import org.jspecify.annotations.NullMarked;
