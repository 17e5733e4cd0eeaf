/** What business-service publishes and geo-search-service reads. */
@NullMarked
package dev.waymark.common.places.published;

import org.jspecify.annotations.NullMarked;
