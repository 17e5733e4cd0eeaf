package dev.waymark.common.cache;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/// What a [TieredCache] holds copies of.
///
/// @param name that of the [Outbox] which tells of its changes
/// @param loader reads PostgreSQL, and leaves out the keys that have no value
/// @param patience how long a caller waits for that
/// @param encoder gives a value's form in Redis, whose version `format` names
/// @param weigher estimates the bytes that a value takes on the heap
public record Source<V>(
    String name,
    Function<Set<String>, Map<String, V>> loader,
    Duration patience,
    String format,
    Function<V, byte[]> encoder,
    Function<ByteBuffer, V> decoder,
    ToIntFunction<V> weigher) {}
