package dev.waymark.geo.serving;

import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.common.web.lean.LeanCall;
import dev.waymark.common.web.lean.LeanRoute;
import dev.waymark.common.web.requests.Fields;
import java.time.Clock;
import java.util.concurrent.CompletableFuture;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tools.jackson.databind.JsonNode;

/// The search as `POST` with a body, and as `GET` with parameters.
@Configuration(proxyBeanMethods = false)
class SearchRoutes {
  private final Nearby nearby;
  private final Answers answers;
  private final Clock clock;

  SearchRoutes(Nearby nearby, Answers answers, Clock clock) {
    this.nearby = nearby;
    this.answers = answers;
    this.clock = clock;
  }

  @Bean
  LeanRoute searchByBody() {
    return LeanRoute.of("searchBusinesses", call -> search(call, call.body(JsonNode.class)));
  }

  @Bean
  LeanRoute searchByParameters() {
    return LeanRoute.of(
        "searchBusinessesByUrl", call -> search(call, QueryForm.bodyOf(call.parameters())));
  }

  private CompletableFuture<LeanAnswer> search(LeanCall call, JsonNode json) {
    Fields body = Fields.inAnyCase(json);
    return call.access()
        .findSite(body.site())
        .thenCompose(site ->
            nearby
                .search(site, QueryForm.read(body, clock.instant()))
                .thenApply(answer ->
                    LeanAnswer.ok(answers.of(answer, site.id(), call.request().header("host")))));
  }
}
