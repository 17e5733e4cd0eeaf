package dev.waymark.common.web.roles;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.springframework.context.annotation.Conditional;

/// Marks a bean that exists only in instances that play a role. `waymark.roles` lists an instance's
/// roles; a service that has any binds that setting to an enum, so that a misspelt one stops it
/// from starting.
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@Conditional(PlaysRole.class)
public @interface InRole {
  String value();
}
