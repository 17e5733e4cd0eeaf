package dev.waymark.e2e.deploy;

import java.math.BigInteger;
import java.net.Inet4Address;
import java.util.List;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/// What an overlay's network policies let through, by Kubernetes' rules: a pod that any policy of a
/// direction selects is open only to what one of those allows.
record NetworkPolicies(Overlay overlay) {

  /// One that is set aside for examples.
  static final String PUBLIC_ADDRESS = "203.0.113.1";

  boolean allow(Overlay.Pod from, Overlay.Pod to, int port) {
    return allow(from, "Egress", port, peer -> selects(peer, to))
        && allow(to, "Ingress", port, peer -> selects(peer, from));
  }

  /// At the port of what was called: a service's, a server's first, or HTTPS outside the cluster.
  boolean allow(Rehearsal.Call call) {
    Overlay.Pod from = overlay.pod(call.from()).orElseThrow();
    return overlay
        .pod(call.to())
        .map(to -> allow(from, to, to.port()))
        .orElseGet(() -> allowOut(from, PUBLIC_ADDRESS, 443));
  }

  /// To an IPv4 address outside the cluster.
  boolean allowOut(Overlay.Pod from, String address, int port) {
    return allow(
        from,
        "Egress",
        port,
        peer ->
            peer.has("ipBlock")
                && holds(peer.at("/ipBlock/cidr"), address)
                && peer.at("/ipBlock/except")
                    .valueStream()
                    .noneMatch(block -> holds(block, address)));
  }

  private boolean allow(Overlay.Pod pod, String direction, int port, Predicate<JsonNode> isPeer) {
    boolean inwards = direction.equals("Ingress");
    List<JsonNode> selecting =
        overlay
            .all("NetworkPolicy")
            .map(policy -> policy.required("spec"))
            .filter(policy -> pod.has(policy.at("/podSelector/matchLabels")))
            .filter(policy ->
                policy.has("policyTypes")
                    ? policy
                        .get("policyTypes")
                        .valueStream()
                        .anyMatch(type -> type.asString().equals(direction))
                    : inwards || policy.has("egress"))
            .toList();
    return selecting.isEmpty()
        || selecting.stream()
            .flatMap(policy -> policy.path(inwards ? "ingress" : "egress").valueStream())
            .anyMatch(rule ->
                isOpenOr(rule.path("ports"), open -> open.required("port").asInt() == port)
                    && isOpenOr(rule.path(inwards ? "from" : "to"), isPeer));
  }

  private static boolean isOpenOr(JsonNode list, Predicate<JsonNode> test) {
    return list.isEmpty() || list.valueStream().anyMatch(test);
  }

  private static boolean selects(JsonNode peer, Overlay.Pod pod) {
    return !peer.has("ipBlock")
        && peer.path("namespaceSelector").isEmpty()
        && pod.has(peer.at("/podSelector/matchLabels"));
  }

  private static boolean holds(JsonNode block, String address) {
    String[] parts = block.asString().split("/", 2);
    int hostBits = Integer.SIZE - Integer.parseInt(parts[1]);
    return !parts[0].contains(":") && bitsOf(parts[0]) >> hostBits == bitsOf(address) >> hostBits;
  }

  private static long bitsOf(String address) {
    return new BigInteger(1, Inet4Address.ofLiteral(address).getAddress()).longValue();
  }
}
