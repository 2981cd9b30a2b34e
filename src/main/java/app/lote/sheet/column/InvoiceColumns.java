package app.lote.sheet.column;

import app.lote.model.catalog.Field;
import app.lote.sheet.format.feed.InvoiceLine;
import java.util.List;
import java.util.stream.IntStream;

/** The columns of a Brazilian electronic invoice (NF-e), which gives each item both as it is sold and by the unit. */
final class InvoiceColumns {
    static final String UNIT_COST = "vUnTrib";
    static final String UNIT_BARCODE = "cEANTrib";
    /** The only one of its many taxes that is a percentage on top of the cost. */
    static final String TAX = "pIPI";

    private InvoiceColumns() {}

    static boolean areIn(ColumnGuess guess) {
        return indexOf(UNIT_COST, guess) >= 0;
    }

    /** What was paid for a unit. An invoice that was saved as a sheet has only the unit's price. */
    static int costIn(ColumnGuess guess) {
        int paid = indexOf(InvoiceLine.PAID, guess);
        return paid >= 0 ? paid : indexOf(UNIT_COST, guess);
    }

    /** Whether the cost is what was paid for a unit, to which no pack, discount or tax applies any more. */
    static boolean givePaidCost(ColumnGuess guess) {
        int cost = guess.map().of(Field.PRICE);
        return cost >= 0 && areIn(guess) && cost == indexOf(InvoiceLine.PAID, guess);
    }

    static boolean hasAmounts(String element, ColumnGuess guess, TableProfile cells) {
        return columnsOf(element, guess).anyMatch(column -> cells.of(column).hasAnAmount());
    }

    /** -1 if there is none. */
    static int indexOf(String element, ColumnGuess guess) {
        return columnsOf(element, guess).findFirst().orElse(-1);
    }

    /** An element's header may start with its path. */
    private static IntStream columnsOf(String element, ColumnGuess guess) {
        List<String> headers = guess.header().names();
        return IntStream.range(0, headers.size())
                .filter(column -> headers.get(column).equals(element)
                        || headers.get(column).endsWith("/" + element));
    }
}
