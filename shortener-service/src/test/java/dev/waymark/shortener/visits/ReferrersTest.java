package dev.waymark.shortener.visits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.testing.Fuzz;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReferrersTest {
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
    assertThat(Referrers.hostOf(header)).isEqualTo(host);
  }

  @Test
  void anyHeaderGivesAPlainHostOrNone() {
    Fuzz.of("https://u:p@www.News.example:8/a?b#c", "android-app://com.example")
        .check(header -> {
          assertThat(Referrers.hostOf(header)).matches("[a-z0-9._-]{0,253}");
          return !Referrers.hostOf(header).isEmpty();
        });
  }
}
