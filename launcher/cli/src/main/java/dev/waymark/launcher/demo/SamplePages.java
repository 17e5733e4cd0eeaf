package dev.waymark.launcher.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/// The pages of the imaginary outdoor shop. In `pages.txt` each has a line for its path, one for
/// its title and the rest for its content, and an empty line ends it.
final class SamplePages {

  private SamplePages() {}

  static String jsonLines() throws IOException {
    try (InputStream pages = requireNonNull(SamplePages.class.getResourceAsStream("pages.txt"))) {
      return Stream.of(new String(pages.readAllBytes(), UTF_8).split("\n\n"))
          .map(SamplePages::document)
          .collect(joining("\n", "", "\n"));
    }
  }

  private static String document(String page) {
    String[] parts = page.split("\n", 3);
    return JsonMapper.shared()
        .createObjectNode()
        .put("url", "https://" + SampleEvents.HOST + parts[0])
        .put("html", html(parts[1], parts[2]))
        .toString();
  }

  private static String html(String title, String content) {
    return """
    <!doctype html>
    <html lang="en"><head><title>%1$s</title></head><body>
    <nav><a href="/">Home</a> <a href="/new">New in</a> <a href="/guides">Guides</a>
    <a href="/stores">Stores</a> <a href="/help">Help</a></nav>
    <main><h1>%1$s</h1>
    %2$s</main>
    <footer>An imaginary shop, which sells nothing. <a href="/help/contact">Contact us</a></footer>
    </body></html>
    """
        .formatted(title, content);
  }
}
