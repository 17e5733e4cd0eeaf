package dev.waymark.e2e.analytics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Page;
import dev.waymark.e2e.support.Chromium;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Tab;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/// The tracker in Chromium, on a page of another origin.
@ExtendWith({SharedPlatform.class, Chromium.class})
class TrackerTest {
  private Tab tab;

  @BeforeEach
  void takeTab(Tab given) {
    tab = given;
  }

  @Test
  void aVisitToASinglePageApplicationIsOneSessionFromItsCampaignToItsPurchase(Platform platform) {
    Property property = Property.on(platform);
    Page page =
        open(
            platform,
            property,
            "/?utm_source=newsletter&utm_medium=email",
            "gtag('set', 'developer_id.abc', true)");

    page.clock().runFor(12_000);
    page.evaluate(
        "() => { history.pushState({}, '', '/search?q=tent'); document.title = 'Results'; }");
    page.clock().runFor(10);
    page.evaluate("() => history.replaceState({}, '', '#top')");
    page.evaluate(
        "() => new Promise(done => gtag('event', 'add_to_cart', {plan: 'pro', event_callback: done}))");
    Object client =
        page.evaluate(
            "id => new Promise(done => gtag('get', id, 'client_id', done))",
            property.measurementId());
    Object session =
        page.evaluate(
            "id => new Promise(done => gtag('get', id, 'session_id', done))",
            property.measurementId());
    property
        .collect(
            "{'client_id': '%s', 'events': [{'name': 'purchase', 'params': {'session_id': '%s', 'value': 5}}]}"
                .formatted(client, session))
        .expect(204);

    awaitRows(
        property,
        property.report("eventName,pagePath,pageTitle,searchTerm,customEvent:plan", "eventCount"),
        "page_view|/|Shop||(not set)|1",
        "user_engagement|/|Shop||(not set)|1",
        "page_view|/search|Results||(not set)|1",
        "view_search_results|/search|Results|tent|(not set)|1",
        "add_to_cart|/search|Results||pro|1",
        "purchase|(not set)|(not set)||(not set)|1");
    assertThat(
            property
                .report("sessionSourceMedium,landingPage", "totalUsers,sessions,purchaseRevenue")
                .rows())
        .containsExactly("newsletter / email|/|1|1|5");
    assertThat(
            Double.parseDouble(
                property
                    .report("", "userEngagementDuration")
                    .where("pagePath", "/")
                    .rows()
                    .getFirst()))
        .isBetween(12.0, 30.0);
    assertThat(property.report("browser,language", "").where("eventName", "page_view").rows())
        .containsExactly("Chrome|English");
  }

  @Test
  void nothingIsSentOrStoredWithoutConsent(Platform platform) {
    Property property = Property.on(platform);
    Page page =
        open(
            platform,
            property,
            "/",
            "gtag('consent', 'default', {analytics_storage: 'denied', region: ['ES']}); gtag('consent', 'default', {analytics_storage: 'granted'})");

    page.evaluate("() => new Promise(done => gtag('event', 'early', {event_callback: done}))");
    assertThat(page.context().cookies()).isEmpty();
    assertThat(property.export()).isEmpty();

    page.evaluate("() => gtag('consent', 'update', {analytics_storage: 'granted'})");
    awaitRows(property, property.report("eventName", "eventCount"), "page_view|1", "early|1");
    assertThat(page.context().cookies()).hasSize(2);

    page.reload();
    page.evaluate("() => gtag('consent', 'update', {analytics_storage: 'granted'})");
    awaitRows(property, property.report("", "totalUsers,screenPageViews"), "1|2");

    page.evaluate("() => gtag('consent', 'update', {analytics_storage: 'denied'})");
    assertThat(page.context().cookies()).isEmpty();
    page.evaluate(
        "() => { gtag('event', 'refused'); gtag('consent', 'update', {analytics_storage: 'granted'}); gtag('event', 'allowed'); }");
    await().until(() -> property.export().contains("allowed"));
    assertThat(property.export()).doesNotContain("refused");
  }

  private Page open(Platform platform, Property property, String path, String script) {
    tab.page().clock().install();
    tab.embed(
        path,
        "<script src='%s/waymark.js?id=%s'></script><script>%s</script>"
            .formatted(platform.launched().url(), property.measurementId(), script));
    return tab.page();
  }

  private static void awaitRows(Property property, Report report, String... rows) {
    await()
        .untilAsserted(() -> {
          property.refresh();
          assertThat(report.rows()).containsExactlyInAnyOrder(rows);
        });
  }
}
