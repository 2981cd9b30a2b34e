package app.lote.cli.command.system;

import static java.util.Objects.requireNonNull;

import app.lote.cli.command.CommandContext;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.command.option.PriceOptions;
import app.lote.cli.command.option.QueueOptions;
import app.lote.cli.output.ExitStatus;
import app.lote.cli.output.StatusPrinter;
import app.lote.cli.output.Terminal;
import app.lote.model.importing.ImportOptions;
import app.lote.model.job.JobStatus;
import app.lote.model.settings.Settings;
import app.lote.model.source.Pricing;
import app.lote.service.ApiToken;
import app.lote.service.Lote;
import app.lote.service.callback.Destinations;
import app.lote.service.settings.Arrivals;
import app.lote.support.Failure;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What its options leave out comes from the settings. */
@Command
public final class ServeCommand extends LoteCommand {
    @Option(names = "--watch", paramLabel = "DIR", order = 1)
    @Nullable
    String watch;

    @Option(names = "--port", paramLabel = "N", order = 2)
    @Nullable
    Integer port;

    @Option(names = "--catalog", paramLabel = "NAME", order = 3)
    @Nullable
    String catalog;

    @Option(names = "--max-change", paramLabel = "PERCENT", order = 4)
    @Nullable
    BigDecimal maxChange;

    @Mixin
    PriceOptions prices;

    @Mixin
    QueueOptions queue;

    @Override
    public void validate(Terminal terminal) {
        prices.validate();
        queue.policy();
        Destinations.require(
                queue.callbacks(terminal),
                over(Settings.Automation.OFF, terminal).folder());
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Lote lote = context.lote();
        Settings settings = lote.preferences().get();
        Settings.Automation automation = over(settings.automation(), terminal);
        Destinations.require(queue.callbacks(terminal).orElse(settings.callbacks()), automation.folder());
        Supplier<ImportOptions> options = () -> ImportOptions.into(automation.catalog())
                .with(prices.pricing(lote.sources(), automation.source()))
                .with(Settings.Automation.saving(automation.maxChange()))
                .with(queue.policy())
                .with(queue.callbacks(terminal));
        Pricing pricing = options.get().pricing();

        lote.jobs().resumeUnattended();
        context.serve().accept(new Arrivals(Arrivals.folderOf(automation), automation.port(), options, terminal::say));
        terminal.say("cli.serve.ready", lote.dataFolder());
        if (automation.folder() != null) {
            terminal.say("cli.serve.watching", automation.folder(), automation.catalog(), pricing.label());
        }
        if (automation.port() != null) {
            boolean ownToken =
                    ApiToken.givenIn(terminal.invocation().environment()).isEmpty();
            terminal.say(
                    "cli.serve.listening",
                    automation.port().toString(),
                    ownToken ? lote.apiToken().file() : "$" + ApiToken.VARIABLE);
        }
        printJobsAsTheyStop(lote, terminal);
        return ExitStatus.DONE;
    }

    /** Returns when the command is told to stop. */
    private void printJobsAsTheyStop(Lote lote, Terminal terminal) {
        StatusPrinter summary = new StatusPrinter(lote, terminal, json);
        Instant told = lote.clock().instant();
        for (long read = -1; terminal.stop().isEmpty(); lote.changes().await(read, Duration.ofMillis(200))) {
            if (read == lote.changes().version()) {
                continue;
            }
            read = lote.changes().version();
            try {
                for (JobStatus job : lote.jobs().stoppedAfter(told)) {
                    told = Collections.max(
                            List.of(told, requireNonNull(job.schedule().stopped())));
                    summary.line(job);
                    if (job.error() != null) {
                        terminal.say(job.error());
                    }
                }
                terminal.flush();
            } catch (Failure e) {
                terminal.say(e.message());
            }
        }
    }

    private Settings.Automation over(Settings.Automation saved, Terminal terminal) {
        return new Settings.Automation(
                watch != null ? terminal.path(watch).normalize().toString() : saved.folder(),
                catalog != null ? catalog : saved.catalog(),
                saved.source(),
                port != null ? port : saved.port(),
                true,
                maxChange != null ? maxChange : saved.maxChange());
    }
}
