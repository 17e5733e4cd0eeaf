# For a service that has tables of its own. It imports this, and names its schema.
spring:
  datasource:
    hikari:
      schema: ${waymark.database.schema}
      minimum-idle: 2
      connection-timeout: 2000
      validation-timeout: 1000
      data-source-properties:
        connectTimeout: 2
        socketTimeout: 10
        # A plan that was cached while the tables were empty would scan them all through an import,
        # and a prepared `select *` would fail once a newer release has added a column.
        prepareThreshold: 0
management:
  health:
    db:
      enabled: false
logging:
  level:
    # The pool would otherwise log a stack trace for each connection that an outage breaks.
    com.zaxxer.hikari.pool: error
    # It would otherwise name the database at each attempt to migrate it.
    org.flywaydb.core.FlywayExecutor: warn
