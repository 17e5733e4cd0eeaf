spring:
  application:
    name: web-search-service
  config:
    import: classpath:waymark-service.yaml, classpath:waymark-database.yaml
  datasource:
    hikari:
      maximum-pool-size: 16
logging:
  level:
    # What is wrong with a site's robots.txt or sitemap is not the operator's concern.
    crawlercommons: "off"
waymark:
  roles: crawl, index, search
  database:
    schema: search
