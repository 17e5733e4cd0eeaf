package dev.waymark.launcher.host;

import ch.qos.logback.classic.LoggerContext;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/// One service's class loader. It sees the JDK, the service's jar and the jars that this names, so
/// Spring Boot configures just what it would if the service ran alone.
///
/// It defines only what the JVM's class path lacks: Waymark's own classes. Libraries are on it, so
/// each is loaded and compiled once for all services, which would otherwise take most of the time
/// and memory of a start. The price is that a library's static state is shared: a service must keep
/// its threads, pools and registries in beans.
final class ServiceClasses extends URLClassLoader {
  static {
    registerAsParallelCapable();
  }

  private final LoggerContext log = new LoggerContext();

  ServiceClasses(String service, Path jar) throws MalformedURLException {
    super(service, new URL[] {jar.toUri().toURL()}, getPlatformClassLoader());
  }

  /// Where the service's log entries go: see [SharedLogging].
  LoggerContext log() {
    return log;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith(ServiceClasses.class.getPackageName())) {
      return getSystemClassLoader().loadClass(name);
    }
    if (findResource(name.replace('.', '/') + ".class") == null) {
      throw new ClassNotFoundException(name);
    }
    try {
      return getSystemClassLoader().loadClass(name);
    } catch (ClassNotFoundException _) {
      return super.findClass(name);
    }
  }
}
