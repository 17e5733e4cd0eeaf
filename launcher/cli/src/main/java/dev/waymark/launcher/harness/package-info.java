/// Runs the packaged `waymark` command for tests and benchmarks. Begin at [Launcher].
@NullMarked
package dev.waymark.launcher.harness;

import org.jspecify.annotations.NullMarked;
