package app.lote.cli.command.job;

import app.lote.cli.ExitStatus;
import app.lote.cli.command.CommandContext;
import app.lote.cli.command.JobFollower;
import app.lote.cli.command.LoteCommand;
import app.lote.cli.command.option.PriceOptions;
import app.lote.cli.command.option.QueueOptions;
import app.lote.cli.command.option.ReadingOptions;
import app.lote.cli.output.StatusPrinter;
import app.lote.cli.output.Terminal;
import app.lote.model.catalog.CatalogName;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.source.Pricing;
import app.lote.service.Lote;
import app.lote.service.callback.Destinations;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command
public final class ImportCommand extends LoteCommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "sheet-file")
    String file;

    @Option(names = "--catalog", paramLabel = "NAME", order = 1)
    String catalog = CatalogName.MAIN;

    @Mixin
    ReadingOptions reading;

    @Mixin
    PriceOptions prices;

    @Option(names = "--batch-size", paramLabel = "N", order = 40)
    int batchSize = SaveOptions.DEFAULT.batchSize();

    @Option(names = "--dry-run", order = 41)
    boolean dryRun;

    @Option(names = "--max-change", paramLabel = "PERCENT", order = 42)
    @Nullable
    BigDecimal maxChange;

    @Option(names = "--no-wait", order = 50)
    boolean noWait;

    @Option(names = "--delay", paramLabel = "SECONDS", order = 51)
    int delay;

    @Mixin
    QueueOptions queue;

    @Override
    public void validate(Terminal terminal) {
        prices.validate();
        ImportOptions options = options(terminal);
        options.policy().requireRoomFor(Duration.ofSeconds(delay));
        Destinations.require(options.callbacks(), null);
    }

    @Override
    public int run(CommandContext context, Terminal terminal) {
        Lote lote = context.lote();
        ImportOptions options = options(terminal).with(prices.pricing(lote.sources(), null));
        JobStatus job = lote.submissions()
                .file(terminal.path(file), options, Duration.ofSeconds(delay), terminal.caller(!noWait));
        if (!noWait) {
            return new JobFollower(context, terminal, json).follow(List.of(job));
        }
        new StatusPrinter(lote, terminal, json).line(job);
        terminal.say("cli.left-queued", Long.toString(job.id()));
        return ExitStatus.DONE;
    }

    private ImportOptions options(Terminal terminal) {
        return new ImportOptions(
                catalog,
                reading.over(ReadOptions.AUTOMATIC),
                Pricing.SHEET,
                new SaveOptions(batchSize, dryRun, maxChange),
                queue.policy(),
                queue.callbacks(terminal));
    }
}
