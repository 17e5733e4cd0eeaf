package dev.waymark.launcher.local;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.waymark.launcher.process.ProcessIdentity;
import java.net.URI;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/// A server or service of a running platform.
///
/// @param process absent while the part has none; services that share a JVM have the same
/// @param address `host:port`
/// @param managementUrl where a service has its `/actuator` endpoints; absent for a server
/// @param program which program a server is, or the jar of a service
public record Part(
    String name,
    State state,
    @Nullable ProcessIdentity process,
    String address,
    @Nullable URI managementUrl,
    String program) {

  /// How a part is doing.
  public enum State {
    STARTING,
    UP,
    /// It runs, but does not pass its readiness probe.
    UNREADY,
    DOWN;

    @JsonValue
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Part with(State newState, @Nullable ProcessIdentity newProcess) {
    return new Part(name, newState, newProcess, address, managementUrl, program);
  }

  /// The part as it is at this moment, which the launcher may not have noticed yet.
  public Part checked() {
    if (process != null && process.find().isEmpty()) {
      return with(State.DOWN, null);
    }
    if (state == State.UP && managementUrl != null && !Probes.isReady(managementUrl)) {
      return with(State.UNREADY, process);
    }
    return this;
  }
}
