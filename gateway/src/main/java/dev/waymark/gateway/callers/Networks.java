package dev.waymark.gateway.callers;

import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Finds the network that a request came from: an IPv4 address, or an IPv6 /56, which is what one
/// subscriber usually holds.
///
/// Each proxy appends the address that it saw to `X-Forwarded-For`. So the list is read from its
/// end, and only for as long as the one who wrote the entry is trusted.
final class Networks {
  private static final int IPV6_PREFIX_BYTES = 7;
  private static final Pattern WITH_PORT = Pattern.compile("([\\d.]+|\\[.*]):\\d+");

  private final List<IpSubnetFilterRule> trusted;

  Networks(List<String> trustedProxies) {
    trusted = trustedProxies.stream().map(Networks::parseBlock).toList();
  }

  String of(InetAddress peer, Supplier<List<String>> forwardedFor) {
    byte[] address = clientAt(peer, forwardedFor).getAddress();
    return HexFormat.of().formatHex(address, 0, Math.min(address.length, IPV6_PREFIX_BYTES));
  }

  InetAddress clientAt(InetAddress peer, Supplier<List<String>> forwardedFor) {
    return isTrusted(peer) ? behind(peer, forwardedFor.get()) : peer;
  }

  private InetAddress behind(InetAddress proxy, List<String> forwardedFor) {
    InetAddress client = proxy;
    for (String hop : List.of(String.join(",", forwardedFor).split(",", -1)).reversed()) {
      Matcher withPort = WITH_PORT.matcher(hop.strip());
      InetAddress address =
          NetUtil.createInetAddressFromIpAddressString(
              withPort.matches() ? withPort.group(1) : hop.strip());
      if (address == null || !isTrusted(client)) {
        break;
      }
      client = address;
    }
    return client;
  }

  boolean isTrusted(InetAddress address) {
    return !trusted.isEmpty()
        && trusted.stream().anyMatch(block -> block.matches(new InetSocketAddress(address, 0)));
  }

  private static IpSubnetFilterRule parseBlock(String block) {
    try {
      String[] parts = block.strip().split("/", 2);
      InetAddress address = InetAddress.ofLiteral(parts[0]);
      int bits =
          parts.length == 2 ? Integer.parseInt(parts[1]) : Byte.SIZE * address.getAddress().length;
      return new IpSubnetFilterRule(address, bits, IpFilterRuleType.ACCEPT);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "waymark.gateway.trusted-proxies takes addresses and CIDR blocks, not '" + block + "'",
          e);
    }
  }
}
