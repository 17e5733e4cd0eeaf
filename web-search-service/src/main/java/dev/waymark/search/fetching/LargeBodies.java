package dev.waymark.search.fetching;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.waymark.common.failure.UnavailableException;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.concurrent.Semaphore;

/// Keeps all but a few large bodies off the heap. One waits on disk until it has arrived, and then
/// for its turn, so neither a slow server nor a long queue runs into the time limit of a request.
final class LargeBodies {
  /// Few pages have more.
  static final int SMALL_BYTES = 1 << 20;

  private static final int PART_BYTES = 64 << 10;

  private final Semaphore turn = new Semaphore(1, true);

  /// Gives a reply its body. It holds the turn until it is closed.
  ///
  /// @param start what has been read of the body so far
  Reply complete(Reply reply, byte[] start, InputStream rest, int limit) throws IOException {
    try {
      return spool(reply, start, rest, limit);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (IOException e) {
      throw new UnavailableException("A large page could not be kept on disk", e);
    }
  }

  /// What fails with the server is unchecked, to tell it from what fails with the disk.
  private static int read(InputStream body, byte[] part, long most) {
    try {
      return body.readNBytes(part, 0, (int) Math.min(part.length, most));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Reply spool(Reply reply, byte[] start, InputStream rest, int limit) throws IOException {
    try (var file =
        FileChannel.open(Files.createTempFile("body", null), READ, WRITE, DELETE_ON_CLOSE)) {
      OutputStream target = Channels.newOutputStream(file);
      target.write(start);
      var part = new byte[PART_BYTES];
      for (int count; (count = read(rest, part, limit - file.position())) > 0; ) {
        target.write(part, 0, count);
      }
      boolean isCut = read(rest, part, 1) > 0;
      turn.acquireUninterruptibly();
      try {
        var body = new byte[(int) file.size()];
        new DataInputStream(Channels.newInputStream(file.position(0))).readFully(body);
        return new Reply(reply.url(), reply.status(), reply.headers(), body, isCut, turn::release);
      } catch (Throwable failure) {
        turn.release();
        throw failure;
      }
    }
  }
}
