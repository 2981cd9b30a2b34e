package app.lote.cli.command.job;

import app.lote.model.job.JobStatus;
import app.lote.queue.Caller;
import app.lote.service.Lote;
import picocli.CommandLine.Command;

@Command
public final class ApplyCommand extends FollowingCommand {
    @Override
    JobStatus start(Lote lote, Caller caller) {
        return lote.submitter().apply(id, caller);
    }
}
