<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.waymark</groupId>
    <artifactId>waymark</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>common</artifactId>
  <packaging>pom</packaging>
  <description>Small libraries that services share</description>

  <modules>
    <module>core</module>
    <module>tracing</module>
    <module>web</module>
    <module>messaging</module>
    <module>testing</module>
    <module>typeahead</module>
    <module>objectstore</module>
    <module>places</module>
    <module>sharding</module>
    <module>database</module>
    <module>importing</module>
    <module>cache</module>
    <module>urls</module>
    <module>agents</module>
    <module>limits</module>
  </modules>
</project>
