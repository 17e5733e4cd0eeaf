<?xml version="1.0" encoding="UTF-8"?>
<!-- Spring Boot's own file appender takes its names from system properties, which services in one
     JVM would share. This one reads each service's settings. -->
<configuration>
  <include resource="org/springframework/boot/logging/logback/defaults.xml"/>
  <springProperty name="file" source="logging.file.name"/>
  <springProperty name="instance" source="waymark.instance"/>
  <springProperty name="format" source="logging.structured.format.file" defaultValue="ecs"/>

  <appender name="file" class="ch.qos.logback.core.rolling.RollingFileAppender">
    <file>${file}</file>
    <encoder class="org.springframework.boot.logging.logback.StructuredLogEncoder">
      <format>${format}</format>
      <charset>UTF-8</charset>
    </encoder>
    <!-- A pattern gives meaning to brackets, so this one is relative to the run folder. -->
    <rollingPolicy class="ch.qos.logback.core.rolling.FixedWindowRollingPolicy">
      <fileNamePattern>../logs/${instance}.log.%i</fileNamePattern>
      <maxIndex>3</maxIndex>
    </rollingPolicy>
    <triggeringPolicy class="ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy">
      <maxFileSize>10MB</maxFileSize>
    </triggeringPolicy>
  </appender>

  <!-- Why a service could not start, in plain words, for the launcher to pass on. -->
  <appender name="failure" class="ch.qos.logback.core.ConsoleAppender">
    <filter class="ch.qos.logback.classic.filter.ThresholdFilter">
      <level>ERROR</level>
    </filter>
    <encoder>
      <pattern>%message%n%exception{0}</pattern>
      <charset>UTF-8</charset>
    </encoder>
  </appender>

  <logger name="org.springframework.boot.SpringApplication">
    <appender-ref ref="failure"/>
  </logger>
  <logger name="org.springframework.boot.diagnostics">
    <appender-ref ref="failure"/>
  </logger>
  <root level="INFO">
    <appender-ref ref="file"/>
  </root>
</configuration>
