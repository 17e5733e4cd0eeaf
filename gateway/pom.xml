<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.waymark</groupId>
    <artifactId>waymark</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>gateway</artifactId>
  <description>The one door to all services</description>

  <properties>
    <chart-js.version>4.5.1</chart-js.version>
    <leaflet.version>1.9.4</leaflet.version>
    <start-class>dev.waymark.gateway.GatewayApplication</start-class>
    <swagger-ui.version>5.36.0</swagger-ui.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.waymark</groupId>
      <artifactId>common-limits</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.waymark</groupId>
      <artifactId>common-web</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.waymark</groupId>
      <artifactId>console</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.springframework.cloud</groupId>
      <artifactId>spring-cloud-starter-gateway-server-webflux</artifactId>
      <exclusions>
        <!-- For encrypted settings, which Waymark has none of. Its signature is slow to check. -->
        <exclusion>
          <groupId>org.bouncycastle</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-data-redis-reactive</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.ben-manes.caffeine</groupId>
      <artifactId>caffeine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.webjars</groupId>
      <artifactId>swagger-ui</artifactId>
      <version>${swagger-ui.version}</version>
    </dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>chart.js</artifactId>
      <version>${chart-js.version}</version>
      <exclusions>
        <!-- The file that is served has it built in. -->
        <exclusion>
          <groupId>org.webjars.npm</groupId>
          <artifactId>kurkle__color</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>leaflet</artifactId>
      <version>${leaflet.version}</version>
    </dependency>
    <dependency>
      <groupId>org.webjars</groupId>
      <artifactId>webjars-locator-lite</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.waymark</groupId>
      <artifactId>common-testing</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
