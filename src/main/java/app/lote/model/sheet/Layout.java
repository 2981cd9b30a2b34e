package app.lote.model.sheet;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.catalog.Field;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How one file is read, with nothing left to guess. It is stored with its import, so a resume and a retry read the same
 * rows in the same way.
 *
 * @param encoding null for a workbook, as is {@code separator}
 * @param remembered whether the columns are a choice that the user made for an earlier file
 * @param tables in the order of their parts, and then of their rows
 * @param repeats null unless codes repeat and the user has said what that means
 * @param hiddenRepeats whether a hidden or struck row may have the code of a visible one
 * @param judgedByCells whether the headers alone, with the user's answers, would not give these columns
 * @param mends those that were made to earlier files with these headers, and still hold
 * @param namedPrices the price headers that the user has given, by which a PDF's further tables are read
 */
public record Layout(
        SheetFormat format,
        @Nullable String encoding,
        @Nullable Character separator,

        boolean remembered,
        List<Table> tables,
        @Nullable Repeats repeats,
        boolean hiddenRepeats,
        boolean judgedByCells,
        List<FileNotice> notices,
        List<RowMend> mends,
        List<String> namedPrices) {

    /** The code of the notice that counts a PDF's lines that hold a price and were not read. */
    public static final String NOT_READ = "sheet.notice.not-read";

    /** The code of the notice that counts a PDF's pages that are only pictures. */
    public static final String PICTURE_PAGES = "sheet.notice.picture-pages";

    public Layout {
        tables = List.copyOf(tables);
        notices = List.copyOf(notices);
        mends = List.copyOf(requireNonNullElse(mends, List.of()));
        namedPrices = List.copyOf(namedPrices);
    }

    public Layout with(List<RowMend> held) {
        return new Layout(
                format,
                encoding,
                separator,
                remembered,
                tables,
                repeats,
                hiddenRepeats,
                judgedByCells,
                notices,
                held,
                namedPrices);
    }

    /** Of the first table; null for a file that has no tabs. */
    public @Nullable String sheet() {
        return tables.get(0).sheet();
    }

    /** Of the first table; 0 if it has no header. */
    public int headerRow() {
        return tables.get(0).rows().header();
    }

    /** Of the first table. */
    public List<String> headers() {
        return tables.get(0).map().headers();
    }

    /** Of the first table. */
    public Map<Field, Integer> columns() {
        return tables.get(0).map().columns();
    }

    /** Of the first table's prices. */
    public DecimalMark decimal() {
        return tables.get(0).decimal();
    }

    /** In the first table. */
    public @Nullable String headerOf(Field field) {
        return tables.get(0).map().headerOf(field);
    }

    /** The tabs that are read; none for a file that has no tabs. */
    public List<String> sheets() {
        return tables.stream()
                .map(Table::sheet)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** The name that a spreadsheet program gives a column: A, B … Z, AA. */
    public static String letter(int column) {
        return (column < 26 ? "" : letter(column / 26 - 1)) + (char) ('A' + column % 26);
    }

    /** The tab to name beside a row of that part; null if only one is read. */
    public @Nullable String tabOf(int part) {
        String tab = null;
        boolean several = false;
        for (Table table : tables) {
            several |= !Objects.equals(table.sheet(), sheet());
            tab = table.part() == part ? table.sheet() : tab;
        }
        return several ? tab : null;
    }

    /** What the cost in that row of a supplier's list allows for already. */
    public Set<CostPart> includedAt(RowPlace place) {
        TableTerms terms = null;
        for (Table table : tables) {
            if (table.part() == place.part() && (terms == null || table.rows().first() <= place.row())) {
                terms = table.terms();
            }
        }
        return terms == null ? Set.of() : terms.included();
    }

    /** Null unless the file is a PDF, and the row is one of its own. */
    public @Nullable Integer pageOf(int row) {
        return format == SheetFormat.PDF && row > 0 ? Integer.valueOf(PageRow.pageOf(row)) : null;
    }

    /** Whether the file may list products that its rows do not give. */
    public boolean hasUnreadLines() {
        return notices.stream()
                .anyMatch(notice -> List.of(NOT_READ, PICTURE_PAGES)
                        .contains(notice.message().code()));
    }

    /** Whether the user has said what a repeated code means, so that a repeat deserves no warning. */
    public boolean expectsRepeats() {
        return repeats != null;
    }

    /** The words for stock that count as 0 for want of a count; null unless the file gives stock that goes on sale. */
    public @Nullable List<String> newWords() {
        List<TableTerms> sold = tables.stream()
                .map(Table::terms)
                .filter(terms -> terms != null && terms.words().sold())
                .toList();
        return sold.isEmpty()
                ? null
                : sold.stream()
                        .flatMap(terms -> terms.findings().newWords().stream())
                        .distinct()
                        .toList();
    }

    /** Whether the same file will say more on a later day, when rows that are not valid yet have become so. */
    public boolean hasRowsToCome() {
        return tables.stream()
                .map(Table::terms)
                .anyMatch(terms -> terms != null && terms.findings().startsLater());
    }
}
