package app.lote.cli.command;

import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Invocation;
import app.lote.cli.output.StatusPrinter;
import app.lote.cli.output.Terminal;
import app.lote.model.job.JobStatus;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command, with the options that all of them have. Their help texts are in the bundle {@code help}. */
public abstract class LoteCommand {
    @Option(names = "--json", order = 97)
    public boolean json;

    /** Read before any command is; it stands here to be accepted and explained. */
    @Option(names = Invocation.DATA_OPTION, paramLabel = "DIR", order = 98)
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

    /** Waits for the job, and returns the exit status of its outcome. */
    protected final int follow(JobStatus job, CommandContext context, Terminal terminal) {
        return new JobFollower(context, terminal, json).follow(List.of(job));
    }

    /** For {@code --no-wait}. */
    protected final int leaveQueued(JobStatus job, CommandContext context, Terminal terminal) {
        new StatusPrinter(context.lote(), terminal, json).line(job);
        terminal.say("cli.left-queued", Long.toString(job.id()));
        return ExitStatus.DONE;
    }
}
