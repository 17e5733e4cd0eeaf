package dev.waymark.typeahead.addressbar;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.directory.Site;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
class DescriptionController {
  private static final Pattern HOST =
      Pattern.compile("([\\w.-]{1,253}|\\[[\\p{XDigit}:.]{2,45}])(:\\d{1,5})?");

  private final @Nullable String publicUrl;

  DescriptionController(AddressBarSettings settings) {
    publicUrl = settings.publicUrl();
  }

  @GetMapping("/api/v1/opensearch.xml")
  @Requires(Role.ANYONE)
  ResponseEntity<byte[]> describe(Access access, @RequestHeader HttpHeaders headers) {
    Site site = Futures.await(access.findSite(null));
    return ResponseEntity.ok()
        .contentType(Description.TYPE)
        // A shared cache must not hand one caller's Host to another.
        .cacheControl(CacheControl.noCache().cachePrivate())
        .body(new Description(site, baseUrl(headers.getFirst(HttpHeaders.HOST))).toXml());
  }

  private String baseUrl(@Nullable String host) {
    if (publicUrl != null) {
      return publicUrl.replaceFirst("/+$", "");
    }
    if (host == null || !HOST.matcher(host).matches()) {
      throw new InvalidInputException("Host", "must be a host name or address, and perhaps a port");
    }
    return "http://" + host;
  }
}
