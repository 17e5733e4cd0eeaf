package dev.waymark.analytics.collecting;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.waymark.analytics.events.Field;
import dev.waymark.analytics.events.Locales;
import dev.waymark.common.agents.Agent;
import dev.waymark.common.agents.Device;
import dev.waymark.common.agents.UserAgents;
import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.directory.User;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.common.web.lean.LeanCall;
import dev.waymark.common.web.lean.LeanRequest;
import dev.waymark.common.web.lean.LeanRoute;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.roles.InRole;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpStatus;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// The three ways in: the Measurement Protocol, its debug endpoint, and the tracker's.
@Configuration(proxyBeanMethods = false)
@InRole("collect")
class CollectRoutes {
  private static final LeanAnswer STORED = LeanAnswer.empty(HttpStatus.NO_CONTENT, Map.of());

  private final Directory directory;
  private final EventLog log;
  private final Countries countries;
  private final Clock clock;
  private final Counter robots;
  private final UserAgents agents = new UserAgents();

  CollectRoutes(
      Directory directory, EventLog log, Countries countries, Clock clock, MeterRegistry meters) {
    this.directory = directory;
    this.log = log;
    this.countries = countries;
    this.clock = clock;
    robots = meters.counter("waymark.analytics.robots");
    meters.gauge(UserAgents.METRIC, agents, UserAgents::remembered);
  }

  /// One invalid event fails the request, so that it can be corrected and sent again.
  @Bean
  LeanRoute collect() {
    return LeanRoute.of(
        "collectEvents",
        call ->
            siteWithSecret(call)
                .thenCompose(site -> {
                  Payload payload = fromServer(call);
                  payload.requireValid();
                  return log.append(site.id(), payload.events(), call.request().trace())
                      .thenApply(_ -> STORED);
                }));
  }

  @Bean
  LeanRoute validate() {
    return LeanRoute.of(
        "validateEvents",
        call ->
            siteWithSecret(call)
                .thenApply(_ ->
                    LeanAnswer.ok(
                        JsonMapper.shared()
                            .writeValueAsBytes(Map.of("validationMessages", faultsOf(call))))));
  }

  /// A page sends nothing twice, so its valid events are kept whatever comes with them.
  @Bean
  LeanRoute track() {
    return LeanRoute.of(
        "trackEvents",
        call ->
            call.access()
                .findProperty(measurementIdOf(call))
                .thenCompose(site -> {
                  LeanRequest request = call.request();
                  Optional<Agent> agent = agents.read(request.header("user-agent"));
                  if (agent.isEmpty()) {
                    robots.increment();
                    return CompletableFuture.completedFuture(STORED);
                  }
                  Map<Field, String> context = describe(agent);
                  String stated = request.header(LeanRequest.CLIENT_COUNTRY);
                  context.put(
                      Field.COUNTRY,
                      Locales.isCountry(stated)
                          ? stated
                          : countries.at(request.header(LeanRequest.CLIENT_ADDRESS)));
                  var payload =
                      new Payload(
                          call.body(JsonNode.class),
                          context,
                          clock.instant(),
                          /* isFromTracker= */ true);
                  return log.append(site.id(), payload.events(), request.trace())
                      .thenApply(_ -> {
                        payload.requireValid();
                        return STORED;
                      });
                }));
  }

  private CompletableFuture<Site> siteWithSecret(LeanCall call) {
    String id = measurementIdOf(call);
    // Only hashes are compared, so timing says nothing about the secret.
    String hash = User.hashOfKey(requireNonNullElse(call.parameters().text("api_secret"), ""));
    return directory.decide(entries -> {
      Site site = entries.siteOfProperty(id).checkOrigin(call.request().origin());
      if (!hash.equals(site.property().secretHash())) {
        throw Problems.unauthorised("api_secret must be the site's apiSecret");
      }
      return site;
    });
  }

  private List<Payload.Fault> faultsOf(LeanCall call) {
    try {
      return fromServer(call).faults();
    } catch (InvalidInputException unreadable) {
      return List.of(
          new Payload.Fault("", requireNonNull(unreadable.getMessage()), "VALUE_INVALID"));
    }
  }

  /// The caller is not the visitor, so only the body says who that is.
  private Payload fromServer(LeanCall call) {
    JsonNode body = call.body(JsonNode.class);
    JsonNode device = body.path("device");
    Map<Field, String> context =
        describe(agents.read(Payload.member(body, "user_agent", "userAgent").asString("")));
    Map.of(
            Field.DEVICE_CATEGORY, device.path("category"),
            Field.BROWSER, device.path("browser"),
            Field.OPERATING_SYSTEM, Payload.member(device, "operating_system", "operatingSystem"),
            Field.LANGUAGE, device.path("language"),
            Field.COUNTRY,
                Payload.member(
                    Payload.member(body, "user_location", "userLocation"),
                    "country_id",
                    "countryId"))
        .forEach((field, value) -> {
          if (value.isString()) {
            context.put(field, value.stringValue());
          }
        });
    context.computeIfAbsent(
        Field.COUNTRY,
        _ -> countries.at(Payload.member(body, "ip_override", "ipOverride").asString("")));
    return new Payload(body, context, clock.instant(), /* isFromTracker= */ false);
  }

  private static Map<Field, String> describe(Optional<Agent> agent) {
    var fields = new EnumMap<Field, String>(Field.class);
    agent.ifPresent(person -> {
      fields.put(
          Field.DEVICE_CATEGORY, person.device() == Device.OTHER ? "" : person.device().name());
      fields.put(Field.BROWSER, person.browser());
      fields.put(Field.OPERATING_SYSTEM, person.system());
    });
    return fields;
  }

  private static String measurementIdOf(LeanCall call) {
    String id = call.parameters().text("measurement_id");
    if (id == null || !id.startsWith("G-")) {
      throw new InvalidInputException(
          "measurement_id", "must be given, as the site's measurementId: G-…");
    }
    return id;
  }
}
