/// Runs programs as child processes that never outlive their launcher.
@NullMarked
package dev.waymark.launcher.process;

import org.jspecify.annotations.NullMarked;
