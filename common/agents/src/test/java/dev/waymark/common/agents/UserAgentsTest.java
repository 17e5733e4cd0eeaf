package dev.waymark.common.agents;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UserAgentsTest {
  private final UserAgents agents = new UserAgents();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          DESKTOP | Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36
          DESKTOP | Mozilla/5.0 (X11; Linux x86_64; rv:142.0) Gecko/20100101 Firefox/142.0
          MOBILE  | Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 Version/18.6 Mobile/15E148 Safari/604.1
          MOBILE  | Mozilla/5.0 (Linux; Android 13; CUBOT KingKong) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36
          MOBILE  | Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) Mobile/15E148 [FBAN/FBIOS;FBAV/500.0]
          TABLET  | Mozilla/5.0 (iPad; CPU OS 16_7 like Mac OS X) AppleWebKit/605.1.15 Version/16.6 Mobile/15E148 Safari/604.1
          TABLET  | Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36
          OTHER   | Mozilla/5.0 (SMART-TV; Linux; Tizen 7.0) AppleWebKit/537.36
          OTHER   | curl/8.14.1
          OTHER   | ''
          """)
  void aPersonsDeviceIsRecognised(Device device, String userAgent) {
    assertThat(agents.read(userAgent).map(Agent::device)).contains(device);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)",
        "Slackbot-LinkExpanding 1.0",
        "Twitterbot/1.0",
        "facebookexternalhit/1.1",
        "WhatsApp/2.23.20.0 A",
        "TelegramBot (like TwitterBot)",
        "Mozilla/5.0 (Windows NT 6.1; WOW64) SkypeUriPreview Preview/0.5",
        "Mozilla/5.0 (compatible; Bluesky Cardyb/1.1)",
        "Mozilla/5.0 (X11; Linux x86_64) HeadlessChrome/140.0.0.0",
        "Mozilla/5.0 (compatible; Unheard-Of/1.0; +https://fetcher.example)"
      })
  void crawlersAndPreviewsHaveNone(String userAgent) {
    assertThat(agents.read(userAgent)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Chrome           | Windows   | Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36
          Edge             | Windows   | Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/140.0.0.0 Safari/537.36 Edg/140.0.0.0
          Safari           | Macintosh | Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.6 Safari/605.1.15
          Chrome           | iOS       | Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) CriOS/140.0 Mobile/15E148 Safari/604.1
          Safari (in-app)  | iOS       | Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) Mobile/15E148 [FBAN/FBIOS]
          Samsung Internet | Android   | Mozilla/5.0 (Linux; Android 14) SamsungBrowser/28.0 Chrome/130.0.0.0 Mobile Safari/537.36
          Android Webview  | Android   | Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) Version/4.0 Chrome/140.0.0.0 Mobile Safari/537.36
          Firefox          | Linux     | Mozilla/5.0 (X11; Linux x86_64; rv:142.0) Gecko/20100101 Firefox/142.0
          Opera            | Chrome OS | Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) Chrome/140.0.0.0 Safari/537.36 OPR/122.0.0.0
          ''               | ''        | curl/8.14.1
          """)
  void browsersAndSystemsHaveTheNamesThatGoogleAnalyticsGivesThem(
      String browser, String system, String userAgent) {
    Agent agent = agents.read(userAgent).orElseThrow();

    assertThat(agent.browser()).isEqualTo(browser);
    assertThat(agent.system()).isEqualTo(system);
  }
}
