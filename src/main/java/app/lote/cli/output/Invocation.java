package app.lote.cli.output;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a command needs from the process that it was typed in, so that another can run it.
 *
 * @param live whether a person watches, so that progress can be redrawn in place
 * @param requestKey stays the same when the command is run again after the process that was running it has left
 * @param secret from standard input, if the command asks for one
 */
public record Invocation(
        List<String> arguments,
        String directory,
        Map<String, String> environment,
        String languageTag,
        String charset,
        boolean live,
        String requestKey,
        @Nullable String secret) {

    public static final String DATA_OPTION = "--data-dir";
    public static final String SECRET_OPTION = "--secret-stdin";

    /** Leaves the environment and the secret out. */
    @Override
    public String toString() {
        return requestKey;
    }
}
