package app.lote.sheet.row;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.Table;
import app.lote.model.sheet.TableTerms;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.layout.Header;
import app.lote.sheet.layout.Spellings;
import app.lote.sheet.value.CellWords;
import app.lote.sheet.value.Currencies;
import app.lote.sheet.value.HeaderKey;
import app.lote.sheet.value.NamedCurrency;
import app.lote.sheet.value.TextGuard;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A table's column for each field, looked up once so that each row need not. */
public final class Columns {

    private final Table table;
    private final List<String> headers;
    private final @Nullable Character separator;
    private final Map<Field, Integer> byField = new EnumMap<>(Field.class);
    private final int first;
    private final boolean export;
    private final List<Integer> handleCode;
    private final @Nullable StockCells stock;
    private final @Nullable TermCells terms;

    /** @param separator null for a workbook */
    public Columns(Table table, @Nullable Character separator) {
        this.table = table;
        this.separator = separator;
        headers = table.map().headers();
        for (Field field : Field.ALL) {
            byField.put(field, table.map().of(field));
        }
        export = Header.isOfAnExport(headers);
        first = Header.startsWithReason(headers) ? 1 : 0;
        List<Integer> code = table.map().spareCode().isEmpty()
                ? table.map().code()
                : table.map().spareCode();
        handleCode = !code.isEmpty() && Spellings.Role.HANDLE.matches(headers.get(code.get(0))) ? code : List.of();
        TableTerms ofList = table.terms();
        stock = ofList == null
                ? null
                : new StockCells(table.columnsOf(Field.STOCK), ofList, headers, table.stockDecimal());
        terms = ofList == null || ofList.columns().isEmpty() ? null : new TermCells(this, ofList);
    }

    /** Null unless the table is in a supplier's list. */
    public @Nullable StockCells stock() {
        return stock;
    }

    /** Null unless the table states a term. */
    @Nullable
    TermCells terms() {
        return terms;
    }

    boolean feedsStoredTerm(int column) {
        return ListTerm.ALL.stream()
                .anyMatch(term -> term.isStored() && table.columnsOf(term).contains(column));
    }

    public Table table() {
        return table;
    }

    /** Negative if the field has no column. */
    public int of(Field field) {
        return requireNonNull(byField.get(field));
    }

    /** The row's product code, however many columns make it. A dash or a footnote's mark is none. */
    public Cell code(RawRow row) {
        ColumnMap map = table.map();
        Cell code = map.joinedCode().isEmpty() ? row.at(of(Field.SKU)) : joined(row, map.joinedCode());
        code = !export && CellWords.isOnlyMarks(code.text()) ? Cell.BLANK : code;
        return code.isBlank() && !map.spareCode().isEmpty() ? joined(row, map.spareCode()) : code;
    }

    /** The columns that make this row's code, if the first of them is a shop's handle; otherwise none. */
    List<Integer> handleCode(RawRow row) {
        return handleCode.isEmpty()
                        || (!table.map().spareCode().isEmpty()
                                && !row.at(of(Field.SKU)).isBlank())
                ? List.of()
                : handleCode;
    }

    /** The filled cells with {@code -} between them. One that is damaged stands for all, so that its row is rejected. */
    public static Cell joined(RawRow row, List<Integer> columns) {
        StringJoiner code = new StringJoiner("-");
        for (int column : columns) {
            Cell part = row.at(column);
            if (RowCells.faultAsCode(part) != null) {
                return part;
            }
            if (!part.isBlank()) {
                code.add(part.value());
            }
        }
        return Cell.of(TextGuard.forWorkbook(code.toString()));
    }

    /** Whether the table is an export of Lote's, in which every code is a product's however it looks. */
    boolean isExport() {
        return export;
    }

    /** The first column that counts: 1 in a file of rejected rows, whose reasons are ignored. */
    public int first() {
        return first;
    }

    /** Empty past the last one. */
    public String header(int column) {
        return column >= 0 && column < headers.size() ? headers.get(column) : "";
    }

    /** The currency that the price's header names or, in a supplier's list, else the title above it. */
    public @Nullable String headerCurrency() {
        String own = currencyOver(of(Field.PRICE));
        String above = table.terms() == null ? null : table.terms().currency();
        return own == null || (above != null && Currencies.sharedSign(own) != null) ? above : own;
    }

    /** As {@link Currencies#code} gives it. */
    @Nullable
    String currencyOver(int column) {
        String atEnd = HeaderKey.currency(header(column));
        return atEnd != null || table.terms() == null ? atEnd : NamedCurrency.inHeader(header(column));
    }

    /** The header, or the letter of a column that has none. */
    public String name(int column) {
        return header(column).isEmpty() ? table.letter(column) : header(column);
    }

    /** By how many cells a row of separated text runs past its header. In a workbook cells cannot shift. */
    public int overflow(RawRow row) {
        return separator == null || row.cells().size() <= headers.size()
                ? 0
                : Math.max(0, row.reach() - headers.size());
    }

    /** Whether the sheet hides the row, or strikes it or its code through. */
    public boolean isConcealed(RawRow row) {
        return row.hidden() || isStruck(row);
    }

    /** Suppliers strike through what they no longer have, and leave its count standing. */
    boolean isStruck(RawRow row) {
        return !row.struckColumns().isEmpty()
                && (row.struck() || row.struckColumns().contains(of(Field.SKU)));
    }

    /**
     * Whether a cell's lines would be whole rows without its quotes. A stray quote that a later inch mark closes is valid
     * CSV, and swallows the rows between them.
     */
    boolean holdsRows(int column, String text) {
        if (separator == null || text.indexOf('\n') < 0) {
            return false;
        }
        int at = column;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == '\n' && at != headers.size() - 1) {
                return false;
            }
            at = text.charAt(i) == '\n' ? 0 : at + (text.charAt(i) == separator ? 1 : 0);
        }
        return at == column && text.indexOf(separator) >= 0;
    }

    /** Whether a cell {@link #holdsRows} for certain: they have numbers where the row itself has one. Its price is then another row's. */
    public boolean swallowsRows(RawRow row) {
        for (int column = 0; separator != null && column < row.cells().size(); column++) {
            String text = row.at(column).text();
            if (holdsRows(column, text)) {
                String[] pieces = text.split("\n|" + Pattern.quote(separator.toString()), -1);
                for (int piece = 1; piece < pieces.length - 1; piece++) {
                    if (Cell.of(pieces[piece]).numeral() != null
                            && row.at((column + piece) % headers.size()).numeral() != null) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    public DecimalMark decimalOf(Field field) {
        return field == Field.STOCK ? table.stockDecimal() : table.decimal();
    }
}
