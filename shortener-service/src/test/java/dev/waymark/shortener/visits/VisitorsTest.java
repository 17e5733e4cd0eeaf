package dev.waymark.shortener.visits;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VisitorsTest {
  private final Visitors visitors = new Visitors();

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
    assertThat(visitors.deviceOf(userAgent)).contains(device);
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
    assertThat(visitors.deviceOf(userAgent)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          https://WWW.News.example/story?reader=7 | news.example
          http://name:secret@mail.example:8080/   | mail.example
          android-app://com.example.mail/         | com.example.mail
          https://news.example/@someone           | news.example
          https://<script>/                       | ''
          https://né.example/                     | ''
          nonsense                                | ''
          """)
  void onlyAReferrersHostIsKept(String header, String host) {
    assertThat(Visitors.referrerOf(header)).isEqualTo(host);
  }
}
