package app.lote.cli.command.option;

import app.lote.cli.output.Terminal;
import app.lote.model.origin.LoginChoices;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How Lote logs in to a file server. */
public final class LoginOptions {
    @Mixin
    SecretOptions secret;

    @Option(names = "--trust", paramLabel = "FINGERPRINT", order = 42)
    @Nullable
    String trust;

    @Option(names = "--unencrypted", paramLabel = "on|off", arity = "0..1", fallbackValue = "on", order = 43)
    @Nullable
    String unencrypted;

    /** Refuses what does not fit. */
    public LoginChoices choices(Terminal terminal) {
        secret.validate();
        if (unencrypted != null && !unencrypted.matches("on|off")) {
            throw SupplierOptions.misfit(unencrypted, "--unencrypted on|off");
        }
        return new LoginChoices(
                secret.typed(terminal),
                secret.variable(),
                unencrypted == null ? null : unencrypted.equals("on"),
                trust);
    }
}
