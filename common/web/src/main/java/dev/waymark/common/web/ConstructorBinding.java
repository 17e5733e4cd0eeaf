package dev.waymark.common.web;

import org.springframework.web.bind.WebDataBinder;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.InitBinder;

/// Gives a record that is bound from a query string only its own components. Spring would go on to
/// take any other parameter, such as `limit.x`, for a path of properties to set, and fail.
@ControllerAdvice
class ConstructorBinding {
  @InitBinder
  void restrict(WebDataBinder binder) {
    binder.setDeclarativeBinding(true);
  }
}
