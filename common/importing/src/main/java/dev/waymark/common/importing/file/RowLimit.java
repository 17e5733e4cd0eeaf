package dev.waymark.common.importing.file;

import java.io.InterruptedIOException;
import java.util.concurrent.Semaphore;

/// How long one import's rows may be.
///
/// A row takes about ten times its length on the heap on its way to being stored. So an import that
/// meets one of more than the usual length waits until no other in the process has, and keeps that
/// turn until it is closed.
public final class RowLimit implements AutoCloseable {
  public static final int USUAL_CHARACTERS = 1_000_000;

  /// It never takes the turn, so any number may share it.
  static final RowLimit USUAL = new RowLimit(USUAL_CHARACTERS);

  private static final Semaphore TURN = new Semaphore(1, true);

  private final int characters;
  private boolean hasTurn;

  public RowLimit(int characters) {
    this.characters = characters;
  }

  int characters() {
    return characters;
  }

  /// Returns once the row that begins on `line` may take up this many characters.
  void admit(int length, long line) throws InterruptedIOException {
    if (length > characters) {
      throw new RejectedFileException(
          line,
          "the row is longer than %d characters; look for a quote that is never closed"
              .formatted(characters));
    }
    if (length > USUAL_CHARACTERS && !hasTurn) {
      try {
        TURN.acquire();
      } catch (InterruptedException _) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("Stopped while another import had long rows");
      }
      hasTurn = true;
    }
  }

  @Override
  public void close() {
    if (hasTurn) {
      hasTurn = false;
      TURN.release();
    }
  }
}
