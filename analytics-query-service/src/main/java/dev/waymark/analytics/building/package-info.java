/// Turns the inbox into sessions, and publishes them as layers with their cubes.
@NullMarked
package dev.waymark.analytics.building;

import org.jspecify.annotations.NullMarked;
