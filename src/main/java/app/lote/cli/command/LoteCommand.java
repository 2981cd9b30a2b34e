package app.lote.cli.command;

import app.lote.cli.Cli;
import app.lote.cli.output.Terminal;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command, with the options that all of them have. Their help texts are in the bundle {@code help}. */
public abstract class LoteCommand {
    @Option(names = "--json", order = 97)
    public boolean json;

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
    public void validate(Terminal terminal) {}

    public boolean needsDatabase() {
        return true;
    }

    /** Returns the exit status. */
    public abstract int run(CommandContext context, Terminal terminal) throws IOException;
}
