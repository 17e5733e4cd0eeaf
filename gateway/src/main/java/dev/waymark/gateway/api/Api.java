package dev.waymark.gateway.api;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.web.problems.Problems;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.springframework.http.HttpMethod;
import org.springframework.http.server.PathContainer;
import org.springframework.stereotype.Component;
import org.springframework.web.server.MethodNotAllowedException;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;

/// Finds the operation that a request asks for.
@Component
public final class Api {
  private record Resource(PathPattern pattern, Map<HttpMethod, Operation> methods) {}

  private final List<Operation> operations;
  private final Operation shortLink;
  private final Map<String, Resource> literal = new HashMap<>();
  private final List<Resource> templated = new ArrayList<>();

  Api(Description description) {
    var resources = new HashMap<String, Resource>();
    for (Operation operation : description.operations()) {
      resources
          .computeIfAbsent(
              operation.path(),
              path -> new Resource(PathPatternParser.defaultInstance.parse(path), new HashMap<>()))
          .methods()
          .put(operation.method(), operation);
    }
    resources.forEach((path, resource) -> {
      if (resource.pattern().hasPatternSyntax()) {
        templated.add(resource);
      } else {
        literal.put(path, resource);
      }
    });
    templated.sort(Comparator.comparing(Resource::pattern));
    operations =
        resources.values().stream()
            .sorted(Comparator.comparing(Resource::pattern))
            .flatMap(resource -> resource.methods().values().stream())
            .toList();
    shortLink =
        operations.stream()
            .filter(operation -> operation.id().equals("followLink"))
            .findAny()
            .orElseThrow();
  }

  /// The operation that follows a short link, which is also asked for by paths that are not its
  /// own.
  public Operation shortLink() {
    return shortLink;
  }

  /// All of them, those with the most specific paths first.
  public List<Operation> operations() {
    return operations;
  }

  /// Refuses with 404 or 405 if there is none. `HEAD` finds what `GET` does.
  ///
  /// @param path as it was sent, still encoded
  public Operation find(String method, String path) {
    HttpMethod wanted = method.equals("HEAD") ? HttpMethod.GET : HttpMethod.valueOf(method);
    Resource exact = literal.get(path);
    Operation usual = exact == null ? null : exact.methods().get(wanted);
    if (usual != null) {
      return usual;
    }
    // A template may fit as well: a link can have the code "import".
    List<Resource> resources = Stream.concat(Stream.ofNullable(exact), matches(path)).toList();
    if (resources.isEmpty()) {
      throw Problems.nothingHere();
    }
    return resources.stream()
        .map(resource -> resource.methods().get(wanted))
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow(() ->
            new MethodNotAllowedException(
                method, new TreeSet<>(resources.getFirst().methods().keySet())));
  }

  private Stream<Resource> matches(String path) {
    PathContainer parsed;
    try {
      parsed = PathContainer.parsePath(path);
    } catch (IllegalArgumentException _) {
      throw new InvalidInputException("path", "has a % that two hexadecimal digits do not follow");
    }
    return templated.stream().filter(resource -> resource.pattern().matches(parsed));
  }
}
