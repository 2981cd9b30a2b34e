package app.lote.cli.output;

import app.lote.text.Message;
import app.lote.text.Texts;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rows in aligned columns. The first rows set the widths, so a long table streams. */
public final class TextTable implements AutoCloseable {
    private static final int MEASURED_ROWS = 200;
    private static final int WIDEST = 60;

    private final Terminal terminal;
    private final String indent;
    private final List<List<String>> held = new ArrayList<>();
    private final List<Integer> widths = new ArrayList<>();
    private @Nullable List<String> header;
    private boolean measured;

    private TextTable(Terminal terminal, String indent) {
        this.terminal = terminal;
        this.indent = indent;
    }

    /** The message holds the headers with bars between them. They are shown only if there is a row. */
    public static TextTable headed(Terminal terminal, String code) {
        TextTable table = new TextTable(terminal, "");
        table.header = List.of(terminal.texts().get(code).split("\\|", -1));
        return table;
    }

    public static TextTable indented(Terminal terminal) {
        return new TextTable(terminal, "  ");
    }

    /** A cell is a message, a time, null for none, or anything that prints. */
    public void add(@Nullable Object... cells) {
        if (header != null) {
            held.add(header);
            header = null;
        }
        held.add(Arrays.stream(cells).map(this::word).toList());
        if (measured || held.size() > MEASURED_ROWS) {
            printHeld();
        }
    }

    public boolean isEmpty() {
        return held.isEmpty() && !measured;
    }

    @Override
    public void close() {
        printHeld();
    }

    private void printHeld() {
        if (!measured) {
            held.forEach(this::measure);
            measured = !held.isEmpty();
        }
        for (List<String> row : held) {
            StringBuilder line = new StringBuilder(indent);
            for (int column = 0; column < row.size(); column++) {
                String cell = row.get(column);
                line.append(cell).append(" ".repeat(2 + Math.max(0, widths.get(column) - cell.length())));
            }
            terminal.print(line.toString().stripTrailing());
        }
        held.clear();
    }

    private void measure(List<String> row) {
        for (int column = 0; column < row.size(); column++) {
            if (column == widths.size()) {
                widths.add(0);
            }
            widths.set(
                    column,
                    Math.max(
                            widths.get(column), Math.min(WIDEST, row.get(column).length())));
        }
    }

    private String word(@Nullable Object cell) {
        Texts texts = terminal.texts();
        if (cell instanceof Instant time) {
            return texts.dateTime(time);
        }
        return Terminal.oneLine(cell instanceof Message message ? texts.get(message) : Objects.toString(cell, ""));
    }
}
