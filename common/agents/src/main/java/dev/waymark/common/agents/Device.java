package dev.waymark.common.agents;

/// What a visit came from. The order is stored with the visits of short links.
public enum Device {
  DESKTOP,
  MOBILE,
  TABLET,
  /// A program such as `curl`, a television, or whatever does not say.
  OTHER
}
