package dev.waymark.gateway.api;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.problems.Problems;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.http.MediaType;
import org.springframework.http.MediaTypeFactory;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.webjars.WebJarVersionLocator;
import tools.jackson.databind.json.JsonMapper;

/// The OpenAPI document, and Swagger UI to browse it.
@RestController
class DocsController {
  /// Swagger UI draws its icons from data URLs, and sets styles on its elements.
  private static final String PAGE_POLICY =
      "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

  private final byte[] document;
  private final WebJarVersionLocator webJars = new WebJarVersionLocator();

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
        .body(file("docs/index.html"));
  }

  @GetMapping("/docs/{name}")
  @Requires(Role.ANYONE)
  ResponseEntity<Resource> asset(@PathVariable String name) {
    Resource file =
        file(
            switch (name) {
              case "start.js" -> "docs/" + name;
              case "swagger-ui.css", "swagger-ui-bundle.js" ->
                  requireNonNull(webJars.fullPath("swagger-ui", name));
              default -> throw Problems.nothingHere();
            });
    return ResponseEntity.ok()
        .contentType(MediaTypeFactory.getMediaType(file).orElseThrow())
        .body(file);
  }

  private static Resource file(String path) {
    return new ClassPathResource(path, DocsController.class.getClassLoader());
  }
}
