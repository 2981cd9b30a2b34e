package app.lote.cli.output;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.RowPlace;
import app.lote.model.sheet.SheetFormat;
import app.lote.model.sheet.Table;
import app.lote.model.sheet.TypedChoices;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** How a file was read, as lines of a job's status. */
final class LayoutLines {
    private final Layout layout;
    private final boolean ofSupplier;
    private final Texts texts;

    LayoutLines(Layout layout, boolean ofSupplier, Texts texts) {
        this.layout = layout;
        this.ofSupplier = ofSupplier;
        this.texts = texts;
    }

    void addTo(TextTable table) {
        table.add(Message.of("cli.summary.read-as"), readAs());
        Set<ColumnMap> shown = new HashSet<>();
        for (Table read : layout.tables()) {
            ColumnMap map = read.map();
            if (!shown.add(map)) {
                continue;
            }
            Message label = Message.of("cli.summary.columns");
            for (Map.Entry<String, List<Integer>> fed : read.columnsByName().entrySet()) {
                table.add(
                        label,
                        Message.of(
                                "cli.summary.column",
                                ofSupplier && fed.getKey().equals(Field.PRICE.key()) ? TypedChoices.COST : fed.getKey(),
                                read.headersOf(fed.getValue()),
                                fed.getValue().stream().map(Layout::letter).collect(Collectors.joining("+"))));
                label = null;
            }
            if (!map.ignored().isEmpty()) {
                table.add(
                        null,
                        Message.of(
                                "cli.summary.ignored",
                                map.ignored().stream().map(Layout::letter).collect(Collectors.joining(", "))));
            }
        }
        if (layout.remembered()) {
            table.add(null, Message.of("cli.summary.remembered"));
        }
    }

    private String readAs() {
        StringJoiner parts = new StringJoiner(" · ").add(layout.format().name());
        layout.sheets().forEach(sheet -> parts.add(texts.get("cli.read.sheet", sheet)));
        if (layout.encoding() != null) {
            parts.add(layout.encoding());
        }
        if (layout.separator() != null) {
            parts.add(
                    layout.separator() == '\t'
                            ? texts.get("cli.read.tabs")
                            : texts.get("cli.read.separator", layout.separator()));
        }
        parts.add(texts.get("cli.read." + layout.decimal().key()));
        parts.add(texts.get(
                "cli.read.header",
                layout.headerRow(),
                new RowPlace(0, layout.headerRow()).label(layout.format() == SheetFormat.PDF ? layout : null)));
        if (layout.repeats() != null) {
            parts.add(texts.get("cli.read.repeats", layout.repeats().key()));
        }
        return parts.toString();
    }
}
