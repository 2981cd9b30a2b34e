package app.lote.sheet.row;

import app.lote.model.catalog.Product;
import app.lote.model.sheet.FileNotice;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.sheet.SheetRow;
import app.lote.sheet.value.CleanText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Puts each of a file's notices on the first product at or after its row. */
final class PendingNotices {

    /** So that one row is not buried under notices. The rest go to the next product. */
    private static final int MOST_WARNINGS = 15;

    private final Deque<FileNotice> pending;

    /** @param notices in the order of their rows */
    PendingNotices(List<FileNotice> notices) {
        pending = new ArrayDeque<>(notices);
    }

    boolean isDueAt(int part, int row) {
        FileNotice next = pending.peekFirst();
        return next != null && (next.part() < part || (next.part() == part && next.row() <= row));
    }

    SheetRow addTo(SheetRow row) {
        Product product = row.product();
        if (product == null || !isDueAt(row.part(), row.number())) {
            return row;
        }
        List<Problem> warnings = new ArrayList<>(row.problems());
        String sku = CleanText.excerpt(product.sku());
        while (warnings.size() < MOST_WARNINGS && isDueAt(row.part(), row.number())) {
            warnings.add(Problem.about(
                    new RowPlace(row.part(), row.number()),
                    Problem.Kind.WARNING,
                    sku,
                    pending.removeFirst().message()));
        }
        return new SheetRow(row.part(), row.number(), product, warnings, row.badFallback(), row.sign(), row.terms());
    }
}
