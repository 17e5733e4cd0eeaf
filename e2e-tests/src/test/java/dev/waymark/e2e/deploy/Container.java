package dev.waymark.e2e.deploy;

import java.util.List;
import java.util.Map;

/// One instance of a service, as a deployment would start it.
///
/// @param module whose image it runs
/// @param environment what the deployment adds to the image's
/// @param probes commands that succeed once it is ready
public record Container(
    String name,
    String module,
    List<String> arguments,
    Map<String, String> environment,
    String memory,
    List<List<String>> probes) {}
