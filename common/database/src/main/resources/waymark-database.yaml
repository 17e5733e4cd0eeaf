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
  flyway:
    default-schema: ${waymark.database.schema}
    connect-retries: 120
    connect-retries-interval: 1s
  jpa:
    properties:
      # Input is checked before it reaches an entity.
      jakarta.persistence.validation.mode: none
management:
  health:
    db:
      enabled: false
logging:
  level:
    # The pool would otherwise log a stack trace for each connection that an outage breaks.
    com.zaxxer.hikari.pool: error
    org.hibernate.orm.jdbc.error: error
