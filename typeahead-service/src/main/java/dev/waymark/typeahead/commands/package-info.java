/// The one way to change scores: commands on the topic that count-aggregator reads.
@NullMarked
package dev.waymark.typeahead.commands;

import org.jspecify.annotations.NullMarked;
