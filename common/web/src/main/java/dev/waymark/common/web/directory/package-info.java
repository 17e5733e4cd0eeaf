/// Each process's own copy of the sites, users and keys that account-service holds.
@NullMarked
package dev.waymark.common.web.directory;

import org.jspecify.annotations.NullMarked;
