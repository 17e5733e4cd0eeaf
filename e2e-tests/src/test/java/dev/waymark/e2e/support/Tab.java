package dev.waymark.e2e.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;

/// A new visitor's browser. When it closes, it fails its test if a script threw, the content
/// security policy stopped something, or anything was asked of a third party.
public final class Tab implements AutoCloseable {
  /// It would make an element with this id, wherever it was taken for markup.
  public static final String MARKUP = "\"><i id=injected>x</i>";

  private static final String PERSON =
      "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36";

  private final Page page;
  private final List<String> faults = new ArrayList<>();
  private HttpServer shop;
  private volatile String html;

  Tab(Browser browser) {
    page =
        browser
            .newContext(
                new Browser.NewContextOptions()
                    .setUserAgent(PERSON)
                    .setLocale("en-GB")
                    .setTimezoneId("UTC"))
            .newPage();
    page.onPageError(faults::add);
    page.onConsoleMessage(message -> {
      if (message.text().contains("Content Security Policy")) {
        faults.add(message.text());
      }
    });
    page.onRequest(request -> {
      if (!request.url().matches("(blob:)?http://127\\.0\\.0\\.1:.*")) {
        faults.add("Asked for " + request.url());
      }
    });
  }

  public Page page() {
    return page;
  }

  /// The address of a shop on another origin, which has this body on every page.
  public String serve(String body) {
    html = "<!doctype html><html lang=en><title>Shop</title><main><h1>Shop</h1>" + body + "</main>";
    try {
      if (shop == null) {
        shop =
            HttpServer.create(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                0,
                "/",
                exchange -> {
                  try (exchange) {
                    exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
                    exchange.sendResponseHeaders(200, 0);
                    exchange.getResponseBody().write(html.getBytes(UTF_8));
                  }
                });
        shop.start();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return "http://127.0.0.1:" + shop.getAddress().getPort();
  }

  /// Opens a page of that shop.
  public void embed(String path, String body) {
    page.navigate(serve(body) + path);
  }

  /// The element with a role and exactly this name.
  public Locator the(AriaRole role, String name) {
    return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  public Locator field(String label) {
    return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
  }

  /// Works a button from the keyboard.
  public void press(String button) {
    the(AriaRole.BUTTON, button).last().press("Enter");
  }

  /// Follows a link from the keyboard.
  public void follow(String link) {
    the(AriaRole.LINK, link).first().press("Enter");
  }

  /// Asserts that axe finds nothing, that no text became markup, and that nothing sticks out
  /// sideways.
  public void audit() {
    assertThat(new AxeBuilder(page).setLegacyMode(true).analyze().getViolations())
        .extracting(rule -> rule.getId() + " at " + rule.getNodes().getFirst().getHtml())
        .as(page.url())
        .isEmpty();
    assertThat(page.locator("#injected").count()).as(page.url()).isZero();
    assertThat(page.evaluate("document.documentElement.scrollWidth <= innerWidth"))
        .as(page.url())
        .isEqualTo(true);
  }

  @Override
  public void close() {
    page.context().close();
    if (shop != null) {
      shop.stop(0);
    }
    assertThat(faults).isEmpty();
  }
}
