package dev.waymark.common.web.calls;

import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/// Lets [Instances] see that this instance is back.
@RestController
public class ProbeController {
  @PostMapping(Instances.PROBE)
  @Requires(Role.SERVICE)
  void probe() {}
}
