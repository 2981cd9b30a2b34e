package app.lote.sheet.row;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.Problem;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.value.CleanText;
import app.lote.sheet.value.Digits;
import app.lote.sheet.value.NumberWords;
import app.lote.sheet.value.Numeral;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the cells of one row by field, and collects the problems found in them. */
public final class RowCells {
    private static final Pattern EXPONENT = Pattern.compile("\\d(?:(?:[.,]\\d+)?[eE]\\+\\d+|[.,]\\d+[eE]\\d{2})");

    /** Never so long that it could be two barcodes. */
    private static final Pattern GROUPED_BARCODE = Pattern.compile("\\d(?: ?\\d){7,13}|\\d{1,3}(?:[.,]\\d{3}){3,4}");

    private final FilledRow filled;
    private final RawRow row;
    private final Cell code;
    private final Columns columns;
    private List<Problem> warnings = List.of();
    private Map<Integer, Message> faults = Map.of();

    public RowCells(FilledRow filled) {
        this.filled = filled;
        row = filled.row();
        columns = filled.columns();
        code = columns.code(row);
    }

    public FilledRow filled() {
        return filled;
    }

    Cell code() {
        return code;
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
        Message fault = code.isBlank() ? Message.of("sheet.row.no-sku") : faultAsCode(code);
        return fault == null ? null : problem(Problem.Kind.REJECTED, columns.of(Field.SKU), fault);
    }

    Problem badPrice(boolean negative) {
        Cell cell = at(Field.PRICE);
        Message fault = negative ? Message.of("sheet.cell.negative", cell.value()) : faultAsNumber(cell);
        return problem(Problem.Kind.REJECTED, columns.of(Field.PRICE), fault);
    }

    void warnOfPriceOnRequest() {
        warn(
                Field.PRICE,
                Message.of(
                        "sheet.cell.on-request",
                        CleanText.excerpt(at(Field.PRICE).value())));
    }

    @Nullable
    String text(Field field) {
        Cell cell = at(field);
        if (cell.isBlank()) {
            return null;
        }
        if (cell.isBroken()) {
            leaveOut(field, broken(cell));
        } else if (columns.holdsRows(columns.of(field), cell.text())) {
            warn(field, Message.of("sheet.cell.holds-rows"));
        }
        return cell.isBroken() ? null : cell.value();
    }

    @Nullable
    String barcode() {
        Cell cell = at(Field.BARCODE);
        Message fault = faultAsCode(cell);
        if (fault != null) {
            leaveOut(Field.BARCODE, fault);
        }
        return cell.isBlank() || fault != null ? null : ungrouped(cell.value());
    }

    /** A barcode is printed with spaces, and a number format may have put marks between its thousands. */
    private static String ungrouped(String barcode) {
        return Digits.only(barcode, 0) || !GROUPED_BARCODE.matcher(barcode).matches()
                ? barcode
                : barcode.replaceAll("\\D", "");
    }

    public @Nullable BigDecimal stock() {
        StockCells ofList = columns.stock();
        if (ofList != null) {
            return stockOfList(ofList);
        }
        Cell cell = at(Field.STOCK);
        if (cell.isBlankAsNumber() || isUncounted(cell)) {
            return null;
        }
        Numeral stock = stockIn(cell);
        if (stock == null) {
            leaveOut(Field.STOCK, faultAsNumber(cell));
            return null;
        }
        return stock.readWith(columns.decimalOf(Field.STOCK));
    }

    private @Nullable BigDecimal stockOfList(StockCells ofList) {
        StockCells.Reading stock = ofList.read(row);
        Cell unread = row.at(stock.unread());
        if (stock.unread() >= 0 && ofList.needsCount(unread)) {
            warn(stock.unread(), Message.of("list.row.new-word", CleanText.excerpt(unread.value())));
        } else if (stock.unread() >= 0) {
            warn(stock.unread(), Message.of("sheet.cell.left-out", faultAsNumber(unread), Field.STOCK.label()));
        }
        BigDecimal count = stock.count();
        if (count != null && count.signum() > 0 && columns.isStruck(row)) {
            warn(Field.STOCK, Message.of("sheet.row.struck-sold-out"));
            return BigDecimal.ZERO;
        }
        return count;
    }

    /** Wix writes this for every product whose stock it does not count. One notice says so, not a warning for each. */
    public static boolean isUncounted(Cell stock) {
        return stock.text().equals("InStock");
    }

    /** Null if the cell gives no count, in digits or in words. */
    public static @Nullable Numeral stockIn(Cell cell) {
        Numeral stock = cell.numeral();
        return stock == null && cell.kind() == Cell.Kind.TEXT && !cell.isBlank()
                ? NumberWords.stock(cell.value())
                : stock;
    }

    private void leaveOut(Field field, Message fault) {
        warn(field, Message.of("sheet.cell.left-out", fault, field.label()));
    }

    private void warn(Field field, Message message) {
        warn(columns.of(field), message);
    }

    void warn(int column, Message message) {
        warnings = new ArrayList<>(warnings);
        warnings.add(problem(Problem.Kind.WARNING, column, message));
    }

    Problem problem(Problem.Kind kind, int column, Message message) {
        Cell cell = row.at(column);
        if (column >= 0) {
            faults = new HashMap<>(faults);
            faults.put(column, message);
        }
        return new Problem(
                columns.table().part(),
                row.number(),
                kind,
                code.isBlank() ? null : CleanText.excerpt(code.value()),
                column < 0 ? null : columns.name(column),
                cell.isBlank() ? null : CleanText.excerpt(cell.text()),
                message);
    }

    static @Nullable Message faultAsCode(Cell cell) {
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

    static Message faultAsNumber(Cell cell) {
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
