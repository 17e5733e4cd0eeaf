<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.waymark</groupId>
    <artifactId>waymark</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>console</artifactId>
  <description>What runs in browsers. The gateway serves these files as they are written</description>

  <profiles>
    <!-- Node.js is needed only to check the scripts. "npm ci" in this folder turns that on. -->
    <profile>
      <id>check-scripts</id>
      <activation>
        <file>
          <exists>${basedir}/node_modules</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>exec</goal>
                </goals>
                <phase>verify</phase>
                <configuration>
                  <executable>npm</executable>
                  <commandlineArgs>run check</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
