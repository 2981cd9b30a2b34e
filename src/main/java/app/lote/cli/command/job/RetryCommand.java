package app.lote.cli.command.job;

import app.lote.model.job.JobStatus;
import app.lote.queue.Caller;
import app.lote.service.Lote;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command
public final class RetryCommand extends FollowingCommand {
    @Option(names = "--accept-changes", order = 1)
    boolean acceptChanges;

    @Override
    JobStatus start(Lote lote, Caller caller) {
        return lote.submissions().retry(id, acceptChanges, caller);
    }
}
