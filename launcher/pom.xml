<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.waymark</groupId>
    <artifactId>waymark</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>launcher</artifactId>
  <packaging>pom</packaging>
  <description>Runs the platform on one machine</description>

  <modules>
    <module>servers</module>
    <module>host</module>
    <module>cli</module>
  </modules>

  <properties>
    <commons-compress.version>1.28.0</commons-compress.version>
  </properties>
</project>
