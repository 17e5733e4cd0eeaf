package dev.waymark.launcher.host;

import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.binder.logging.LogbackMetrics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.io.DefaultResourceLoader;

/// A Spring Boot application, and the class loader that tells its threads from the others'.
final class HostedService {
  private final ServiceClasses classes;
  private final String mainClass;
  private final String argument;
  private volatile @Nullable ConfigurableApplicationContext context;

  HostedService(String name, Path jar, String argument) throws IOException {
    classes = new ServiceClasses(name, jar);
    this.argument = argument;
    try (var file = new JarFile(jar.toFile())) {
      mainClass = file.getManifest().getMainAttributes().getValue(Attributes.Name.MAIN_CLASS);
    }
  }

  ServiceClasses classes() {
    return classes;
  }

  /// Returns once the service has started, which is before it has reached its servers. If it fails,
  /// the JVM ends at once, so that its reason is the last thing printed.
  void start() {
    CompletableFuture.runAsync(this::runOrHalt, this::inOwnThread).join();
  }

  private void runOrHalt() {
    try {
      context = run();
    } catch (ClassNotFoundException | RuntimeException | LinkageError e) {
      String cause = NestedExceptionUtils.getMostSpecificCause(e).toString();
      System.err.println(
          classes.getName() + " could not start: " + cause.lines().findFirst().orElse(""));
      Runtime.getRuntime().halt(1);
    }
  }

  /// Closes the service in the background, if it ever came up.
  CompletableFuture<Void> stop() {
    ConfigurableApplicationContext running = context;
    return running == null
        ? CompletableFuture.completedFuture(null)
        : CompletableFuture.runAsync(running::close, this::inOwnThread);
  }

  private ConfigurableApplicationContext run() throws ClassNotFoundException {
    Class<?> main = Class.forName(mainClass, /* initialize= */ true, classes);
    var application = new SpringApplication(new DefaultResourceLoader(classes), main);
    application.setMainApplicationClass(main);
    application.addInitializers(starting ->
        starting
            .getBeanFactory()
            .registerSingleton("logbackMetrics", new LogbackMetrics(Tags.empty(), classes.log())));
    return application.run(
        argument,
        "--management.metrics.use-global-registry=false",
        // Hibernate Validator finds JPA on the class path, also for services that have none.
        "--logging.level.jakarta.persistence.spi=error",
        // Spring's own hooks would stop all services, and their logging, at the same moment.
        "--spring.main.register-shutdown-hook=false",
        "--logging.register-shutdown-hook=false");
  }

  /// Every thread that the service starts inherits the class loader.
  private void inOwnThread(Runnable work) {
    Thread thread = Thread.ofPlatform().name(classes.getName()).unstarted(work);
    thread.setContextClassLoader(classes);
    thread.start();
  }
}
