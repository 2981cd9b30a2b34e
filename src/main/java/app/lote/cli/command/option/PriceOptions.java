package app.lote.cli.command.option;

import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.service.settings.Sources;
import app.lote.support.Failure;
import app.lote.support.Reason;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where prices come from. */
public final class PriceOptions {
    @Option(names = "--price-url", paramLabel = "TEMPLATE", order = 20)
    @Nullable
    String url;

    @Option(names = "--source", paramLabel = "NAME", order = 21)
    @Nullable
    String source;

    @Option(names = "--keep-sheet-price", order = 22)
    boolean keepSheetPrice;

    @Mixin
    PaceOptions pace;

    public void validate() {
        if (url != null && source != null) {
            throw Failure.of(Reason.INVALID, "cli.usage.either", "--price-url", "--source");
        }
        Sources.checkPace(pace.pace(), 1);
    }

    /** The name of a saved source applies if the command line has none. */
    public Pricing pricing(Sources sources, @Nullable String otherwise) {
        String saved = source != null ? source : otherwise;
        PriceSource chosen = url != null ? PriceSource.ofUrl(url) : saved != null ? sources.get(saved) : null;
        if (chosen == null) {
            return Pricing.SHEET;
        }
        sources.check(chosen);
        return new Pricing(chosen, pace.pace(), keepSheetPrice, false);
    }

    /** What is given here, and the rest from {@code base}. An empty {@code --source} goes back to the sheet's prices. */
    Pricing over(Pricing base, Sources sources) {
        if (url != null || source != null) {
            return "".equals(source) ? Pricing.SHEET : pricing(sources, null);
        }
        return base.source() == null
                ? base
                : new Pricing(base.source(), pace.over(base.pace()), keepSheetPrice || base.keepSheetPrice(), false);
    }
}
