package dev.waymark.common.objectstore;

import java.util.Optional;

/// Objects that never change once they are stored. Every method blocks, and throws
/// [UnavailableException] if the store does not do its part.
public interface ObjectStore extends AutoCloseable {
  /// Durable on return, and never seen in part. A key is used for one content only.
  ///
  /// @param mediaType for a CDN that reads the store by itself
  void put(ObjectKey key, byte[] content, String mediaType);

  Optional<byte[]> read(ObjectKey key);

  /// Deletes every object under the key, of which there need be none.
  void deleteFolder(ObjectKey folder);

  @Override
  default void close() {}
}
