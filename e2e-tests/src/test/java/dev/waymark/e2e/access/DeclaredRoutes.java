package dev.waymark.e2e.access;

import com.tngtech.archunit.core.domain.JavaAnnotation;
import com.tngtech.archunit.core.domain.JavaEnumConstant;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// The routes of all services' controllers, found in their class files.
final class DeclaredRoutes {
  /// @param role as `x-role` spells it
  record Route(String service, String method, String path, String role) {
    @Override
    public String toString() {
      return method + " " + path + " for " + role;
    }
  }

  private static final String REQUIRES = "dev.waymark.common.web.access.Requires";
  private static final Pattern MAPPING =
      Pattern.compile("org\\.springframework\\.web\\.bind\\.annotation\\.(\\w+)Mapping");

  private DeclaredRoutes() {}

  static List<Route> find() throws IOException {
    var routes = new ArrayList<Route>();
    try (Stream<Path> folders =
        Files.find(Path.of("..").toRealPath(), 3, (path, _) -> path.endsWith("target/classes"))) {
      for (Path folder : folders.toList()) {
        String service = folder.getParent().getParent().getFileName().toString();
        new ClassFileImporter()
            .importPath(folder)
            .forEach(type -> type.getMethods().forEach(method -> add(service, method, routes)));
      }
    }
    return routes;
  }

  private static void add(String service, JavaMethod method, List<Route> routes) {
    for (JavaAnnotation<?> annotation : method.getAnnotations()) {
      Matcher mapping = MAPPING.matcher(annotation.getRawType().getName());
      if (mapping.matches()) {
        String role =
            namesIn(method.getAnnotationOfType(REQUIRES), "value")
                .getFirst()
                .toLowerCase(Locale.ROOT);
        String base =
            method
                .getOwner()
                .tryGetAnnotationOfType("org.springframework.web.bind.annotation.RequestMapping")
                .map(shared -> pathsIn(shared).getFirst())
                .orElse("");
        List<String> verbs =
            mapping.group(1).equals("Request")
                ? namesIn(annotation, "method")
                : List.of(mapping.group(1).toUpperCase(Locale.ROOT));
        verbs.forEach(verb ->
            pathsIn(annotation)
                .forEach(path ->
                    routes.add(
                        new Route(service, verb, base + path.replaceAll(":.*}", "}"), role))));
      }
    }
  }

  private static List<String> pathsIn(JavaAnnotation<?> mapping) {
    return Stream.of("value", "path")
        .map(property -> namesIn(mapping, property))
        .filter(paths -> !paths.isEmpty())
        .findFirst()
        .orElse(List.of(""));
  }

  private static List<String> namesIn(JavaAnnotation<?> annotation, String property) {
    return annotation.get(property).stream()
        .flatMap(value -> value instanceof Object[] many ? Arrays.stream(many) : Stream.of(value))
        .map(value ->
            value instanceof JavaEnumConstant constant ? constant.name() : value.toString())
        .toList();
  }
}
