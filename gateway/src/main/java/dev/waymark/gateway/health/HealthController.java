package dev.waymark.gateway.health;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.waymark.common.web.ServerStates;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.calls.ServiceAddresses;
import dev.waymark.common.web.calls.ServiceCalls;
import dev.waymark.gateway.api.Operation;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

@RestController
class HealthController {
  private static final Duration PATIENCE = Duration.ofSeconds(4);

  /// @param url null for a server, which is `up` if every service that uses it reaches it
  record Part(
      String name, @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable URI url, String state) {}

  record Health(List<Part> parts) {}

  /// @param servers null if the instance did not answer
  private record Report(
      String service, @Nullable URI url, @Nullable Map<String, Boolean> servers) {}

  private final ServiceAddresses addresses;
  private final ServiceCalls calls;
  private final ServerStates own;

  HealthController(ServiceAddresses addresses, ServiceCalls calls, ServerStates own) {
    this.addresses = addresses;
    this.calls = calls;
    this.own = own;
  }

  @GetMapping("/api/v1/health")
  @Requires(Role.ADMIN)
  Mono<Health> health() {
    Flux<Report> others =
        Flux.fromIterable(new TreeMap<>(addresses.services()).entrySet())
            .filter(service -> !service.getKey().equals(Operation.GATEWAY))
            .flatMapSequential(service ->
                Flux.fromIterable(service.getValue())
                    .flatMapSequential(url -> ask(service.getKey(), url)));
    return Flux.mergeSequential(
            own.now().map(servers -> new Report(Operation.GATEWAY, null, servers)), others)
        .collectList()
        .map(HealthController::sumUp);
  }

  private Mono<Report> ask(String service, URI url) {
    return calls
        .post(url.resolve(ServerStates.PATH), new byte[0], PATIENCE)
        .map(json ->
            new Report(service, url, JsonMapper.shared().readValue(json, new TypeReference<>() {})))
        .onErrorReturn(new Report(service, url, null));
  }

  private static Health sumUp(List<Report> reports) {
    var parts = new ArrayList<Part>();
    var servers = new TreeMap<String, Boolean>();
    for (Report report : reports) {
      parts.add(new Part(report.service, report.url, stateOf(report.servers != null)));
      if (report.servers != null) {
        report.servers.forEach(
            (name, answers) -> servers.merge(name, answers, Boolean::logicalAnd));
      }
    }
    servers.forEach((name, answers) -> parts.add(new Part(name, null, stateOf(answers))));
    return new Health(parts);
  }

  private static String stateOf(boolean answers) {
    return answers ? "up" : "down";
  }
}
