package app.lote.sheet.export;

import app.lote.model.catalog.Field;
import app.lote.model.change.FieldKey;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.RowPlace;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.NumberCells;
import app.lote.sheet.row.Columns;
import app.lote.sheet.row.ExtraColumns;
import app.lote.sheet.row.FilledRow;
import app.lote.sheet.row.FilledRows;
import app.lote.sheet.row.RepeatedCodes;
import app.lote.sheet.row.RowCells;
import app.lote.sheet.row.RowMends;
import app.lote.sheet.value.Numeral;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One row of a file as text for a form, by a field's key or an extra column's.
 *
 * @param decimal the mark that numbers are spelled with, whichever the file has
 */
public record RowFields(Path file, Layout layout, DecimalMark decimal) {
    /** Empty if the file has no such row. */
    public Optional<Map<String, String>> at(RowPlace place) {
        try (FilledRows rows = new ImportedFile(file, layout).open()) {
            for (FilledRow row = rows.next(); row != null; row = rows.next()) {
                if (row.place().equals(place)) {
                    return Optional.of(fieldsOf(row));
                }
            }
        }
        return Optional.empty();
    }

    private Map<String, String> fieldsOf(FilledRow row) {
        Map<String, String> fields = new LinkedHashMap<>();
        Field.ALL.forEach(field -> fields.put(field.key(), textOf(row, field)));
        new ExtraColumns(row.columns())
                .of(row)
                .forEach((header, text) -> fields.put(FieldKey.extra(header).name(), text));
        return fields;
    }

    private String textOf(FilledRow row, Field field) {
        Columns columns = row.columns();
        Cell cell = row.row().at(columns.of(field));
        return switch (field) {
            case SKU -> columns.code(row.row()).value();
            case PRICE -> spell(cell.numeral(), cell, columns.decimalOf(field));
            case STOCK -> stockOf(row, cell);
            case CURRENCY -> RowMends.currencyOf(row);
            default -> cell.value();
        };
    }

    /** The mended row replaces the stock, so where a code's rows add up it must carry their sum. */
    private String stockOf(FilledRow row, Cell inColumn) {
        // A supplier's list may give it in several columns, or in words that the form would refuse.
        BigDecimal ofList = row.columns().stock() == null ? null : new RowCells(row).stock();
        Cell own = ofList == null ? inColumn : NumberCells.of(ofList, ofList.toPlainString(), null);
        RepeatedCodes repeats = new ImportedFile(file, layout).summedCodes();
        Cell cell = repeats == null
                ? own
                : repeats.stockToCarry(row.columns().code(row.row()).value(), own);
        return cell.isBlankAsNumber() || RowCells.isUncounted(cell)
                ? ""
                : spell(RowCells.stockIn(cell), cell, row.columns().decimalOf(Field.STOCK));
    }

    private String spell(@Nullable Numeral numeral, Cell cell, DecimalMark inFile) {
        return numeral == null ? cell.value() : Numeral.spell(numeral.readWith(inFile), decimal);
    }
}
