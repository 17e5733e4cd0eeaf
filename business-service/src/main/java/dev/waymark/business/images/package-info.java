/** Takes images in, and serves them. */
@NullMarked
package dev.waymark.business.images;

import org.jspecify.annotations.NullMarked;
