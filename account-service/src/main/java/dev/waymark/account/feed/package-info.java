/// Serves what has changed to the directories of all services.
@NullMarked
package dev.waymark.account.feed;

import org.jspecify.annotations.NullMarked;
