package app.lote.cli;

import app.lote.model.Failure;
import app.lote.model.ImportJob;
import app.lote.model.ImportState;
import app.lote.model.ReadOptions;
import app.lote.model.Reason;
import app.lote.service.Caller;
import app.lote.service.Imports;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command
final class ResumeCommand extends Action {
    @Parameters(paramLabel = "ID", arity = "0..1", descriptionKey = "id")
    @Nullable
    Long id;

    @Mixin
    ReadingOptions reading;

    @Override
    void validate(Terminal terminal) {
        if (!reading.over(ReadOptions.AUTOMATIC).equals(ReadOptions.AUTOMATIC) && id == null) {
            throw Failure.of(Reason.INVALID, "cli.usage.missing", "ID");
        }
    }

    @Override
    int run(Context context, Terminal terminal) {
        Imports imports = context.lote().imports();
        Caller caller = terminal.caller(true);
        List<ImportJob> jobs = id == null ? imports.resumeInterrupted(caller) : List.of(resume(imports, id, caller));
        if (jobs.isEmpty()) {
            terminal.say("cli.nothing-to-resume");
        }
        return new Follower(context, terminal, json).follow(jobs);
    }

    /** One that has already succeeded is just reported, so that the command is safe to repeat. */
    private ImportJob resume(Imports imports, long number, Caller caller) {
        ImportJob job = imports.status(number);
        return job.state() == ImportState.SUCCEEDED
                ? job
                : imports.resume(number, reading.over(job.options().reading()), caller);
    }
}
