package dev.waymark.common.objectstore;

import java.nio.file.Path;
import java.util.Optional;

/// Objects that never change once they are stored. Every method blocks, and throws
/// [UnavailableException] if the store does not do its part.
public interface ObjectStore extends AutoCloseable {
  /// Durable on return, and never seen in part. A key is used for one content only.
  ///
  /// @param mediaType for a CDN that reads the store by itself
  void put(ObjectKey key, byte[] content, String mediaType);

  /// The same for content that need not fit in memory.
  void put(ObjectKey key, Path content, String mediaType);

  Optional<byte[]> read(ObjectKey key);

  /// A part of an object, of at least one byte. It is shorter if the object has been cut short.
  Optional<byte[]> read(ObjectKey key, long offset, int length);

  /// A file on this machine with an object's content, which is not to be changed. It does not exist
  /// if the object does not. [CheckedFiles] also checks it.
  ///
  /// @param copy where to keep it if the store is elsewhere. It is fetched only if it is not there,
  ///   and is the caller's to delete.
  Path localFile(ObjectKey key, Path copy);

  /// Deletes an object, which need not exist.
  void delete(ObjectKey key);

  /// Deletes every object under the key, of which there need be none.
  void deleteFolder(ObjectKey folder);

  @Override
  default void close() {}
}
