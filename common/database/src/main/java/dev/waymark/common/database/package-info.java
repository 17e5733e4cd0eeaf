/// What the services that use PostgreSQL have in common.
@NullMarked
package dev.waymark.common.database;

import org.jspecify.annotations.NullMarked;
