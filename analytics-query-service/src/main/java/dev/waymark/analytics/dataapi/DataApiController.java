package dev.waymark.analytics.dataapi;

import static java.util.Objects.requireNonNullElse;

import com.google.analytics.data.v1beta.BatchRunPivotReportsRequest;
import com.google.analytics.data.v1beta.BatchRunReportsRequest;
import com.google.analytics.data.v1beta.CheckCompatibilityRequest;
import com.google.analytics.data.v1beta.RunPivotReportRequest;
import com.google.analytics.data.v1beta.RunRealtimeReportRequest;
import com.google.analytics.data.v1beta.RunReportRequest;
import dev.waymark.analytics.reports.Reports;
import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.roles.InRole;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.http.RequestEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1beta/properties")
@InRole("query")
class DataApiController {
  private static final String EXACT = "Waymark-Exact";
  private static final int MAX_BATCH_SIZE = 5;

  private final Reports reports;
  private final Clock clock;

  DataApiController(Reports reports, Clock clock) {
    this.reports = reports;
    this.clock = clock;
  }

  @PostMapping("/{propertyId}:runReport")
  @Requires(Role.VIEWER)
  Map<String, Object> runReport(
      Access access, @PathVariable String propertyId, RequestEntity<byte[]> request) {
    return reporter(access, propertyId, request)
        .run(Messages.read(request.getBody(), RunReportRequest.newBuilder()).build());
  }

  @PostMapping("/{propertyId}:runPivotReport")
  @Requires(Role.VIEWER)
  Map<String, Object> runPivotReport(
      Access access, @PathVariable String propertyId, RequestEntity<byte[]> request) {
    return reporter(access, propertyId, request)
        .run(Messages.read(request.getBody(), RunPivotReportRequest.newBuilder()).build());
  }

  @PostMapping("/{propertyId}:runRealtimeReport")
  @Requires(Role.VIEWER)
  Map<String, Object> runRealtimeReport(
      Access access, @PathVariable String propertyId, RequestEntity<byte[]> request) {
    return reporter(access, propertyId, request)
        .run(Messages.read(request.getBody(), RunRealtimeReportRequest.newBuilder()).build());
  }

  @PostMapping("/{propertyId}:batchRunReports")
  @Requires(Role.VIEWER)
  Map<String, Object> batchRunReports(
      Access access, @PathVariable String propertyId, RequestEntity<byte[]> request) {
    Reporter reporter = reporter(access, propertyId, request);
    var batch = Messages.read(request.getBody(), BatchRunReportsRequest.newBuilder());
    return Map.of(
        "reports",
        checked(batch.getRequestsList()).map(reporter::run).toList(),
        "kind",
        "analyticsData#batchRunReports");
  }

  @PostMapping("/{propertyId}:batchRunPivotReports")
  @Requires(Role.VIEWER)
  Map<String, Object> batchRunPivotReports(
      Access access, @PathVariable String propertyId, RequestEntity<byte[]> request) {
    Reporter reporter = reporter(access, propertyId, request);
    var batch = Messages.read(request.getBody(), BatchRunPivotReportsRequest.newBuilder());
    return Map.of(
        "pivotReports",
        checked(batch.getRequestsList()).map(reporter::run).toList(),
        "kind",
        "analyticsData#batchRunPivotReports");
  }

  @PostMapping("/{propertyId}:checkCompatibility")
  @Requires(Role.VIEWER)
  Map<String, Object> checkCompatibility(
      Access access, @PathVariable String propertyId, RequestEntity<byte[]> request) {
    var _ = Futures.await(access.findProperty(propertyId));
    return Descriptions.compatibility(
        Messages.read(request.getBody(), CheckCompatibilityRequest.newBuilder()).build());
  }

  /// The id 0 asks for what all properties have.
  @GetMapping("/{propertyId}/metadata")
  @Requires(Role.VIEWER)
  Map<String, Object> metadata(Access access, @PathVariable String propertyId) {
    if (!propertyId.equals("0")) {
      var _ = Futures.await(access.findProperty(propertyId));
    }
    return Descriptions.metadata(propertyId);
  }

  @RequestMapping(
      path = "/{propertyId}/audienceExports",
      method = {RequestMethod.GET, RequestMethod.POST})
  @Requires(Role.VIEWER)
  void audienceExports(Access access, @PathVariable String propertyId) {
    var _ = Futures.await(access.findProperty(propertyId));
    throw new InvalidInputException("audienceExports", "is not supported");
  }

  private Reporter reporter(Access access, String propertyId, RequestEntity<?> request) {
    Site site = Futures.await(access.findProperty(propertyId));
    String exact =
        requireNonNullElse(request.getHeaders().getFirst(EXACT), "false").toLowerCase(Locale.ROOT);
    if (!Set.of("true", "false").contains(exact)) {
      throw new InvalidInputException(EXACT, "must be true or false");
    }
    return new Reporter(reports, site, clock.instant(), exact.equals("true"), access.isAdmin());
  }

  private static <T> Stream<T> checked(List<T> requests) {
    if (requests.isEmpty() || requests.size() > MAX_BATCH_SIZE) {
      throw new InvalidInputException(
          "requests", "must have from 1 to " + MAX_BATCH_SIZE + " reports");
    }
    return requests.stream();
  }
}
