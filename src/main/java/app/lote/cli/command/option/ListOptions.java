package app.lote.cli.command.option;

import static java.util.Objects.requireNonNullElse;

import app.lote.cli.output.Terminal;
import app.lote.model.catalog.CatalogName;
import app.lote.model.catalog.Field;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.spec.RetryPolicy;
import app.lote.service.Sources;
import app.lote.service.callback.Destinations;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that an import and a saved supplier share. Each that is left out keeps the value that it is laid over. */
public final class ListOptions {
    private static final Pattern SUPPLIER_FIELD = Pattern.compile("(?is)\\s*(cost|tax)\\s*=(.*)");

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

    private @Nullable String taxColumn;

    /** Call it first. In a supplier's list, the field {@code cost} is read where a price would be. */
    public void validate(Terminal terminal, boolean ofSupplier) {
        for (String pair : List.copyOf(reading.map)) {
            Matcher field = SUPPLIER_FIELD.matcher(pair);
            if (!field.matches()) {
                continue;
            }
            if (!ofSupplier) {
                throw Failure.of(Reason.INVALID, "supplier.field-needs-supplier", field.group(1));
            }
            reading.map.remove(pair);
            if (field.group(1).equalsIgnoreCase("tax")) {
                taxColumn = field.group(2);
            } else {
                reading.map.add(0, Field.PRICE.key() + "=" + field.group(2));
            }
        }
        prices.validate();
        Destinations.require(
                withoutPrices(ImportOptions.into(CatalogName.MAIN), terminal).callbacks(), null);
    }

    public ImportOptions over(ImportOptions base, Sources sources, Terminal terminal) {
        return withoutPrices(base, terminal).with(prices.over(base.pricing(), sources));
    }

    /** Null unless it was given, and empty for none. */
    public @Nullable String taxColumn() {
        return taxColumn;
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
