package dev.waymark.aggregator.counting;

import java.time.Duration;

/// When scores are published, and how many candidates and queries are kept.
///
/// @param publishThreshold a query whose unpublished count reaches this is published at once
/// @param publishInterval how often all other changed scores are published
/// @param candidateLifetime how long after its first search a query has to find three clients
/// @param maxCandidates per site; beyond it, the oldest candidates are forgotten
/// @param capacity qualified queries per site; beyond it, the lowest scores are evicted
public record CountingRules(
    double publishThreshold,
    Duration publishInterval,
    Duration candidateLifetime,
    int maxCandidates,
    long capacity) {}
