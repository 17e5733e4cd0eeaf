package dev.waymark.common.health;

import dev.waymark.common.threads.Worker;

/// A bean for each server that a service uses. It is asked for a metric and the log, and when an
/// admin wants to know, and decides no probe.
///
/// @param ping may block, and throws unless the server answers
public record ServerCheck(String name, Worker.Task ping) {}
