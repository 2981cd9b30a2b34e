package app.lote.sheet.format.pdf;

import static java.util.Objects.requireNonNull;

import app.lote.model.sheet.PagePicture;
import app.lote.model.sheet.PageRow;
import app.lote.sheet.format.Cell;
import app.lote.sheet.format.RawRow;
import app.lote.sheet.format.RowBuilder;
import app.lote.sheet.format.SheetLimit;
import app.lote.sheet.value.HeaderKey;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A PDF's tables as one sheet. The header with the most rows is read, whatever it says. Another is read only if both are
 * known for what they are, or if the user has named its prices, so that no row is ever taken by the columns of a table that is not its own.
 */
final class PdfSheet {
    private static final int LONGEST_LINE = 160;

    private final List<RawRow> rows = new ArrayList<>();
    private final List<RawRow> unread = new ArrayList<>();
    private final Map<Integer, List<PagePicture.Area>> areas = new HashMap<>();
    private final Set<Integer> headerRows = new HashSet<>();
    private final Set<String> unreadHeaders = new HashSet<>();
    private final List<Integer> picturePages;
    private final int[] rotations;
    private final int[] rowsOnPage;
    private @Nullable SharedHeader current;

    /** @param wanted from {@link #pricesOfOtherTables} */
    PdfSheet(List<Page> pages, Set<String> wanted) {
        picturePages = pages.stream().filter(Page::pictured).map(Page::number).toList();
        rotations = pages.stream().mapToInt(Page::rotation).toArray();
        rowsOnPage = new int[pages.size()];
        TableFinder finder = new TableFinder(pages);
        List<TableFinder.Part> parts = finder.parts();
        SharedHeader main = parts.stream()
                .map(TableFinder.Part::header)
                .filter(Objects::nonNull)
                .max(Comparator.comparingInt(SharedHeader::rows))
                .orElseThrow(() -> Failure.of(Reason.BAD_FILE, "format.pdf.no-table"));
        Set<String> readHeaders = new HashSet<>(Set.of(""));
        for (TableFinder.Part part : parts) {
            SharedHeader header = part.header();
            List<String> keys = header == null ? List.of() : keysOf(header.names());
            boolean read = header != null
                    && (header.equals(main)
                            || (main.isKnown() && header.isKnown())
                            || !Collections.disjoint(wanted, keys));
            add(part, read ? header : null, finder);
            (read ? readHeaders : unreadHeaders).addAll(keys);
        }
        unreadHeaders.removeAll(readHeaders);
        // The sheet is cached, and a header holds every run of its tables.
        current = null;
    }

    /** The keys of those of the headers that only a table which is not read has. */
    Set<String> pricesOfOtherTables(List<String> headers) {
        Set<String> keys = new TreeSet<>(keysOf(headers));
        keys.retainAll(unreadHeaders);
        return keys;
    }

    private static List<String> keysOf(List<String> headers) {
        return headers.stream().map(HeaderKey::of).toList();
    }

    boolean startsTable(int row) {
        return headerRows.contains(row);
    }

    List<RawRow> rows() {
        return rows;
    }

    List<RawRow> unread() {
        return unread;
    }

    List<Integer> picturePages() {
        return picturePages;
    }

    List<Integer> unreadPages() {
        return unread.stream()
                .map(line -> PageRow.pageOf(line.number()))
                .distinct()
                .toList();
    }

    int pages() {
        return rotations.length;
    }

    int rotationOf(int page) {
        return rotations[page - 1];
    }

    List<PagePicture.Area> areasOn(int page) {
        return areas.getOrDefault(page, List.of());
    }

    /** @param header null if the part is not read */
    private void add(TableFinder.Part part, @Nullable SharedHeader header, TableFinder finder) {
        Section section = part.section();
        if (header != null && !header.equals(current)) {
            current = header;
            int headerRow = nextNumber(section);
            headerRows.add(headerRow);
            addTo(
                    rows,
                    headerRow,
                    header.names(),
                    IntStream.range(0, header.names().size()).toArray());
        }
        List<Line> readLines = new ArrayList<>();
        int number = 0;
        for (PrintedRow row : part.rows()) {
            if (header != null && !row.cells().isEmpty()) {
                number = nextNumber(section);
                addTo(rows, number, row.cells(), header.placesOf(requireNonNull(part.block())));
                readLines.addAll(row.lines());
            } else if (row.lines().stream().anyMatch(finder::holdsPrice)) {
                int place = nextNumber(section);
                addTo(unread, place, List.of(shortened(row.text())), new int[1]);
                mark(
                        section,
                        place,
                        PagePicture.Area.NOT_READ,
                        row.lines().stream()
                                .flatMap(line -> line.runs().stream())
                                .toList(),
                        row.lines(),
                        null);
            }
        }
        if (header != null && !readLines.isEmpty()) {
            markColumns(section, requireNonNull(part.block()), header, number, readLines);
        }
    }

    /** The price is at the end, and the code at the start. */
    private static String shortened(String line) {
        return line.length() <= LONGEST_LINE
                ? line
                : line.substring(0, LONGEST_LINE / 2) + "…" + line.substring(line.length() - LONGEST_LINE / 2);
    }

    private int nextNumber(Section section) {
        int row = ++rowsOnPage[section.page() - 1];
        SheetLimit.PDF_PAGE_ROWS.check(row, section.page());
        return PageRow.number(section.page(), row);
    }

    private static void addTo(List<RawRow> list, int number, List<String> texts, int[] places) {
        RowBuilder row = new RowBuilder(number);
        for (int column = 0; column < texts.size(); column++) {
            row.put(places[column], Cell.of(texts.get(column)));
        }
        RawRow built = row.build();
        if (built != null) {
            list.add(built);
        }
    }

    private void markColumns(Section section, Block block, SharedHeader header, int row, List<Line> lines) {
        lines.stream()
                .flatMap(line -> line.runs().stream())
                .collect(Collectors.groupingBy(block::columnOf))
                .forEach((column, runs) -> mark(
                        section,
                        row,
                        header.placesOf(block)[column],
                        runs,
                        lines,
                        block.columns().get(column)));
    }

    /** As wide as the runs, but not past the column's end, and as high as the lines. */
    private void mark(Section section, int row, int place, List<Run> runs, List<Line> lines, @Nullable Column column) {
        double left = runs.stream().mapToDouble(Run::left).min().orElseThrow();
        double right = runs.stream().mapToDouble(Run::right).max().orElseThrow();
        double end = column == null ? right : Math.max(left, Math.min(right, column.right()));
        Line top = lines.get(0);
        Line bottom = lines.get(lines.size() - 1);
        areas.computeIfAbsent(section.page(), page -> new ArrayList<>())
                .add(new PagePicture.Area(
                        row,
                        place,
                        left - section.shift(),
                        top.baseline() - top.size(),
                        end - section.shift(),
                        bottom.baseline() + bottom.size() / 3));
    }
}
