package app.lote.ui.preview;

import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.PageRow;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.SheetFormat;
import app.lote.model.sheet.Table;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One table of a preview: a tab, a block beside another, or the rows under a later header. */
record ShownTable(Preview preview, int index) {

    private static final int LONGEST_HEADER = 40;

    /** A header that only comes again makes no table of its own. */
    static List<Integer> indexesIn(Preview preview) {
        List<Table> tables = preview.layout().tables();
        return IntStream.range(0, tables.size())
                .filter(index -> index == 0
                        || tables.get(index).part() != tables.get(index - 1).part()
                        || !tables.get(index).map().equals(tables.get(index - 1).map()))
                .boxed()
                .toList();
    }

    /** The table that is asked about, or else the one that was in view. */
    static ShownTable of(Preview preview, @Nullable ShownTable before) {
        int wanted = preview.doubts().stream()
                .filter(doubt -> doubt.field() != null || doubt.term() != null)
                .map(Doubt::table)
                .findFirst()
                .orElse(before == null ? 0 : before.index());
        return new ShownTable(preview, indexesIn(preview).contains(wanted) ? wanted : 0);
    }

    Table table() {
        return preview.layout().tables().get(index);
    }

    boolean isOfPdf() {
        return preview.layout().format() == SheetFormat.PDF;
    }

    ColumnMap map() {
        return table().map();
    }

    List<Preview.Row> rows() {
        return preview.rowsOf(index);
    }

    String header(int column) {
        return column < map().headers().size()
                ? UserText.oneLine(map().headers().get(column))
                : "";
    }

    /** The header in quotes, or the letter of a column whose header is missing or long. */
    String nameOf(int column) {
        String header = header(column);
        return header.isEmpty() || header.length() > LONGEST_HEADER ? table().letter(column) : "“" + header + "”";
    }

    String namesOf(List<Integer> columns) {
        return columns.stream().map(this::nameOf).collect(Collectors.joining(" + "));
    }

    /** The columns that the first open question about this table offers, the likeliest first. */
    List<Integer> inQuestion() {
        return preview.doubts().stream()
                .filter(doubt ->
                        preview.layout().tables().get(doubt.table()).map().equals(map())
                                && !doubt.candidates().isEmpty())
                .findFirst()
                .map(ShownTable::offered)
                .orElse(List.of());
    }

    /** A cost counts only where there is nothing else. */
    private static List<Integer> offered(Doubt doubt) {
        boolean onlyCosts = doubt.candidates().get(0).cost();
        return doubt.candidates().stream()
                .filter(candidate -> onlyCosts || !candidate.cost())
                .flatMap(candidate -> candidate.columns().stream())
                .toList();
    }

    String label(Texts texts) {
        Table table = table();
        List<String> parts = new ArrayList<>();
        if (table.sheet() != null && preview.layout().sheets().size() > 1) {
            parts.add(UserText.oneLine(table.sheet()));
        }
        if (!table.block().isWhole()) {
            parts.add(texts.get("preview.table.from-column", table.letter(0)));
        }
        boolean stacked = preview.layout().tables().stream()
                        .filter(other -> other.part() == table.part())
                        .count()
                > 1;
        if (stacked || parts.isEmpty()) {
            int header = table.rows().header();
            parts.add(
                    isOfPdf()
                            ? texts.get("preview.table.from-page", PageRow.pageOf(header))
                            : texts.get("preview.table.from-row", header));
        }
        return String.join(" · ", parts);
    }
}
