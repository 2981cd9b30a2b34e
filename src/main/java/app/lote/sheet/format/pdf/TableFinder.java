package app.lote.sheet.format.pdf;

import app.lote.sheet.value.CellWords;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the tables among a file's lines, and which of them share a header. */
final class TableFinder {
    /** Where fewer of the lines with numbers have cents or a sign, the file writes its prices as whole numbers. */
    private static final float LEAST_PRICE_SHARE = 0.2f;

    /**
     * What one table has on one page.
     *
     * @param block null for lines that stand in no table, as is {@code header}
     */
    record Part(
            Section section,
            @Nullable Block block,
            @Nullable SharedHeader header,
            List<PrintedRow> rows) {}

    private final List<Page> pages;
    private final boolean wholePrices;
    private final List<PrintedTable> tables = new ArrayList<>();
    private final List<SharedHeader> headers = new ArrayList<>();

    TableFinder(List<Page> all) {
        pages = Footers.removeFrom(all);
        wholePrices = count(Line::hasPrice) < count(Line::hasLaterNumber) * LEAST_PRICE_SHARE;
    }

    /** In the order in which they are read: down each page, and a table before the one to its right. */
    List<Part> parts() {
        record Placed(Section section, @Nullable PrintedTable table) {}
        List<Placed> placed = new ArrayList<>();
        for (Section section : Sections.of(pages, this::isProduct)) {
            PrintedTable table = tableUnder(section.heading());
            Section admitted = table.admit(section);
            placed.add(admitted == null ? new Placed(section, null) : new Placed(admitted, table));
        }
        List<Part> parts = new ArrayList<>();
        for (Placed one : placed) {
            List<Block> blocks = one.table() == null ? List.of() : one.table().blocks();
            if (blocks.isEmpty()) {
                parts.add(new Part(
                        one.section(),
                        null,
                        null,
                        one.section().lines().stream().map(PrintedRow::loose).toList()));
            }
            blocks.forEach(block -> parts.add(partOf(one.section(), block)));
        }
        return parts;
    }

    /** Whether the line would be missed if it were not read. A sum is no product's price. */
    boolean holdsPrice(Line line) {
        Run last = line.runs().get(line.runs().size() - 1);
        boolean price = line.hasPrice()
                || isProduct(line)
                || TextKind.endsInPrice(last.text())
                || (TextKind.endsInCents(last.text()) && !Heading.isOfLetterhead(last));
        return price && line.runs().stream().noneMatch(run -> CellWords.isTotal(run.text()));
    }

    private boolean isProduct(Line line) {
        return line.runs().size() > 1 && (wholePrices ? line.hasLaterNumber() : line.hasPrice());
    }

    private long count(Predicate<Line> test) {
        return pages.stream()
                .flatMap(page -> page.lines().stream())
                .filter(test)
                .count();
    }

    private PrintedTable tableUnder(Heading heading) {
        for (PrintedTable table : tables) {
            if (table.heading().isPrintedLike(heading)) {
                return table;
            }
        }
        tables.add(new PrintedTable(heading, this::isProduct));
        return tables.get(tables.size() - 1);
    }

    private Part partOf(Section section, Block block) {
        List<PrintedRow> rows = RowAssembly.of(section, block);
        int read = (int) rows.stream().filter(row -> !row.cells().isEmpty()).count();
        if (read == 0) {
            return new Part(section, null, null, rows);
        }
        SharedHeader header = headerFor(block);
        header.count(read);
        return new Part(section, block, header, rows);
    }

    private SharedHeader headerFor(Block block) {
        for (SharedHeader header : headers) {
            if (header.admit(block)) {
                return header;
            }
        }
        headers.add(new SharedHeader(block));
        return headers.get(headers.size() - 1);
    }
}
