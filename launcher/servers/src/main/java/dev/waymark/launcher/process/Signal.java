package dev.waymark.launcher.process;

import java.io.IOException;
import java.util.List;

/// The POSIX signals that ask a program to stop.
public enum Signal {
  INT,
  TERM;

  void sendTo(ProcessHandle process) throws IOException, InterruptedException {
    switch (this) {
      case TERM -> process.destroy();
      case INT -> Commands.succeeds(List.of("/bin/sh", "-c", "kill -s INT " + process.pid()));
    }
  }
}
