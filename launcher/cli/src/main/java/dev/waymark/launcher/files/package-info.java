/** Writes the files that commands hand to their user. */
@NullMarked
package dev.waymark.launcher.files;

import org.jspecify.annotations.NullMarked;
