/// Users, their keys, and what each may do to another.
@NullMarked
package dev.waymark.account.users;

import org.jspecify.annotations.NullMarked;
