package dev.waymark.benchmarks.search;

import tools.jackson.databind.json.JsonMapper;

/// What every side is given of a page.
record Page(int number, String title, String text) {
  private static final String BASE = "https://site.example/";

  static int numberIn(String url) {
    return Integer.parseInt(url.substring(BASE.length()));
  }

  String json() {
    return JsonMapper.shared()
        .createObjectNode()
        .put("url", BASE + number)
        .put("title", title)
        .put("text", text)
        .toString();
  }
}
