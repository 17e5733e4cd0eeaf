package dev.waymark.search.fetching;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// Only decides: nothing is connected to.
class AddressGuardTest {
  private static boolean permits(String allowed, String name, String address, int port)
      throws UnknownHostException {
    return new AddressGuard(List.of(allowed.split(",", -1)))
        .permits(
            new InetSocketAddress(
                InetAddress.getByAddress(name, InetAddress.ofLiteral(address).getAddress()), port));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.0.0.0",
        "10.1.2.3",
        "100.64.0.1",
        "127.9.9.9",
        "169.254.1.1",
        "172.31.255.255",
        "192.168.0.1",
        "224.0.0.1",
        "255.255.255.255",
        "::",
        "::1",
        "::ffff:10.0.0.1",
        "::10.0.0.1",
        "fd00::1",
        "fe80::1",
        "ff02::1",
        "64:ff9b::10.0.0.1",
        "2002:a00:1::",
        "2001::1"
      })
  void anAddressThatIsNotPublicIsRefused(String address) throws UnknownHostException {
    assertThat(permits("", "shop.example", address, 80)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"203.0.113.7", "172.32.0.1", "2001:db8::1", "64:ff9b::203.0.113.7"})
  void anyOtherIsPermitted(String address) throws UnknownHostException {
    assertThat(permits("", "shop.example", address, 80)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "Wiki.Corp, wiki.corp, 10.0.0.1, 80, true",
    "wiki.corp, other.example, 10.0.0.1, 80, false",
    "wiki.corp:8080, wiki.corp, 10.0.0.1, 8080, true",
    "wiki.corp:8080, wiki.corp, 10.0.0.1, 80, false",
    "10.0.0.1, any.example, 10.0.0.1, 81, true",
    "10.0.0.1, any.example, 10.0.0.2, 81, false",
    "10.0.0.1:80, any.example, 10.0.0.1, 81, false",
    "10.0.0.0/24, any.example, 10.0.0.9, 80, true",
    "10.0.0.0/24, any.example, 10.0.1.9, 80, false",
    "10.0.0.0/24, any.example, fd00::1, 80, false",
    "::1, any.example, ::1, 80, true",
    "[::1]:81, any.example, ::1, 80, false",
    "fd00::/8, any.example, fd00::1, 80, true"
  })
  void theOperatorAllowsJustWhatIsListed(
      String allowed, String name, String address, int port, boolean expected)
      throws UnknownHostException {
    assertThat(permits(allowed, name, address, port)).isEqualTo(expected);
  }
}
