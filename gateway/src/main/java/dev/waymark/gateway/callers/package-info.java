/// Establishes whom a request is from: which client, and whose key.
@NullMarked
package dev.waymark.gateway.callers;

import org.jspecify.annotations.NullMarked;
