<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.waymark</groupId>
    <artifactId>common</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>common-messaging</artifactId>
  <description>Access to Kafka, and the definition of a topic</description>

  <dependencies>
    <dependency>
      <groupId>dev.waymark</groupId>
      <artifactId>common-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.waymark</groupId>
      <artifactId>common-tracing</artifactId>
    </dependency>
    <dependency>
      <groupId>io.micrometer</groupId>
      <artifactId>micrometer-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-kafka</artifactId>
    </dependency>
  </dependencies>
</project>
