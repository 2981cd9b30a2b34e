package app.lote.ui.preview;

import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Preview;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.TextCell;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines under the preview's table. */
record PreviewSummary(Preview preview, Texts texts) {
    private static final int LONGEST_HEADER = 40;

    /** Which column feeds which field, since a wide sheet hides most of its choosers, and how a number is read. */
    String reading() {
        Layout layout = preview.layout();
        StringJoiner columns = new StringJoiner(" · ");
        layout.columns()
                .forEach((field, column) -> columns.add(texts.get("preview.feeds", field.label(), nameOf(column))));
        return Stream.of(
                        columns.length() == 0 ? "" : columns + ".",
                        layout.remembered() ? texts.get("preview.remembered") : "",
                        preview.example() == null || !preview.doubts().isEmpty()
                                ? ""
                                : texts.get(preview.example()) + ".")
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining(" "));
    }

    /** What is wrong with the selected row, or else with the first that has a fault: tooltips need a mouse. */
    String trouble(Preview.@Nullable Row selected) {
        return Stream.concat(Stream.ofNullable(selected), preview.rows().stream())
                .map(row -> PreviewCell.problemsOf(row, texts))
                .filter(problems -> !problems.isEmpty())
                .findFirst()
                .orElse("");
    }

    private String nameOf(int column) {
        String header = TextCell.oneLine(preview.layout().headers().get(column));
        return header.isEmpty() || header.length() > LONGEST_HEADER ? Layout.letter(column) : "“" + header + "”";
    }
}
