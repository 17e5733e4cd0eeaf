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
  jpa:
    hibernate:
      ddl-auto: none
    properties:
      # Hibernate is told what it would otherwise ask PostgreSQL, which may not be there yet.
      hibernate.boot.allow_jdbc_metadata_access: false
      jakarta.persistence.database-product-name: PostgreSQL
      jakarta.persistence.database-major-version: 18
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
