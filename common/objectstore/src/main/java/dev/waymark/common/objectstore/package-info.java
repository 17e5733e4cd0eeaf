/** Immutable files, in a folder or behind an S3 API. */
@NullMarked
package dev.waymark.common.objectstore;

import org.jspecify.annotations.NullMarked;
