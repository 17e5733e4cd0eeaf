/// Sites, their settings and their members.
@NullMarked
package dev.waymark.account.sites;

import org.jspecify.annotations.NullMarked;
