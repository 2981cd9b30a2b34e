package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobFollower;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.job.JobStatus;
import app.lote.model.supplier.Supplier;
import app.lote.queue.Caller;
import app.lote.service.Lote;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;

@Command
public final class RefreshCommand extends SupplierCommand {
    @Override
    public int run(CommandContext context, Terminal terminal) {
        Lote lote = context.lote();
        Supplier supplier = supplier(context);
        Caller caller = terminal.caller(true);
        JobFollower follower = new JobFollower(context, terminal, json);
        List<JobStatus> lists = new ArrayList<>(lote.links().refresh(supplier, caller));
        int status = follower.follow(lists);
        if (status != ExitStatus.INTERRUPTED) {
            List<JobStatus> attachments = lote.links().attendAttachments(supplier, lists, caller);
            lists.addAll(attachments);
            status = JobFollower.worse(status, follower.follow(attachments));
        }
        if (status == ExitStatus.INTERRUPTED) {
            return status;
        }
        List<JobStatus> publishes = lists.stream()
                .flatMap(list -> lote.links().publishOf(list.id()).stream())
                .map(publish -> lote.jobs().attend(publish.id(), caller))
                .toList();
        status = JobFollower.worse(status, follower.follow(publishes));
        lote.links().warnings().stream()
                .filter(warning -> warning.supplier().id() == supplier.id())
                .forEach(warning -> terminal.say(warning.message()));
        return status;
    }
}
