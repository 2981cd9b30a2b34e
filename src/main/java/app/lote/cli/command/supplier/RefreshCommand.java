package app.lote.cli.command.supplier;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobFollower;
import app.lote.cli.command.RateFollower;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.job.JobStatus;
import app.lote.model.rate.FollowedRate;
import app.lote.model.supplier.Supplier;
import app.lote.service.Lote;
import app.lote.text.Message;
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
        Lote lote = context.lote();
        Supplier supplier = supplier(context);
        int status = new RateFollower(context, terminal, json).follow(supplier, acceptRate);
        if (status == ExitStatus.INTERRUPTED) {
            return status;
        }
        if (supplier.isActive()
                && supplier.fetched().isEmpty()
                && !supplier.rules().formula().followed().isEmpty()) {
            return reportRates(supplier(context), lote, terminal, status);
        }
        List<JobStatus> lists = lote.links().refresh(supplier, terminal.caller(true));
        return JobFollower.worse(status, new JobFollower(context, terminal, json).followWithPublishes(lists));
    }

    /** With no list to get, the rates are all that was asked for, so a bank that gave none is a failure. */
    private static int reportRates(Supplier supplier, Lote lote, Terminal terminal, int status) {
        boolean failed = lote.rates().warnings().stream()
                .anyMatch(warning -> warning.supplier().id() == supplier.id());
        for (FollowedRate rate : supplier.rules().formula().followed()) {
            Optional<Message> fault = lote.rates().banks().faultOf(rate.rule().bank(), rate.currency());
            terminal.say("rate.in-force", rate.inWords());
            fault.ifPresent(terminal::say);
            failed |= fault.isPresent();
        }
        return failed ? ExitStatus.FAILED : status;
    }
}
