package dev.waymark.e2e.support;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/// Marks tests that take too long for every run. `-Dwaymark.slow=true` runs them.
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@EnabledIfSystemProperty(
    named = "waymark.slow",
    matches = "true",
    disabledReason = "It runs with -Dwaymark.slow=true")
public @interface Slow {}
