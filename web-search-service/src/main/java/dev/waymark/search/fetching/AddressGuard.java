package dev.waymark.search.fetching;

import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/// Decides which addresses may be connected to: public ones, and those that the operator allows.
final class AddressGuard {
  private static final List<IpSubnetFilterRule> PRIVATE =
      blocks(
          "0.0.0.0/8",
          "10.0.0.0/8",
          "100.64.0.0/10",
          "127.0.0.0/8",
          "169.254.0.0/16",
          "172.16.0.0/12",
          "192.0.0.0/24",
          "192.168.0.0/16",
          "198.18.0.0/15",
          "224.0.0.0/3",
          // Teredo and 6to4, which tunnel to any IPv4 address.
          "2001::/32",
          "2002::/16");
  private static final IpSubnetFilterRule GLOBAL_IPV6 = block("2000::/3");
  private static final IpSubnetFilterRule NAT64 = block("64:ff9b::/96");
  private static final int ANY_PORT = -1;

  private record Allowed(String host, @Nullable IpSubnetFilterRule block, int port) {}

  private final List<Allowed> allowed;

  /// @throws IllegalArgumentException if an entry is no host, address or block
  AddressGuard(List<String> entries) {
    allowed =
        entries.stream()
            .map(String::strip)
            .filter(entry -> !entry.isEmpty())
            .map(AddressGuard::parse)
            .toList();
  }

  private static Allowed parse(String entry) {
    if (entry.contains("/")) {
      return new Allowed(entry, block(entry), ANY_PORT);
    }
    String authority =
        NetUtil.isValidIpV6Address(entry) && !entry.startsWith("[") ? "[" + entry + "]" : entry;
    HttpUrl url = HttpUrl.get("http://" + authority);
    byte[] address = NetUtil.createByteArrayFromIpAddressString(url.host());
    return new Allowed(
        url.host(),
        address == null ? null : block(url.host() + "/" + Byte.SIZE * address.length),
        authority.matches(".*:\\d+") ? url.port() : ANY_PORT);
  }

  /// @param address with the name that it was found under
  boolean permits(InetSocketAddress address) {
    return isPublic(address)
        || allowed.stream()
            .anyMatch(entry ->
                (entry.port == ANY_PORT || entry.port == address.getPort())
                    && (entry.block == null
                        ? entry.host.equalsIgnoreCase(address.getHostString())
                        : entry.block.matches(address)));
  }

  private static boolean isPublic(InetSocketAddress address) {
    if (NAT64.matches(address)) {
      byte[] bytes = address.getAddress().getAddress();
      return isPublic(
          new InetSocketAddress(
              InetAddress.ofLiteral(
                  NetUtil.bytesToIpAddress(bytes, bytes.length - Integer.BYTES, Integer.BYTES)),
              0));
    }
    return (address.getAddress() instanceof Inet4Address || GLOBAL_IPV6.matches(address))
        && PRIVATE.stream().noneMatch(block -> block.matches(address));
  }

  private static List<IpSubnetFilterRule> blocks(String... blocks) {
    return Stream.of(blocks).map(AddressGuard::block).toList();
  }

  private static IpSubnetFilterRule block(String cidr) {
    String[] parts = cidr.split("/", 2);
    return new IpSubnetFilterRule(
        InetAddress.ofLiteral(parts[0]), Integer.parseInt(parts[1]), IpFilterRuleType.ACCEPT);
  }
}
