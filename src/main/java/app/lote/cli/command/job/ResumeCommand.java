package app.lote.cli.command.job;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobFollower;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.command.option.ReadingOptions;
import app.lote.cli.output.Terminal;
import app.lote.model.importing.ListSource;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.ReadOptions;
import app.lote.queue.Caller;
import app.lote.service.job.Jobs;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command
public final class ResumeCommand extends LoteCommand {
    @Parameters(paramLabel = "ID", arity = "0..1", descriptionKey = "id")
    @Nullable
    Long id;

    @Mixin
    ReadingOptions reading;

    @Override
    public void validate(Terminal terminal) {
        boolean answers = !reading.over(ReadOptions.AUTOMATIC).equals(ReadOptions.AUTOMATIC)
                || !reading.answers().equals(ListSource.Answers.NONE);
        if (answers && id == null) {
            throw Failure.of(Reason.INVALID, "cli.usage.missing", "ID");
        }
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Jobs jobs = context.lote().jobs();
        Caller caller = terminal.caller(true);
        List<JobStatus> resumed = id == null ? jobs.resumeInterrupted(caller) : List.of(resume(jobs, id, caller));
        if (resumed.isEmpty()) {
            terminal.say("cli.nothing-to-resume");
        }
        return new JobFollower(context, terminal, json).follow(resumed);
    }

    /** One that has already succeeded is just reported, so that the command is safe to repeat. */
    private JobStatus resume(Jobs jobs, long number, Caller caller) {
        JobStatus job = jobs.status(number);
        if (job.state() == JobState.SUCCEEDED) {
            return job;
        }
        reading.validate(job.supplier() != null);
        return job.isImport()
                ? jobs.resume(number, reading.over(job.options().reading()), reading.answers(), caller)
                : jobs.resume(number, caller);
    }
}
