package app.lote.cli.command.option;

import app.lote.model.source.Pricing;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How hard to press a price service. */
public final class PaceOptions {
    @Option(names = "--lookups", paramLabel = "N", order = 30)
    @Nullable
    Integer lookups;

    @Option(names = "--rate", paramLabel = "N", order = 31)
    @Nullable
    Double rate;

    @Option(names = "--timeout", paramLabel = "SECONDS", order = 32)
    @Nullable
    Integer timeout;

    public Pricing.Pace pace() {
        return new Pricing.Pace(lookups, rate, timeout);
    }

    Pricing.Pace over(Pricing.Pace base) {
        return new Pricing.Pace(
                lookups != null ? lookups : base.lookups(),
                rate != null ? rate : base.rate(),
                timeout != null ? timeout : base.timeoutSeconds());
    }
}
