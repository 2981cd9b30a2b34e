package app.lote.sheet.row;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Problem;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.value.CleanText;
import app.lote.sheet.value.Digits;
import app.lote.sheet.value.Numeral;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The cells of one row by field, each read with care, and what was found wrong with them. */
public final class RowCells {
    private static final Pattern EXPONENT = Pattern.compile("\\d(?:(?:[.,]\\d+)?[eE]\\+\\d+|[.,]\\d+[eE]\\d{2})");

    private final RawRow row;
    private final Columns columns;
    private List<Problem> warnings = List.of();
    private Map<Integer, Message> faults = Map.of();

    public RowCells(RawRow row, Columns columns) {
        this.row = row;
        this.columns = columns;
    }

    RawRow row() {
        return row;
    }

    List<Problem> warnings() {
        return warnings;
    }

    /** By column. */
    public Map<Integer, Message> faults() {
        return faults;
    }

    Cell at(Field field) {
        return row.at(columns.of(field));
    }

    /** What rejects the row before its values are looked at, if anything does. */
    @Nullable
    Problem withoutUsableSku() {
        if (columns.overflow(row) > 0) {
            return problem(Problem.Kind.REJECTED, row.reach() - 1, Message.of("sheet.row.shifted"));
        }
        Cell sku = at(Field.SKU);
        Message fault = sku.isBlank() ? Message.of("sheet.row.no-sku") : faultAsCode(sku);
        return fault == null ? null : problem(Problem.Kind.REJECTED, columns.of(Field.SKU), fault);
    }

    Problem badPrice(boolean negative) {
        Cell cell = at(Field.PRICE);
        Message fault = negative ? Message.of("sheet.cell.negative", cell.value()) : faultAsNumber(cell);
        return problem(Problem.Kind.REJECTED, columns.of(Field.PRICE), fault);
    }

    @Nullable
    String text(Field field) {
        Cell cell = at(field);
        if (cell.isBroken()) {
            leaveOut(field, broken(cell));
        } else if (columns.holdsRows(columns.of(field), cell.text())) {
            warn(field, Message.of("sheet.cell.holds-rows"));
        }
        return cell.isBlank() || cell.isBroken() ? null : cell.value();
    }

    @Nullable
    String barcode() {
        Cell cell = at(Field.BARCODE);
        Message fault = faultAsCode(cell);
        if (fault != null) {
            leaveOut(Field.BARCODE, fault);
        }
        return cell.isBlank() || fault != null ? null : cell.value();
    }

    @Nullable
    BigDecimal stock() {
        Cell cell = at(Field.STOCK);
        if (cell.isBlankAsNumber()) {
            return null;
        }
        Numeral stock = cell.numeral();
        if (stock == null) {
            leaveOut(Field.STOCK, faultAsNumber(cell));
            return null;
        }
        return stock.readWith(columns.decimalOf(Field.STOCK));
    }

    private void leaveOut(Field field, Message fault) {
        warn(field, Message.of("sheet.cell.left-out", fault, field.label()));
    }

    private void warn(Field field, Message message) {
        warnings = new ArrayList<>(warnings);
        warnings.add(problem(Problem.Kind.WARNING, columns.of(field), message));
    }

    private Problem problem(Problem.Kind kind, int column, Message message) {
        Cell sku = at(Field.SKU);
        Cell cell = row.at(column);
        if (column >= 0) {
            faults = new HashMap<>(faults);
            faults.put(column, message);
        }
        return new Problem(
                row.number(),
                kind,
                sku.isBlank() ? null : CleanText.excerpt(sku.value()),
                column < 0 ? null : columns.name(column),
                cell.isBlank() ? null : CleanText.excerpt(cell.text()),
                message);
    }

    private static @Nullable Message faultAsCode(Cell cell) {
        if (cell.kind() == Cell.Kind.NUMBER) {
            return null;
        }
        if (cell.kind() != Cell.Kind.TEXT) {
            return broken(cell);
        }
        String text = cell.text();
        boolean mayBeExponent = text.length() > 3 && Digits.isDigit(text.charAt(0)) && !Digits.isDigit(text.charAt(1));
        return mayBeExponent && EXPONENT.matcher(text).matches()
                ? Message.of("sheet.cell.lost-digits", CleanText.excerpt(text))
                : null;
    }

    private static Message faultAsNumber(Cell cell) {
        return cell.kind() == Cell.Kind.TEXT || cell.kind() == Cell.Kind.NUMBER
                ? Message.of("sheet.cell.no-number", CleanText.excerpt(cell.value()))
                : broken(cell);
    }

    private static Message broken(Cell cell) {
        return switch (cell.kind()) {
            case UNSAVED -> Message.of("sheet.cell.unsaved");
            case DATE -> Message.of("sheet.cell.date", CleanText.excerpt(cell.text()));
            default -> Message.of("sheet.cell.error", CleanText.excerpt(cell.text()));
        };
    }
}
