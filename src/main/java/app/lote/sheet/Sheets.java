package app.lote.sheet;

import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.SheetAnswers;
import app.lote.model.sheet.Survey;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.layout.DecimalVote;
import app.lote.sheet.layout.LayoutDraft;
import app.lote.sheet.layout.Previewer;
import app.lote.sheet.layout.SheetHead;
import app.lote.sheet.row.RowReader;
import app.lote.sheet.row.SheetTable;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongConsumer;

/**
 * Reads product sheets. A file that cannot be read is a {@link Failure}; a fault of the disk is an
 * {@link UncheckedIOException}.
 */
public final class Sheets {
    public static final long MAX_FILE_BYTES = SheetLimit.FILE_BYTES.most();

    private Sheets() {}

    /**
     * Goes through the whole file once, to settle how it is read and to find what would stop an import midway.
     *
     * @param remembered gives the columns that the user chose before for exactly these headers
     * @param rowsSeen called often, also while no row is read; it may throw to stop the pass
     */
    public static Survey survey(
            Path file, ReadOptions options, PriceUse prices, SheetAnswers.Memory remembered, LongConsumer rowsSeen) {
        ReadHeartbeat pulse = new ReadHeartbeat(rowsSeen);
        SheetHead opening = SheetHead.of(file, options, Long.MAX_VALUE, pulse);
        opening.requireSound();
        LayoutDraft draft = LayoutDraft.of(opening, options, prices, remembered);
        refuse(draft.doubts());
        DecimalVote vote = new DecimalVote(draft.layout(), options.decimal(), prices);
        try (SheetTable table = SheetTable.open(file, draft.layout(), pulse)) {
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
    public static Preview preview(Path file, ReadOptions options, PriceUse prices, SheetAnswers.Memory remembered) {
        SheetHead opening = SheetHead.of(file, options, Previewer.BYTES, ReadHeartbeat.unheard());
        return new Previewer(opening, LayoutDraft.of(opening, options, prices, remembered), options, prices).preview();
    }

    private static void refuse(List<Preview.Doubt> doubts) {
        if (!doubts.isEmpty()) {
            throw new Failure(Reason.NEEDS_DECISION, doubts.get(0).message(), null);
        }
    }
}
