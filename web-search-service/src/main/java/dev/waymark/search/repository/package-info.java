/**
 * Pages as they came in: WARC files in the object store, and the document index that says what is
 * where.
 */
@NullMarked
package dev.waymark.search.repository;

import org.jspecify.annotations.NullMarked;
