/// Makes secrets and identifiers that cannot be guessed.
@NullMarked
package dev.waymark.account.tokens;

import org.jspecify.annotations.NullMarked;
