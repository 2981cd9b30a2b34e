package app.lote.cli.command.option;

import static java.util.Objects.requireNonNullElse;

import app.lote.cli.output.Invocation;
import app.lote.cli.output.Terminal;
import app.lote.support.Failure;
import app.lote.support.Reason;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the secret of a shop, a price source or a server comes from. No option takes the secret itself: others could read that. */
public final class SecretOptions {
    @Option(names = "--secret-env", paramLabel = "VARIABLE", order = 40)
    @Nullable
    String variable;

    @Option(names = Invocation.SECRET_OPTION, order = 41)
    boolean fromInput;

    public void validate() {
        if (fromInput && variable != null) {
            throw Failure.of(Reason.INVALID, "cli.usage.either", "--secret-env", Invocation.SECRET_OPTION);
        }
    }

    public boolean isGiven() {
        return fromInput || variable != null;
    }

    public @Nullable String variable() {
        return variable;
    }

    /** Null unless it comes from standard input. */
    public @Nullable String typed(Terminal terminal) {
        return fromInput ? requireNonNullElse(terminal.invocation().secret(), "") : null;
    }
}
