package app.lote.cli;

import app.lote.model.CatalogName;
import app.lote.model.ImportJob;
import app.lote.model.ImportOptions;
import app.lote.model.Pricing;
import app.lote.model.ReadOptions;
import app.lote.model.Saving;
import app.lote.service.Destinations;
import app.lote.service.Lote;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command
final class ImportCommand extends Action {
    @Parameters(paramLabel = "FILE", descriptionKey = "sheet-file")
    String file;

    @Option(names = "--catalog", paramLabel = "NAME", order = 1)
    String catalog = CatalogName.MAIN;

    @Mixin
    ReadingOptions reading;

    @Mixin
    PriceOptions prices;

    @Option(names = "--batch-size", paramLabel = "N", order = 40)
    int batchSize = Saving.DEFAULT.batchSize();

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
    void validate(Terminal terminal) {
        prices.validate();
        ImportOptions options = options(terminal);
        options.policy().requireRoomFor(Duration.ofSeconds(delay));
        Destinations.require(options.callbacks(), null);
    }

    @Override
    int run(Context context, Terminal terminal) {
        Lote lote = context.lote();
        ImportOptions options = options(terminal).with(prices.pricing(lote.sources(), null));
        ImportJob job = lote.submissions()
                .file(terminal.path(file), options, Duration.ofSeconds(delay), terminal.caller(!noWait));
        if (!noWait) {
            return new Follower(context, terminal, json).follow(List.of(job));
        }
        new Summary(lote, terminal, json).line(job);
        terminal.say("cli.left-queued", Long.toString(job.id()));
        return Exit.DONE;
    }

    private ImportOptions options(Terminal terminal) {
        return new ImportOptions(
                catalog,
                reading.over(ReadOptions.AUTOMATIC),
                Pricing.SHEET,
                new Saving(batchSize, dryRun, maxChange),
                queue.policy(),
                queue.callbacks(terminal));
    }
}
