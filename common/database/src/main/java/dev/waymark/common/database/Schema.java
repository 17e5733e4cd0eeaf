package dev.waymark.common.database;

/// What must be in PostgreSQL before a service may use it. A service with files in `db/migration`
/// has their [Migrations] as this bean.
@FunctionalInterface
public interface Schema {
  /// Makes or finds it through [Pool#direct], and throws if it is not there yet.
  void prepare(Pool pool);
}
