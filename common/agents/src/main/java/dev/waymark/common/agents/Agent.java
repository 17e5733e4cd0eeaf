package dev.waymark.common.agents;

/// A person's device and software, under the names that Google Analytics uses.
///
/// @param browser empty if it is none of the known ones, as is `system`
public record Agent(Device device, String browser, String system) {}
