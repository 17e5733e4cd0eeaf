package dev.waymark.gateway.pages;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.requests.PublicAddress;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/// What browsers load: the public page, the console, the components and the tracker.
@RestController
class PagesController {

  private static final Pattern ORIGIN = Pattern.compile("https?://[^/]+");

  private final Assets assets;
  private final String policy;

  PagesController(
      Assets assets,
      MapSettings map,
      PublicAddress gateway,
      @Value("${waymark.images.base-url:}") String images) {
    this.assets = assets;
    // Nothing but Waymark's own files runs or styles, and nothing is sent anywhere else.
    policy =
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' blob:%s; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
            .formatted(
                Stream.of(
                        map.tiles().replace("{s}", "*"),
                        images,
                        requireNonNullElse(gateway.publicUrl(), ""))
                    .map(ORIGIN::matcher)
                    .filter(Matcher::lookingAt)
                    .map(origin -> " " + origin.group())
                    .collect(joining()));
  }

  @GetMapping("/")
  @Requires(Role.ANYONE)
  ResponseEntity<byte[]> home(@RequestHeader HttpHeaders request) {
    return page("pages/home.html", request);
  }

  @GetMapping("/console")
  @Requires(Role.ANYONE)
  ResponseEntity<byte[]> console(@RequestHeader HttpHeaders request) {
    return page("pages/console.html", request);
  }

  /// A browser asks each time whether it has changed, so that after an upgrade no module meets
  /// another's old version.
  @GetMapping("/assets/{folder}/{name}")
  @Requires(Role.ANYONE)
  ResponseEntity<byte[]> asset(
      @PathVariable String folder, @PathVariable String name, @RequestHeader HttpHeaders request) {
    return send(
        folder + "/" + name, request, ResponseEntity.ok().cacheControl(CacheControl.noCache()));
  }

  @GetMapping("/waymark.js")
  @Requires(Role.ANYONE)
  ResponseEntity<byte[]> tracker(@RequestHeader HttpHeaders request) {
    return send(
        "waymark.js",
        request,
        ResponseEntity.ok()
            .cacheControl(CacheControl.maxAge(Duration.ofHours(1)))
            .header("Cross-Origin-Resource-Policy", "cross-origin"));
  }

  private ResponseEntity<byte[]> page(String path, HttpHeaders request) {
    return send(
        path,
        request,
        ResponseEntity.ok()
            .cacheControl(CacheControl.noCache())
            .header("Content-Security-Policy", policy));
  }

  private ResponseEntity<byte[]> send(
      String path, HttpHeaders request, ResponseEntity.BodyBuilder response) {
    Assets.Asset asset = assets.at(path);
    response
        .contentType(asset.type())
        .eTag(asset.etag())
        .varyBy(HttpHeaders.ORIGIN, HttpHeaders.ACCEPT_ENCODING);
    return request.getValuesAsList(HttpHeaders.ACCEPT_ENCODING).contains("gzip")
        ? response.header(HttpHeaders.CONTENT_ENCODING, "gzip").body(asset.gzipped())
        : response.body(asset.plain());
  }
}
