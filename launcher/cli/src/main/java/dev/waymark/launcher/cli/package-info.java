/// The entry point of the `waymark` command.
@NullMarked
package dev.waymark.launcher.cli;

import org.jspecify.annotations.NullMarked;
