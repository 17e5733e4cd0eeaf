package dev.waymark.gateway.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import java.io.IOException;
import java.time.Duration;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ScriptsController {
  private final byte[] tracker;

  ScriptsController() throws IOException {
    tracker =
        new ClassPathResource("console/waymark.js", ScriptsController.class.getClassLoader())
            .getContentAsByteArray();
  }

  @GetMapping("/waymark.js")
  @Requires(Role.ANYONE)
  ResponseEntity<byte[]> tracker() {
    return ResponseEntity.ok()
        .contentType(new MediaType("text", "javascript", UTF_8))
        .cacheControl(CacheControl.maxAge(Duration.ofHours(1)))
        .header("Cross-Origin-Resource-Policy", "cross-origin")
        .body(tracker);
  }
}
