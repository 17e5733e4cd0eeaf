package dev.waymark.e2e.release;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.classfile.Annotation;
import java.lang.classfile.AnnotationValue;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.RecordComponentInfo;
import java.lang.classfile.constantpool.Utf8Entry;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ClassDesc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/// Finds the settings that the built classes read, and the defaults that they and the services'
/// YAML files give. It loads no class, so it needs none of the services' libraries.
final class SettingsInCode {
  private static final Pattern OWN = Pattern.compile("waymark\\.[a-z0-9.-]+");
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{(" + OWN + ")(?::([^}]*))?}");
  private static final Pattern SERVICE_YAML = Pattern.compile("(application|waymark-.*)\\.yaml");

  /// What looks a setting up by its name.
  private static final Pattern LOOKUP =
      Pattern.compile(".*/(\\w*Environment|PropertyResolver|Binder|Overrides)");

  private final Map<ClassDesc, ClassModel> classes = new HashMap<>();

  /// A setting has several defaults where the services differ.
  private final SortedMap<String, Set<String>> defaults = new TreeMap<>();

  private SettingsInCode() {}

  /// Each setting with its defaults: all of Waymark's own, and those of Spring that it changes.
  static SortedMap<String, Set<String>> of(Path checkout) throws IOException {
    var code = new SettingsInCode();
    try (Stream<Path> folders =
        Files.find(checkout, 4, (path, _) -> path.endsWith("target/classes"))) {
      for (Path folder :
          folders.filter(path -> !path.startsWith(checkout.resolve("benchmarks"))).toList()) {
        code.readFolder(folder);
      }
    }
    code.classes.values().forEach(code::readClass);
    return code.defaults;
  }

  private void readFolder(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.toList()) {
        if (path.toString().endsWith(".class")) {
          ClassModel type = ClassFile.of().parse(path);
          classes.put(type.thisClass().asSymbol(), type);
        } else if (SERVICE_YAML.matcher(folder.relativize(path).toString()).matches()) {
          try (var documents =
              YAMLMapper.shared().readerFor(JsonNode.class).<JsonNode>readValues(path)) {
            documents.forEachRemaining(document -> readYaml("", document));
          }
        }
      }
    }
  }

  private void readYaml(String name, JsonNode node) {
    if (node.isObject()) {
      node.forEachEntry((key, value) -> readYaml(name.isEmpty() ? key : name + "." + key, value));
    } else {
      String text =
          node.isArray()
              ? node.valueStream().map(JsonNode::asString).collect(joining(", "))
              : node.asString();
      add(name, text);
      readPlaceholders(text);
    }
  }

  private void readClass(ClassModel type) {
    for (var entry : type.constantPool()) {
      if (entry instanceof Utf8Entry text) {
        readPlaceholders(text.stringValue());
      }
    }
    textsOf(annotationsOf(type), "ConfigurationProperties")
        .forEach(prefix -> readRecord(prefix, type));
    readConditions(type);
    for (MethodModel method : type.methods()) {
      assertThat(textsOf(annotationsOf(method), "ConfigurationProperties"))
          .as("settings are records, and %s binds a bean", type.thisClass())
          .isEmpty();
      readConditions(method);
      method.code().ifPresent(this::readLookups);
    }
  }

  private void readRecord(String prefix, ClassModel type) {
    List<RecordComponentInfo> components =
        type.findAttribute(Attributes.record())
            .orElseThrow(() -> new AssertionError(type.thisClass() + " should be a record"))
            .components();
    List<ClassDesc> types = components.stream().map(RecordComponentInfo::descriptorSymbol).toList();
    List<List<Annotation>> annotations =
        type.methods().stream()
            .filter(method -> method.methodName().equalsString("<init>"))
            .filter(method -> method.methodTypeSymbol().parameterList().equals(types))
            .flatMap(method ->
                method.findAttribute(Attributes.runtimeVisibleParameterAnnotations()).stream())
            .findAny()
            .map(attribute -> attribute.parameterAnnotations())
            .orElse(Collections.nCopies(types.size(), List.of()));
    for (int index = 0; index < types.size(); index++) {
      String field = components.get(index).name().stringValue();
      String name = prefix + "." + field.replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT);
      ClassModel nested = classes.get(types.get(index));
      if (nested != null && nested.findAttribute(Attributes.record()).isPresent()) {
        readRecord(name, nested);
      } else {
        add(name, String.join(", ", textsOf(annotations.get(index), "DefaultValue")));
      }
    }
  }

  private void readConditions(AttributedElement element) {
    textsOf(annotationsOf(element), "ConditionalOn\\w*Property").stream()
        .filter(OWN.asMatchPredicate())
        .forEach(name -> add(name, ""));
  }

  private void readLookups(CodeModel code) {
    if (code.elementStream()
        .anyMatch(step ->
            step instanceof InvokeInstruction call
                && LOOKUP.matcher(call.owner().asInternalName()).matches())) {
      for (var step : code) {
        if (step instanceof ConstantInstruction constant
            && constant.constantValue() instanceof String text
            && OWN.matcher(text).matches()) {
          add(text, "");
        }
      }
    }
  }

  private void readPlaceholders(String text) {
    PLACEHOLDER
        .matcher(text)
        .results()
        .forEach(match -> add(match.group(1), requireNonNullElse(match.group(2), "")));
  }

  private void add(String name, String value) {
    Set<String> values = defaults.computeIfAbsent(name, _ -> new TreeSet<>());
    if (!value.isEmpty()) {
      values.add(value);
    }
  }

  private static List<Annotation> annotationsOf(AttributedElement element) {
    return element
        .findAttribute(Attributes.runtimeVisibleAnnotations())
        .map(attribute -> attribute.annotations())
        .orElse(List.of());
  }

  /// The strings among the values of the annotations whose simple name matches.
  private static List<String> textsOf(List<Annotation> annotations, String name) {
    return annotations.stream()
        .filter(annotation -> annotation.classSymbol().displayName().matches(name))
        .flatMap(annotation -> annotation.elements().stream())
        .flatMap(element -> textsOf(element.value()))
        .toList();
  }

  private static Stream<String> textsOf(AnnotationValue value) {
    return switch (value) {
      case AnnotationValue.OfString text -> Stream.of(text.stringValue());
      case AnnotationValue.OfArray array ->
          array.values().stream().flatMap(SettingsInCode::textsOf);
      default -> Stream.empty();
    };
  }
}
