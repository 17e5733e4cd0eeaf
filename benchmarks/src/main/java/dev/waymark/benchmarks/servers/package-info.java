/// Starts Waymark and its peers, on loopback.
@NullMarked
package dev.waymark.benchmarks.servers;

import org.jspecify.annotations.NullMarked;
