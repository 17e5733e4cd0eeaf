/// What the gateway serves to browsers, from the console module.
@NullMarked
package dev.waymark.gateway.pages;

import org.jspecify.annotations.NullMarked;
