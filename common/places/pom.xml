<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.waymark</groupId>
    <artifactId>common</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>common-places</artifactId>
  <description>Businesses as they are published, their cells and their opening hours</description>

  <properties>
    <jollyday.version>2.19.0</jollyday.version>
    <opening-hours-parser.version>0.29.0</opening-hours-parser.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.waymark</groupId>
      <artifactId>common-web</artifactId>
    </dependency>
    <dependency>
      <groupId>ch.poole</groupId>
      <artifactId>OpeningHoursParser</artifactId>
      <version>${opening-hours-parser.version}</version>
    </dependency>
    <dependency>
      <groupId>com.github.ben-manes.caffeine</groupId>
      <artifactId>caffeine</artifactId>
    </dependency>
    <dependency>
      <groupId>de.focus-shift</groupId>
      <artifactId>jollyday-core</artifactId>
      <version>${jollyday.version}</version>
    </dependency>
    <dependency>
      <groupId>de.focus-shift</groupId>
      <artifactId>jollyday-jaxb</artifactId>
      <version>${jollyday.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.waymark</groupId>
      <artifactId>common-testing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.waymark</groupId>
      <artifactId>launcher-servers</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
