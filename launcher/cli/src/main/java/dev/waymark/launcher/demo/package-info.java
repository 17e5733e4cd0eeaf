/// The sample data of `up --demo`.
@NullMarked
package dev.waymark.launcher.demo;

import org.jspecify.annotations.NullMarked;
