package app.lote.cli.command.option;

import static java.util.Objects.requireNonNullElse;

import app.lote.cli.output.Terminal;
import app.lote.model.run.Callbacks;
import app.lote.model.run.RetryPolicy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How long a job keeps trying, and who hears of its result. */
public final class QueueOptions {
    @Option(names = "--retries", paramLabel = "N", order = 52)
    @Nullable
    Integer retries;

    @Option(names = "--lifetime", paramLabel = "SECONDS", order = 53)
    @Nullable
    Integer lifetime;

    @Option(names = "--on-success", paramLabel = "DEST", order = 54)
    @Nullable
    String onSuccess;

    @Option(names = "--on-failure", paramLabel = "DEST", order = 55)
    @Nullable
    String onFailure;

    public RetryPolicy policy() {
        return over(RetryPolicy.DEFAULT);
    }

    RetryPolicy over(RetryPolicy base) {
        return new RetryPolicy(
                requireNonNullElse(retries, base.retries()), requireNonNullElse(lifetime, base.lifetimeSeconds()));
    }

    public Callbacks callbacks(Terminal terminal) {
        return over(Callbacks.NONE, terminal);
    }

    /** Empty text takes a destination away. */
    Callbacks over(Callbacks base, Terminal terminal) {
        return over(base, onSuccess, onFailure, terminal);
    }

    /** The same for destinations that were typed for another command. */
    public static Callbacks over(
            Callbacks base, @Nullable String onSuccess, @Nullable String onFailure, Terminal terminal) {
        return new Callbacks(
                onSuccess == null ? base.onSuccess() : destination(onSuccess, terminal),
                onFailure == null ? base.onFailure() : destination(onFailure, terminal));
    }

    private static @Nullable String destination(String typed, Terminal terminal) {
        if (typed.isEmpty()) {
            return null;
        }
        return Callbacks.isWebhook(typed)
                ? typed
                : terminal.path(typed).normalize().toString();
    }
}
