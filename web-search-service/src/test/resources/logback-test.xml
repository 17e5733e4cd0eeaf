<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <encoder><pattern>%level %logger: %message%n</pattern></encoder>
  </appender>
  <!-- It would remark on each malformed file that the tests give it. -->
  <logger name="crawlercommons" level="OFF"/>
  <root level="WARN"><appender-ref ref="console"/></root>
</configuration>
