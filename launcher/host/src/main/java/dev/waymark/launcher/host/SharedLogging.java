package dev.waymark.launcher.host;

import static java.util.Objects.requireNonNull;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.joran.JoranConfigurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.UnsynchronizedAppenderBase;
import ch.qos.logback.core.joran.spi.JoranException;
import java.io.FileNotFoundException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.slf4j.bridge.SLF4JBridgeHandler;
import org.springframework.boot.logging.LogFile;
import org.springframework.boot.logging.LoggingInitializationContext;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.boot.logging.logback.LogbackLoggingSystem;
import org.springframework.core.env.Environment;
import org.springframework.util.ResourceUtils;

/// Gives each service a log of its own, though libraries keep their loggers in static fields.
///
/// The JVM's loggers only decide on levels. They hand an entry to the service whose thread wrote
/// it, and that has a Logback context with the appenders. Spring Boot makes one of these for each
/// service, in place of its usual system, which would have each reset what the others had set up.
public final class SharedLogging extends LogbackLoggingSystem {
  private static final class Router extends UnsynchronizedAppenderBase<ILoggingEvent> {
    private final ServiceClasses otherwise;

    Router(ServiceClasses otherwise) {
      this.otherwise = otherwise;
    }

    @Override
    protected void append(ILoggingEvent entry) {
      LoggerContext log =
          Thread.currentThread().getContextClassLoader() instanceof ServiceClasses service
              ? service.log()
              : otherwise.log();
      Logger logger = log.getLogger(entry.getLoggerName());
      // Micrometer counts entries in a filter.
      log.getTurboFilterList()
          .getTurboFilterChainDecision(
              null, logger, entry.getLevel(), entry.getMessage(), null, null);
      logger.callAppenders(entry);
    }
  }

  private final ServiceClasses service;

  public SharedLogging(ClassLoader service) {
    super(service);
    this.service = (ServiceClasses) service;
  }

  /// @param otherwise gets the entries of threads that belong to no service
  static void install(ServiceClasses otherwise) {
    System.setProperty(LoggingSystem.SYSTEM_PROPERTY, SharedLogging.class.getName());
    SLF4JBridgeHandler.removeHandlersForRootLogger();
    SLF4JBridgeHandler.install();
    var router = new Router(otherwise);
    router.start();
    var root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    root.detachAndStopAllAppenders();
    root.setLevel(Level.INFO);
    root.addAppender(router);
  }

  @Override
  public void beforeInitialize() {}

  @Override
  public void initialize(
      LoggingInitializationContext context, @Nullable String location, @Nullable LogFile file) {
    LoggerContext log = service.log();

    Environment settings = requireNonNull(context.getEnvironment());
    log.putObject(Environment.class.getName(), settings);
    log.putProperty("LOG_FILE", requireNonNull(file).toString());
    log.putProperty(
        "FILE_LOG_STRUCTURED_FORMAT", settings.getProperty("logging.structured.format.file"));
    var configurator = new JoranConfigurator();
    configurator.setContext(log);
    try {
      configurator.doConfigure(ResourceUtils.getURL(requireNonNull(location)));
    } catch (FileNotFoundException | JoranException e) {
      throw new IllegalStateException(location + " cannot be used", e);
    }
  }

  @Override
  public void cleanUp() {}
}
