<?xml version="1.0" encoding="UTF-8"?>
<!-- One service's log. LOG_FILE is Spring Boot's name for logging.file.name. -->
<configuration>
  <appender name="file" class="ch.qos.logback.core.rolling.RollingFileAppender">
    <file>${LOG_FILE}</file>
    <encoder class="org.springframework.boot.logging.logback.StructuredLogEncoder">
      <format>${FILE_LOG_STRUCTURED_FORMAT}</format>
      <charset>UTF-8</charset>
    </encoder>
    <rollingPolicy class="ch.qos.logback.core.rolling.FixedWindowRollingPolicy">
      <fileNamePattern>${LOG_FILE}.%i</fileNamePattern>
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
