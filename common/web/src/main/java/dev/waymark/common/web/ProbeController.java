package dev.waymark.common.web;

import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.calls.Instances;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/// Lets [Instances] see that this instance is back.
@RestController
class ProbeController {
  @PostMapping(Instances.PROBE)
  @Requires(Role.SERVICE)
  void probe() {}
}
