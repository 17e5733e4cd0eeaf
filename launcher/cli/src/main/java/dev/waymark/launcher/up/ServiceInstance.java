package dev.waymark.launcher.up;

import dev.waymark.launcher.local.Part;
import dev.waymark.launcher.process.Loopback;
import java.util.ArrayList;
import java.util.List;

/// One instance of a service, with the addresses that it keeps over restarts.
record ServiceInstance(
    Service service, String name, ListenAddress address, ListenAddress management) {
  /// Every instance of every service. Only the gateway listens where the user says.
  static List<ServiceInstance> plan(ListenAddress gateway, Overrides overrides) {
    String managementHost = overrides.get("management.server.address").orElse(Loopback.HOST);
    List<ServiceInstance> instances = new ArrayList<>();
    for (Service service : Service.values()) {
      for (String name : service.instanceNames()) {
        ListenAddress address =
            service == Service.GATEWAY ? gateway : ListenAddress.of(Loopback.HOST, 0);
        instances.add(
            new ServiceInstance(service, name, address, ListenAddress.of(managementHost, 0)));
      }
    }
    return instances;
  }

  String jarName() {
    return service.jarName();
  }

  String settingsFileName() {
    return name + ".properties";
  }

  Part part() {
    return new Part(
        name, Part.State.STARTING, null, address.url().getAuthority(), management.url(), jarName());
  }
}
