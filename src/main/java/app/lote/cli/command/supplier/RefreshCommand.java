package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobFollower;
import app.lote.cli.command.RateFollower;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.job.JobStatus;
import app.lote.model.rate.FollowedRate;
import app.lote.model.supplier.Supplier;
import app.lote.queue.Caller;
import app.lote.service.Lote;
import app.lote.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command
public final class RefreshCommand extends SupplierCommand {
    @Option(names = "--accept-rate")
    boolean acceptRate;

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Supplier supplier = supplier(context);
        int rates = new RateFollower(context, terminal, json).follow(supplier, acceptRate);
        if (rates == ExitStatus.INTERRUPTED) {
            return rates;
        }
        boolean onlyRates = supplier.isActive()
                && supplier.fetched().isEmpty()
                && !supplier.rules().formula().followed().isEmpty();
        return JobFollower.worse(
                rates,
                onlyRates
                        ? reportRates(supplier(context), context.lote(), terminal)
                        : fetchLists(supplier, context, terminal));
    }

    private int fetchLists(Supplier supplier, CommandContext context, Terminal terminal) {
        Lote lote = context.lote();
        Caller caller = terminal.caller(true);
        JobFollower follower = new JobFollower(context, terminal, json);
        List<JobStatus> lists = new ArrayList<>(lote.lists().refresh(supplier, caller));
        int status = follower.follow(lists);
        if (status != ExitStatus.INTERRUPTED) {
            List<JobStatus> attachments = lote.lists().attendAttachments(supplier, lists, caller);
            lists.addAll(attachments);
            status = JobFollower.worse(status, follower.follow(attachments));
        }
        if (status == ExitStatus.INTERRUPTED) {
            return status;
        }
        status = JobFollower.worse(status, follower.followPublishesOf(lists));
        lote.lists().warnings().all().stream()
                .filter(warning -> warning.supplier().id() == supplier.id())
                .forEach(warning -> terminal.say(warning.message()));
        return status;
    }

    /** With no list to get, the rates are all that was asked for, so a bank that gave none is a failure. */
    private static int reportRates(Supplier supplier, Lote lote, Terminal terminal) {
        boolean failed = lote.rates().warnings().stream()
                .anyMatch(warning -> warning.supplier().id() == supplier.id());
        for (FollowedRate rate : supplier.rules().formula().followed()) {
            Optional<Message> fault = lote.rates().banks().faultOf(rate.rule().bank(), rate.currency());
            terminal.say("rate.in-force", rate.inWords());
            fault.ifPresent(terminal::say);
            failed |= fault.isPresent();
        }
        return failed ? ExitStatus.FAILED : ExitStatus.DONE;
    }
}
