package dev.waymark.e2e.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.Tab;
import java.io.IOException;
import java.nio.file.Files;
import tools.jackson.databind.json.JsonMapper;

/// The console in a tab, signed in to one site.
record Console(Tab tab, Site site) {
  static Console signIn(Tab tab, Site site, Client user, String view) {
    tab.page().navigate(user.base() + "/console#/" + site.name() + "/" + view);
    tab.field("Key").fill(user.headers().get("Authorization").substring("Bearer ".length()));
    tab.field("Key").press("Enter");
    assertThat(tab.page().locator(".frame")).isVisible();
    return new Console(tab, site);
  }

  /// Goes to a view's address, and waits until it has loaded.
  void open(String view) {
    tab.page()
        .evaluate(
            "hash => new Promise(done => { if (location.hash === hash) done(); addEventListener('hashchange', () => setTimeout(done)); location.hash = hash; })",
            "#/" + site.name() + "/" + view);
    assertThat(tab.page().locator("[aria-busy=true]")).hasCount(0);
  }

  Locator card(String title) {
    return tab.the(AriaRole.REGION, title);
  }

  /// Presses a button, then the one in its dialog that says yes.
  void confirm(String button) {
    tab.press(button);
    tab.page().locator("dialog [value=yes]").press("Enter");
  }

  void awaitToast(String text) {
    assertThat(tab.page().locator(".toast")).containsText(text);
  }

  String download(String button) throws IOException {
    return Files.readString(tab.page().waitForDownload(() -> tab.press(button)).path());
  }

  static void load(Site site, String kind, String... lines) {
    site.editor()
        .upload(site.at("/api/v1/" + kind + "/import"), String.join("\n", lines).getBytes(UTF_8))
        .expect(200);
  }

  static String json(Object value) {
    return JsonMapper.shared().writeValueAsString(value);
  }

  /// The two lines that put a component on a page.
  static String component(Site site, String name, String attributes) {
    return "<script type=module src='%s/assets/components/%s.js'></script><waymark-%2$s site='%s' %s></waymark-%2$s>"
        .formatted(site.visitor().base(), name, site.name(), attributes);
  }
}
