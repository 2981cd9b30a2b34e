package app.lote.ui.report;

import app.lote.model.catalog.Field;
import app.lote.service.job.Report;
import app.lote.support.Keyed;

/** Which of the changed rows a report lists. */
enum ChangeFilter implements Keyed {
    ALL,
    PRICES,
    STOCK;

    /** The field whose old and new values get columns of their own. */
    Field field() {
        return this == STOCK ? Field.STOCK : Field.PRICE;
    }

    Report.Listing listing() {
        return switch (this) {
            case ALL -> Report.Listing.UPDATED;
            case PRICES -> Report.Listing.PRICES;
            case STOCK -> Report.Listing.STOCK;
        };
    }
}
