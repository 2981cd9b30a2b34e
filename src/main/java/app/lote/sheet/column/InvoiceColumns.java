package app.lote.sheet.column;

import java.util.List;

/** The columns of a Brazilian electronic invoice (NF-e), which gives each item both as it is sold and by the unit. */
final class InvoiceColumns {
    static final String UNIT_COST = "vUnTrib";
    static final String UNIT_BARCODE = "cEANTrib";
    /** The only one of its many taxes that is a percentage on top of the cost. */
    static final String TAX = "pIPI";
    /** Amounts for a whole line that change what its units cost. */
    static final List<String> LINE_AMOUNTS = List.of("vDesc", "vICMSST", "vFrete", "vOutro");

    private InvoiceColumns() {}

    static boolean areIn(ColumnGuess guess) {
        return indexOf(UNIT_COST, guess) >= 0;
    }

    /** -1 if there is none. An element's header may start with its path. */
    static int indexOf(String element, ColumnGuess guess) {
        List<String> headers = guess.header().names();
        for (int column = 0; column < headers.size(); column++) {
            if (headers.get(column).equals(element) || headers.get(column).endsWith("/" + element)) {
                return column;
            }
        }
        return -1;
    }
}
