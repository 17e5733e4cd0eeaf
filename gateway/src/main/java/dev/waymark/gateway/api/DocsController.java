package dev.waymark.gateway.api;

import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/// The OpenAPI document, and Swagger UI to browse it.
@RestController
class DocsController {
  /// Swagger UI draws its icons from data URLs, and sets styles on its elements.
  private static final String PAGE_POLICY =
      "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

  private final byte[] document;

  DocsController(Description description) {
    document = JsonMapper.shared().writeValueAsBytes(description.document());
  }

  @GetMapping(path = "/openapi.json", produces = MediaType.APPLICATION_JSON_VALUE)
  @Requires(Role.ANYONE)
  byte[] document() {
    return document;
  }

  @GetMapping("/docs")
  @Requires(Role.ANYONE)
  ResponseEntity<Resource> page() {
    return ResponseEntity.ok()
        .header("Content-Security-Policy", PAGE_POLICY)
        .contentType(MediaType.TEXT_HTML)
        .body(new ClassPathResource("docs/index.html", DocsController.class.getClassLoader()));
  }
}
