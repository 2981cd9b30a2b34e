package app.lote.cli.command.job;

import app.lote.model.job.JobStatus;
import app.lote.model.job.spec.ImportSpec;
import app.lote.queue.Caller;
import app.lote.service.Lote;
import java.util.LinkedHashSet;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command
public final class RetryCommand extends FollowingCommand {
    @Option(names = "--accept-changes", order = 1)
    boolean acceptChanges;

    @Option(names = "--sku", paramLabel = "CODE", descriptionKey = "only-sku", order = 2)
    Set<String> skus = new LinkedHashSet<>();

    @Override
    JobStatus start(Lote lote, Caller caller) {
        return lote.submitter().retry(id, new ImportSpec.Retry(acceptChanges, skus), caller);
    }
}
