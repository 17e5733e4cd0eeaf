package dev.waymark.shortener.creating;

import dev.waymark.shortener.links.Link;

/// What became of a [Draft].
public sealed interface Placement {
  record Made(Link link) implements Placement {}

  /// Its owner had already sent its URL.
  record Found(Link link) implements Placement {}

  record AliasTaken() implements Placement {}
}
