<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.waymark</groupId>
    <artifactId>common</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>common-sharding</artifactId>
  <description>The shard map in ZooKeeper, and the protocol that shard nodes speak</description>

  <dependencies>
    <dependency>
      <groupId>dev.waymark</groupId>
      <artifactId>common-typeahead</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.waymark</groupId>
      <artifactId>common-web</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.curator</groupId>
      <artifactId>curator-recipes</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.waymark</groupId>
      <artifactId>launcher-servers</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.waymark</groupId>
      <artifactId>common-testing</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
