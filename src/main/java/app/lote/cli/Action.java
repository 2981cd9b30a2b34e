package app.lote.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command, with the options that all of them have. Their help texts are in the bundle {@code help}. */
abstract class Action {
    @Option(names = "--json", order = 97)
    boolean json;

    /** Read before any command is; it stands here to be accepted and explained. */
    @Option(names = Cli.DATA_OPTION, paramLabel = "DIR", order = 98)
    @Nullable
    String dataFolder;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 99)
    boolean help;

    /** Checks the options before any data is touched. A failure here is wrong usage. */
    void validate(Terminal terminal) {}

    boolean needsDatabase() {
        return true;
    }

    /** Returns the exit status. */
    abstract int run(Context context, Terminal terminal) throws IOException;
}
