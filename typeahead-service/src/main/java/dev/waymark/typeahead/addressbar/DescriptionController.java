package dev.waymark.typeahead.addressbar;

import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.requests.PublicAddress;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
class DescriptionController {
  private final PublicAddress address;

  DescriptionController(PublicAddress address) {
    this.address = address;
  }

  @GetMapping("/api/v1/opensearch.xml")
  @Requires(Role.ANYONE)
  ResponseEntity<byte[]> describe(Access access, @RequestHeader HttpHeaders headers) {
    Site site = Futures.await(access.findSite(null));
    return ResponseEntity.ok()
        .contentType(Description.TYPE)
        // A shared cache must not hand one caller's Host to another.
        .cacheControl(CacheControl.noCache().cachePrivate())
        .body(new Description(site, address.baseUrl(headers.getFirst(HttpHeaders.HOST))).toXml());
  }
}
