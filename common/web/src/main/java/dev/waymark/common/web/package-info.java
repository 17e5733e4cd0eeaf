/// Wires the HTTP edge that all services share.
@NullMarked
package dev.waymark.common.web;

import org.jspecify.annotations.NullMarked;
