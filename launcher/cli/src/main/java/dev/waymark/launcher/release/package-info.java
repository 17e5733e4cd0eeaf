/** Packs a built checkout into the release archive. */
@NullMarked
package dev.waymark.launcher.release;

import org.jspecify.annotations.NullMarked;
