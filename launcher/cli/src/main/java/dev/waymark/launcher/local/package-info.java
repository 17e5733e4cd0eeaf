/// What is on this machine: the built project, data folders and running platforms.
@NullMarked
package dev.waymark.launcher.local;

import org.jspecify.annotations.NullMarked;
