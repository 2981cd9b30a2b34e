package app.lote.sheet.row;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.Product;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.PriceUse;
import app.lote.model.sheet.RowPlace;
import app.lote.model.sheet.SheetRow;
import app.lote.model.sheet.Table;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reads single rows of a supplier's list otherwise than its import does. */
public final class ListRows {
    private ListRows() {}

    /** Reads rows as if their table were that one. They need no code, since that may be in question too. */
    public static Function<RawRow, SheetRow> readerAs(Table table) {
        Columns columns = new Columns(table, null);
        RowParser parser = new RowParser(columns, PriceUse.SHEET, null);
        return row -> parser.parseValues(new RowCells(new FilledRow(0, columns, row, row, null, null)));
    }

    /** A rejected row as the user has mended it. The form holds the cells of its terms among the extra columns. */
    public static SheetRow mended(Layout layout, RowPlace place, Product typed) {
        Table table = layout.tables().stream()
                .filter(any -> any.part() == place.part() && any.rows().first() <= place.row())
                .reduce((earlier, later) -> later)
                .orElse(layout.tables().get(0));
        Columns columns = new Columns(table, null);
        ExtraColumns names = new ExtraColumns(columns);
        Map<String, String> extra = new LinkedHashMap<>(typed.extra());
        List<Cell> cells = new ArrayList<>();
        for (int column = 0; column < table.map().headers().size(); column++) {
            String text = columns.feedsStoredTerm(column) ? extra.remove(names.nameOf(column)) : null;
            text = column == columns.of(Field.CURRENCY)
                    ? typed.currency()
                    : column == columns.of(Field.SKU) ? typed.sku() : text;
            cells.add(text == null ? Cell.BLANK : Cell.of(text));
        }
        RawRow row = new RawRow(place.row(), cells);
        RowCells checked = new RowCells(new FilledRow(0, columns, row, row, null, null));
        TermCells terms = columns.terms();
        TermCells.Reading read = terms == null ? new TermCells.Reading(List.of(), null) : terms.read(checked);
        return read.fault() != null
                ? SheetRow.withoutProduct(read.fault().withSku(typed.sku()))
                : new SheetRow(
                        place.part(),
                        place.row(),
                        typed.toBuilder().extra(extra).build(),
                        checked.warnings(),
                        null,
                        null,
                        read.terms());
    }
}
