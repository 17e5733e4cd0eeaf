/// Applies load to a server, and times its answers.
@NullMarked
package dev.waymark.benchmarks.load;

import org.jspecify.annotations.NullMarked;
