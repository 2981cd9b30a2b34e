package app.lote.cli.command.option;

import static java.util.Objects.requireNonNullElse;

import app.lote.cli.output.Terminal;
import app.lote.model.catalog.CatalogName;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.model.run.RetryPolicy;
import app.lote.service.callback.Destinations;
import app.lote.service.settings.Sources;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that an import and a saved supplier share. Each that is left out keeps the value that it is laid over. */
public final class ListOptions {

    @Option(names = "--catalog", paramLabel = "NAME", order = 1)
    @Nullable
    String catalog;

    @Mixin
    ReadingOptions reading;

    @Mixin
    PriceOptions prices;

    @Option(names = "--batch-size", paramLabel = "N", order = 40)
    @Nullable
    Integer batchSize;

    @Mixin
    QueueOptions queue;

    /** Call it first. */
    public void validate(Terminal terminal, boolean ofSupplier) {
        reading.validate(ofSupplier);
        prices.validate();
        Destinations.require(
                withoutPrices(ImportOptions.into(CatalogName.MAIN), terminal).callbacks(), null);
    }

    public ImportOptions over(ImportOptions base, Sources sources, Terminal terminal) {
        return withoutPrices(base, terminal).with(prices.over(base.pricing(), sources));
    }

    public ReadingOptions reading() {
        return reading;
    }

    public RetryPolicy policy() {
        return queue.policy();
    }

    private ImportOptions withoutPrices(ImportOptions base, Terminal terminal) {
        return new ImportOptions(
                requireNonNullElse(catalog, base.catalog()),
                reading.over(base.reading()),
                base.pricing(),
                new SaveOptions(
                        requireNonNullElse(batchSize, base.saving().batchSize()),
                        false,
                        base.saving().maxChange()),
                queue.over(base.policy()),
                queue.over(base.callbacks(), terminal));
    }
}
