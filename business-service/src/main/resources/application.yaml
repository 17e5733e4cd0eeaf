spring:
  application:
    name: business-service
  config:
    import: classpath:waymark-service.yaml, classpath:waymark-database.yaml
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
  webflux:
    multipart:
      # Above the gateway's limit, which would otherwise find its connection closed midway.
      max-disk-usage-per-part: 24MB
      max-parts: 10
logging:
  level:
    # It would otherwise log each statement that an outage fails.
    org.hibernate.orm.jdbc.error: error
waymark:
  database:
    schema: business
