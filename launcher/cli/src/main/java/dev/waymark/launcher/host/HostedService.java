package dev.waymark.launcher.host;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;

/// A Spring Boot application in a class loader that sees only the JDK and the application's jars.
final class HostedService {
  private final String name;
  private final Path jar;
  private final String argument;
  private volatile @Nullable AutoCloseable context;

  HostedService(String name, Path jar, String argument) {
    this.name = name;
    this.jar = jar;
    this.argument = argument;
  }

  /// Starts the service in the background. If it fails, the JVM ends at once, so that its reason is
  /// the last thing printed and the others do not hold up the news.
  void start() {
    Thread.ofPlatform()
        .name(name)
        .start(() -> {
          try {
            context = run();
          } catch (InvocationTargetException e) {
            fail(rootCause(e));
          } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError e) {
            fail(e);
          }
        });
  }

  /// Closes the service in the background, if it ever came up.
  CompletableFuture<Void> stop() {
    return CompletableFuture.runAsync(this::close, Thread.ofPlatform().name(name + "-stop")::start);
  }

  private AutoCloseable run() throws IOException, ReflectiveOperationException {
    // The loader follows the Class-Path of the jar's manifest, and lives as long as the JVM.
    var loader =
        new URLClassLoader(
            name, new URL[] {jar.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
    // Every thread that the service starts inherits this.
    Thread.currentThread().setContextClassLoader(loader);
    Class<?> main = loader.loadClass(mainClassName());
    Class<?> spring = loader.loadClass("org.springframework.boot.SpringApplication");
    Object application =
        spring.getConstructor(Class[].class).newInstance((Object) new Class<?>[] {main});
    spring.getMethod("setMainApplicationClass", Class.class).invoke(application, main);
    // Spring's own hooks would stop all services, and their logging, at the same moment.
    String[] arguments = {
      argument,
      "--spring.main.register-shutdown-hook=false",
      "--logging.register-shutdown-hook=false"
    };
    return (AutoCloseable)
        spring.getMethod("run", String[].class).invoke(application, (Object) arguments);
  }

  private String mainClassName() throws IOException {
    try (var file = new JarFile(jar.toFile())) {
      return file.getManifest().getMainAttributes().getValue(Attributes.Name.MAIN_CLASS);
    }
  }

  private void close() {
    AutoCloseable running = context;
    if (running != null) {
      Thread.currentThread().setContextClassLoader(running.getClass().getClassLoader());
      try {
        running.close();
      } catch (Exception e) {
        System.err.println(name + " did not stop cleanly: " + e);
      }
    }
  }

  private void fail(Throwable cause) {
    System.err.println(
        name + " could not start: " + String.valueOf(cause).lines().findFirst().orElse(""));
    Runtime.getRuntime().halt(1);
  }

  private static Throwable rootCause(Throwable failure) {
    return failure.getCause() == null ? failure : rootCause(failure.getCause());
  }
}
