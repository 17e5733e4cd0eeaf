package dev.waymark.e2e.faults;

import dev.waymark.e2e.deploy.Container;
import dev.waymark.e2e.deploy.Deployment;
import dev.waymark.launcher.servers.S3Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// A deployment whose objects are behind S3's API instead of in a folder.
record WithS3(Deployment deployment) implements Deployment {

  private static final String SETTINGS = "WAYMARK_OBJECTSTORE_";

  @Override
  public List<Container> services() {
    return deployment.services().stream().map(WithS3::moved).toList();
  }

  private static Container moved(Container service) {
    var environment = new HashMap<>(service.environment());
    if (environment.remove(SETTINGS + "FOLDER") != null) {
      environment.putAll(
          Map.of(
              SETTINGS + "S3_ENDPOINT",
              "http://objects.example.com:80",
              SETTINGS + "S3_BUCKET",
              S3Proxy.BUCKET,
              SETTINGS + "S3_ACCESSKEY",
              S3Proxy.ACCESS_KEY,
              SETTINGS + "S3_SECRETKEY",
              "only-on-loopback"));
    }
    return new Container(
        service.name(),
        service.module(),
        service.arguments(),
        environment,
        service.memory(),
        service.probes());
  }

  @Override
  public List<String> answering(String host, int port) {
    return deployment.answering(host, port);
  }
}
