package dev.waymark.benchmarks.survey;

import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import dev.waymark.benchmarks.comparison.Stopwatch;
import dev.waymark.launcher.client.Gateway;
import dev.waymark.launcher.harness.LaunchedPlatform;
import dev.waymark.launcher.process.Commands;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/// Every page of the console's menu, and those of single things, loaded afresh in Chromium until
/// all their content shows.
record ConsolePages(LaunchedPlatform platform, Page page) {
  private static final List<String> OTHER_VIEWS =
      List.of("businesses/<business>", "links/<code>", "users/<user>", "pages?q=<word>");
  private static final String LOADED =
      "document.querySelector('.frame') && !document.querySelector('[aria-busy=true]')";

  static void time(LaunchedPlatform platform, Timings timings)
      throws IOException, InterruptedException {
    Optional<Path> chromium = Commands.find("chromium", Commands.searchPath()).findFirst();
    Optional<Path> node = Commands.find("node", Commands.searchPath()).findFirst();
    if (chromium.isEmpty() || node.isEmpty()) {
      IO.println("Skipped: the console's pages need chromium and node on the PATH");
      return;
    }
    var environment =
        Map.of(
            "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD",
            "1",
            "PLAYWRIGHT_NODEJS_PATH",
            node.get().toString());
    try (var playwright = Playwright.create(new Playwright.CreateOptions().setEnv(environment))) {
      Page page =
          playwright
              .chromium()
              .launch(new BrowserType.LaunchOptions().setExecutablePath(chromium.get()))
              // The console's policy would stop Playwright from checking a condition at each frame.
              .newPage(new Browser.NewPageOptions().setBypassCSP(true));
      new ConsolePages(platform, page).timeViews(timings);
    }
  }

  private void timeViews(Timings timings) throws IOException, InterruptedException {
    page.navigate(platform.url() + "/console");
    page.locator("[type=password]").fill(platform.adminKey());
    page.keyboard().press("Enter");
    page.waitForFunction(LOADED);
    Stream<String> menu =
        page.locator("nav a").all().stream()
            .map(link -> requireNonNull(link.getAttribute("href")).replaceFirst(".*/", ""));
    for (String view : Stream.concat(menu, OTHER_VIEWS.stream()).toList()) {
      String name = "console " + view;
      if (timings.wants(name)) {
        timings.repeat(name, site -> timings.add(name, site, load(site, view)));
      }
    }
  }

  private double load(Site site, String view) throws IOException, InterruptedException {
    String address =
        "%s/console#/%s/%s"
            .formatted(
                platform.url(),
                site.name(),
                new Script.Round(site, Map.of()).fill(view, Gateway::encode));
    page.navigate("about:blank");
    var watch = new Stopwatch();
    page.navigate(address);
    page.waitForFunction(LOADED);
    double seconds = watch.seconds();
    List<String> problems = page.locator(".problem:not(:empty)").allTextContents();
    if (!problems.isEmpty() || page.title().startsWith("Not found")) {
      throw new IOException("%s shows %s %s".formatted(address, page.title(), problems));
    }
    return seconds;
  }
}
