package dev.waymark.e2e.support;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.api.parallel.ResourceLock;

/// Marks tests on the [OutagePlatform]. They mostly sit out time-outs, so they run beside those on
/// the [SharedPlatform], one at a time.
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(OutagePlatform.class)
@Execution(ExecutionMode.CONCURRENT)
@ResourceLock(Outages.THREAD)
public @interface Outages {
  /// The lock for which these classes queue, and behind them those that [MostlyWaits] marks.
  String THREAD = "the second thread";
}
