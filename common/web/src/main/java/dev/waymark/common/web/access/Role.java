package dev.waymark.common.web.access;

/// What a route asks of its caller. From [#ANYONE] to [#ADMIN], each includes those before it.
public enum Role {
  ANYONE,
  /// Reads a site's private data.
  VIEWER,
  /// Changes everything in a site.
  EDITOR,
  ADMIN,
  /// Another part of Waymark. No key has this role.
  SERVICE
}
