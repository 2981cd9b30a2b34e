package app.lote.cli.command.option;

import app.lote.cli.output.Terminal;
import app.lote.model.job.Callbacks;
import app.lote.model.job.RetryPolicy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How long an import keeps trying, and who hears of its result. */
public final class QueueOptions {
    @Option(names = "--retries", paramLabel = "N", order = 52)
    int retries = RetryPolicy.DEFAULT.retries();

    @Option(names = "--lifetime", paramLabel = "SECONDS", order = 53)
    int lifetime = RetryPolicy.DEFAULT.lifetimeSeconds();

    @Option(names = "--on-success", paramLabel = "DEST", order = 54)
    @Nullable
    String onSuccess;

    @Option(names = "--on-failure", paramLabel = "DEST", order = 55)
    @Nullable
    String onFailure;

    public RetryPolicy policy() {
        return new RetryPolicy(retries, lifetime);
    }

    public Callbacks callbacks(Terminal terminal) {
        return new Callbacks(destination(onSuccess, terminal), destination(onFailure, terminal));
    }

    public static @Nullable String destination(@Nullable String typed, Terminal terminal) {
        if (typed == null || typed.isEmpty()) {
            return null;
        }
        return Callbacks.isWebhook(typed)
                ? typed
                : terminal.path(typed).normalize().toString();
    }
}
