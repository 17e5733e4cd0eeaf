/// Work that runs beside requests for as long as a service does.
@NullMarked
package dev.waymark.common.threads;

import org.jspecify.annotations.NullMarked;
