/** Where images lie in the object store, and how none is left behind there. */
@NullMarked
package dev.waymark.business.storage;

import org.jspecify.annotations.NullMarked;
