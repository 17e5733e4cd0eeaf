package dev.waymark.common.web.roles;

import java.util.List;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.core.type.AnnotatedTypeMetadata;

/// The condition behind [InRole].
final class PlaysRole implements Condition {
  @Override
  public boolean matches(ConditionContext context, AnnotatedTypeMetadata bean) {
    String role = bean.getAnnotations().get(InRole.class).getString("value");
    return Binder.get(context.getEnvironment())
        .bind("waymark.roles", Bindable.listOf(String.class))
        .orElseGet(List::of)
        .stream()
        .anyMatch(role::equalsIgnoreCase);
  }
}
