package dev.waymark.common.objectstore;

import java.util.regex.Pattern;

/// Names an object, or a folder of them, by steps that mean the same in every store.
public record ObjectKey(String path) {
  private static final Pattern STEPS = Pattern.compile("\\w[\\w.-]*+(?:/\\w[\\w.-]*+)*+");

  public ObjectKey {
    if (!STEPS.matcher(path).matches()) {
      throw new IllegalArgumentException("Not an object's key: " + path);
    }
  }

  public ObjectKey resolve(Object step) {
    return new ObjectKey(path + "/" + step);
  }
}
