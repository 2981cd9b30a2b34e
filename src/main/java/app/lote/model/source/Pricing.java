package app.lote.model.source;

import app.lote.model.sheet.PriceUse;
import app.lote.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * Where an import's prices come from.
 *
 * @param source null for the sheet's own prices, and for the demo, whose service has a new address in every run
 * @param pace what this import changes about the source's own pace
 * @param keepSheetPrice whether the sheet's price is saved for a SKU that the source does not know
 */
public record Pricing(@Nullable PriceSource source, Pace pace, boolean keepSheetPrice, boolean demo) {
    public static final Pricing SHEET = new Pricing(null, Pace.OF_SOURCE, false, false);
    public static final Pricing DEMO = new Pricing(null, Pace.OF_SOURCE, false, true);

    public record Pace(
            @Nullable Integer lookups,
            @Nullable Double rate,
            @Nullable Integer timeoutSeconds) {
        public static final Pace OF_SOURCE = new Pace(null, null, null);

        public PriceSource applyTo(PriceSource source) {
            return new PriceSource(
                    source.name(),
                    source.url(),
                    source.request(),
                    source.auth(),
                    source.reply(),
                    applyTo(source.load()));
        }

        public PriceSource.Load applyTo(PriceSource.Load load) {
            return new PriceSource.Load(
                    lookups != null ? lookups : load.lookups(),
                    rate != null ? rate : load.rate(),
                    timeoutSeconds != null ? timeoutSeconds : load.timeoutSeconds());
        }
    }

    public static Pricing from(PriceSource source, boolean keepSheetPrice) {
        return new Pricing(source, Pace.OF_SOURCE, keepSheetPrice, false);
    }

    public PriceUse use() {
        if (source == null && !demo) {
            return PriceUse.SHEET;
        }
        return keepSheetPrice ? PriceUse.FALLBACK : PriceUse.IGNORED;
    }

    public Message label() {
        if (source != null) {
            return Message.of("core.text", source.label());
        }
        return Message.of(demo ? "core.prices.demo" : "core.prices.sheet");
    }
}
