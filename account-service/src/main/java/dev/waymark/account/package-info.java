/// Keeps users, keys, sites and members, and tells the other services of them.
@NullMarked
package dev.waymark.account;

import org.jspecify.annotations.NullMarked;
