package app.lote.sheet.survey;

import app.lote.model.sheet.Table;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.layout.Header;
import java.util.List;

/** Decides what becomes of the rows above a header. A letterhead does not count; products there must not vanish. */
final class RowsAbove {

    private RowsAbove() {}

    /**
     * They are read by the header if they hold in each column what the rows under it do. Otherwise they may be in another
     * order, and are only listed.
     *
     * @param chosen whether the user named the header's row, and so wants nothing read above it
     */
    static Table.Rows startOf(Header header, List<RawRow> rows, HeaderSurvey survey, boolean chosen) {
        int first = header.body();
        int alike = 0;
        int unlike = 0;
        int named = header.namedColumns();
        for (RawRow row : rows) {
            if (row.number() >= header.row()) {
                break;
            }
            boolean like = survey.firstRows().isLike(row, survey.guess().map());
            boolean wide = row.filled() > 1 && row.filled() * 2 > named;
            if (like || (wide && row.hasNumber() && !row.hasLabel())) {
                first = Math.min(first, row.number());
            }
            alike += like ? 1 : 0;
            unlike += !like && wide && (first <= row.number() || row.filled() >= named) ? 1 : 0;
        }
        return new Table.Rows(first, header.row(), header.body(), !chosen && alike > 0 && unlike == 0);
    }
}
