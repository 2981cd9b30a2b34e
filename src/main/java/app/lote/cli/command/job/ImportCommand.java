package app.lote.cli.command.job;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobFollower;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.command.RateFollower;
import app.lote.cli.command.option.ListOptions;
import app.lote.cli.command.option.LoginOptions;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.Terminal;
import app.lote.model.catalog.CatalogName;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.JobStatus;
import app.lote.model.origin.LoginChoices;
import app.lote.model.run.Callbacks;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierChoice;
import app.lote.queue.Caller;
import app.lote.service.Lote;
import app.lote.service.job.Imports;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.math.BigDecimal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command
public final class ImportCommand extends LoteCommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "sheet-file")
    String file;

    @Mixin
    ListOptions list;

    @Mixin
    LoginOptions login;

    @Option(names = "--supplier", paramLabel = "NAME", order = 2)
    @Nullable
    String supplier;

    @Option(names = "--no-supplier", order = 3)
    boolean noSupplier;

    @Option(names = "--dry-run", order = 41)
    boolean dryRun;

    @Option(names = "--max-change", paramLabel = "PERCENT", order = 42)
    @Nullable
    BigDecimal maxChange;

    @Option(names = "--no-wait", order = 50)
    boolean noWait;

    @Option(names = "--delay", paramLabel = "SECONDS", order = 51)
    int delay;

    @Override
    public void validate(Terminal terminal) {
        if (supplier != null && noSupplier) {
            throw Failure.of(Reason.INVALID, "cli.usage.either", "--supplier", "--no-supplier");
        }
        list.validate(terminal, supplier != null);
        if (!login.choices(terminal).equals(LoginChoices.NONE) && !Imports.isServerLink(file)) {
            throw Failure.of(Reason.INVALID, "origin.server.only");
        }
        SaveOptions.requireLimit(maxChange);
        if (supplier == null) {
            list.policy().requireRoomFor(Duration.ofSeconds(delay));
        }
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Lote lote = context.lote();
        Supplier saved = supplier == null ? null : lote.suppliers().get(supplier);
        SupplierChoice choice = new SupplierChoice(
                saved, saved != null || noSupplier, list.reading().answers());
        ImportOptions given = list.over(
                saved == null
                        ? ImportOptions.into(CatalogName.MAIN)
                        : lote.suppliers().optionsOf(saved, Callbacks.NONE),
                lote.sources(),
                terminal);
        ImportOptions options = given.with(new SaveOptions(
                given.saving().batchSize(),
                dryRun,
                maxChange != null ? maxChange : given.saving().maxChange()));
        int rates = saved == null || dryRun || noWait
                ? ExitStatus.DONE
                : new RateFollower(context, json ? terminal.withoutResults() : terminal, false).follow(saved, false);
        if (rates == ExitStatus.INTERRUPTED) {
            return rates;
        }
        Duration wait = Duration.ofSeconds(delay);
        Caller caller = terminal.caller(!noWait);
        JobStatus job = Imports.isLink(file)
                ? lote.imports().link(file, login.choices(terminal), new Imports.Order(options, choice, wait), caller)
                : lote.imports().file(terminal.path(file), options, choice, wait, caller);
        return noWait ? leaveQueued(job, context, terminal) : JobFollower.worse(rates, follow(job, context, terminal));
    }
}
