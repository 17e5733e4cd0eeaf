package dev.waymark.e2e.support;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Isolated;

/// Marks tests that start platforms of their own. A start takes every core, which would run out
/// other tests' time-outs, so these run alone. JUnit runs them last.
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(OutagePlatform.Stopping.class)
@Isolated
public @interface StartsPlatforms {}
