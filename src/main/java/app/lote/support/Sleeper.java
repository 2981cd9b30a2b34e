package app.lote.support;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Lets time pass. Tests give one that moves their clock instead. */
@FunctionalInterface
public interface Sleeper {
    Sleeper REAL = time -> new CompletableFuture<>().completeOnTimeout(true, time.toMillis(), TimeUnit.MILLISECONDS);

    /** Completes once the time has passed, so that a caller can wait for that or for something else. */
    CompletableFuture<?> after(Duration time);
}
