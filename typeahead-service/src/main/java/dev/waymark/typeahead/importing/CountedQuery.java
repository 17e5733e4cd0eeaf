package dev.waymark.typeahead.importing;

import dev.waymark.common.typeahead.text.Query;

/// @param day in days since 1970
record CountedQuery(Query query, double count, int day) {}
