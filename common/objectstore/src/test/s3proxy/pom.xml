<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.waymark</groupId>
  <artifactId>s3proxy-class-path</artifactId>
  <version>0</version>
  <packaging>pom</packaging>
  <description>The S3 server of the tests. It stands apart, since it needs other versions of Waymark's libraries</description>

  <dependencies>
    <dependency>
      <groupId>org.gaul</groupId>
      <artifactId>s3proxy</artifactId>
      <version>4.4.0</version>
    </dependency>
  </dependencies>
</project>
