package app.lote.ui.report;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.RowChange;
import app.lote.model.change.FieldKey;
import app.lote.service.job.Report;
import app.lote.support.Keyed;
import java.util.List;

/** Which of the changed rows a report lists. */
enum ChangeFilter implements Keyed {
    ALL,
    PRICES,
    STOCK;

    /** The field whose old and new values get columns of their own. */
    Field field() {
        return this == STOCK ? Field.STOCK : Field.PRICE;
    }

    int count(Report report) {
        return this == ALL ? report.count(RowChange.Kind.UPDATED) : report.count(FieldKey.of(field()));
    }

    List<RowChange> page(Report report, int offset, int limit) {
        return this == ALL
                ? report.changes(RowChange.Kind.UPDATED, offset, limit)
                : report.changes(FieldKey.of(field()), offset, limit);
    }
}
