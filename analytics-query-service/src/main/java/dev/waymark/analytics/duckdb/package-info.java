/// DuckDB, which reads and writes the files.
@NullMarked
package dev.waymark.analytics.duckdb;

import org.jspecify.annotations.NullMarked;
