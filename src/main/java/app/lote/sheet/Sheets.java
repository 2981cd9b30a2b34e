package app.lote.sheet;

import app.lote.model.Failure;
import app.lote.model.Field;
import app.lote.model.Layout;
import app.lote.model.Preview;
import app.lote.model.PriceUse;
import app.lote.model.ReadOptions;
import app.lote.model.Reason;
import app.lote.model.Survey;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongConsumer;

/**
 * Reads product sheets. A file that cannot be read is a {@link Failure}; a fault of the disk is an
 * {@link UncheckedIOException}.
 */
public final class Sheets {
    public static final long MAX_FILE_BYTES = Limit.FILE_BYTES.most();

    private Sheets() {}

    /**
     * Goes through the whole file once, to settle how it is read and to find what would stop an import midway.
     *
     * @param remembered gives the columns that the user chose before for exactly these headers
     * @param rowsSeen called often, also while no row is read; it may throw to stop the pass
     */
    public static Survey survey(
            Path file,
            ReadOptions options,
            PriceUse prices,
            Function<List<String>, Optional<Map<Field, Integer>>> remembered,
            LongConsumer rowsSeen) {
        Pulse pulse = new Pulse(rowsSeen);
        Opening opening = Opening.of(file, options, Long.MAX_VALUE, pulse);
        opening.requireSound();
        Draft draft = Draft.of(opening, options, prices, remembered);
        refuse(draft.doubts());
        DecimalVote vote = new DecimalVote(draft.layout(), options.decimal(), prices);
        try (Table table = Table.open(file, draft.layout(), pulse)) {
            for (RawRow row = table.next(); row != null; row = table.next()) {
                vote.add(row);
            }
            refuse(vote.doubts());
            return new Survey(vote.settled(), table.count());
        }
    }

    public static RowReader open(Path file, Layout layout, PriceUse prices) {
        return new RowReader(file, layout, prices);
    }

    /** Reads only the start of the file, and gives its doubts instead of refusing it for them. */
    public static Preview preview(
            Path file,
            ReadOptions options,
            PriceUse prices,
            Function<List<String>, Optional<Map<Field, Integer>>> remembered) {
        Opening opening = Opening.of(file, options, Previewer.BYTES, Pulse.unheard());
        return new Previewer(opening, Draft.of(opening, options, prices, remembered), options, prices).preview();
    }

    private static void refuse(List<Preview.Doubt> doubts) {
        if (!doubts.isEmpty()) {
            throw new Failure(Reason.NEEDS_DECISION, doubts.get(0).message(), null);
        }
    }
}
