package dev.waymark.gateway.callers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waymark.common.testing.Fuzz;
import java.net.InetAddress;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetworksTest {
  private final Networks networks = new Networks(List.of("10.0.0.0/8", "192.0.2.1", "fd00::/8"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          203.0.113.9 | 198.51.100.1                          | 203.0.113.9
          10.1.1.1    | 198.51.100.1                          | 198.51.100.1
          10.1.1.1    | 1.1.1.1, 198.51.100.1                 | 198.51.100.1
          10.1.1.1    | 1.1.1.1, 198.51.100.1, 192.0.2.1      | 198.51.100.1
          10.1.1.1    | 10.9.9.9, 198.51.100.1;10.2.2.2       | 198.51.100.1
          10.1.1.1    | 198.51.100.1:4711                     | 198.51.100.1
          fd00::1     | [2001:db8::1]:4711                    | 2001:db8::1
          10.1.1.1    | ::ffff:198.51.100.1                   | 198.51.100.1
          10.1.1.1    | 198.51.100.1, unknown                 | 10.1.1.1
          10.1.1.1    | localhost                             | 10.1.1.1
          10.1.1.1    | ''                                    | 10.1.1.1
          """)
  void theClientIsTheLastAddressThatATrustedProxySaw(String peer, String headers, String client) {
    assertThat(networks.of(InetAddress.ofLiteral(peer), () -> List.of(headers.split(";"))))
        .isEqualTo(networkOf(client));
  }

  @Test
  void anyForwardedForNamesANetwork() {
    InetAddress proxy = InetAddress.ofLiteral("10.1.1.1");
    Fuzz.of("198.51.100.1:4711, 10.2.2.2", "[2001:db8::1%3]:4711,fd00::1", "::ffff:198.51.100.1")
        .check(header -> {
          assertThat(networks.of(proxy, () -> List.of(header)))
              .matches("\\p{XDigit}{8}|\\p{XDigit}{14}");
          return !networks.clientAt(proxy, () -> List.of(header)).equals(proxy);
        });
  }

  @Test
  void anIpv6ClientIsItsSlash56() {
    assertThat(networkOf("2001:db8:0:aa00::1"))
        .isEqualTo(networkOf("2001:db8:0:aaff:1::2"))
        .isNotEqualTo(networkOf("2001:db8:0:ab00::1"));
    assertThat(networkOf("198.51.100.1")).isNotEqualTo(networkOf("198.51.100.2"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"proxy.example", "10.0.0.0/33", "10.0.0.0/x"})
  void aProxyThatIsNoAddressIsRefusedByName(String proxy) {
    assertThatThrownBy(() -> new Networks(List.of(proxy)))
        .hasMessageContainingAll("trusted-proxies", proxy);
  }

  private static String networkOf(String address) {
    return new Networks(List.of()).of(InetAddress.ofLiteral(address), List::of);
  }
}
