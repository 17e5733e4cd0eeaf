/// The commands that manage users, keys, sites and members.
@NullMarked
package dev.waymark.launcher.accounts;

import org.jspecify.annotations.NullMarked;
