package dev.waymark.business.importing;

import dev.waymark.common.places.published.Details;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/// A row of a file of businesses.
///
/// @param stated a field for each column that the file has, which is null if its cell is empty
/// @param details the business that it makes if it matches none
record ImportedBusiness(@Nullable String externalId, ObjectNode stated, Details details) {}
