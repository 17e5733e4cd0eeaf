package dev.waymark.launcher.local;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;

/// Asks a local service whether it serves.
public final class Probes {
  private static final int TIMEOUT_MILLIS = 2_000;

  private Probes() {}

  public static boolean isReady(URI managementUrl) {
    return answersOk(managementUrl.resolve("/actuator/health/readiness"));
  }

  public static boolean answersOk(URI url) {
    try {
      var connection = (HttpURLConnection) url.toURL().openConnection(java.net.Proxy.NO_PROXY);
      connection.setConnectTimeout(TIMEOUT_MILLIS);
      connection.setReadTimeout(TIMEOUT_MILLIS);
      try {
        return connection.getResponseCode() == HttpURLConnection.HTTP_OK;
      } finally {
        connection.disconnect();
      }
    } catch (IOException _) {
      return false;
    }
  }
}
