/// The two Kafka topics of typeahead, and the records in them.
@NullMarked
package dev.waymark.common.typeahead.records;

import org.jspecify.annotations.NullMarked;
