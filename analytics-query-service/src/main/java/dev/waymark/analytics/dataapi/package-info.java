/// Google Analytics' Data API, version v1beta.
@NullMarked
package dev.waymark.analytics.dataapi;

import org.jspecify.annotations.NullMarked;
