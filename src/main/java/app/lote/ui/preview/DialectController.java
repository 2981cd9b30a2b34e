package app.lote.ui.preview;

import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Preview;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Bind;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import org.jspecify.annotations.Nullable;

/** The sheet, header row, encoding, separator and decimal mark: each as Lote found it, and each changeable. */
final class DialectController {
    private static final List<String> ENCODINGS = List.of(
            "UTF-8",
            "windows-1252",
            "ISO-8859-15",
            "UTF-16LE",
            "UTF-16BE",
            "x-MacRoman",
            "IBM850",
            "windows-1250",
            "windows-1251",
            "Shift_JIS",
            "GB18030");
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final List<Integer> HEADER_ROWS =
            IntStream.rangeClosed(0, 100).boxed().toList();

    private final Texts texts;
    private final PreviewViewModel model;

    @FXML
    private ComboBox<String> sheet;

    @FXML
    private ComboBox<Integer> headerRow;

    @FXML
    private ComboBox<String> encoding;

    @FXML
    private ComboBox<Character> separator;

    @FXML
    private ComboBox<DecimalMark> decimal;

    @FXML
    private ComboBox<ColumnRange> columns;

    DialectController(Texts texts, PreviewViewModel model) {
        this.texts = texts;
        this.model = model;
    }

    @FXML
    void initialize() {
        bind(sheet, Layout::sheet, Preview::sheets, Reading::withSheet, name -> name);
        bind(headerRow, Layout::headerRow, any -> HEADER_ROWS, Reading::withHeaderRow, this::nameOfRow);
        bind(encoding, Layout::encoding, any -> ENCODINGS, Reading::withEncoding, name -> name);
        bind(separator, Layout::separator, any -> SEPARATORS, Reading::withSeparator, this::nameOfSeparator);
        bind(
                decimal,
                Layout::decimal,
                any -> List.of(DecimalMark.values()),
                Reading::withDecimal,
                mark -> texts.get("preview.decimal." + mark.key()));
        ObservableValue<List<ColumnRange>> ranges = model.preview().map(ColumnRange::of);
        Bind.choice(columns, ranges, model.columns(), model::showColumns, ColumnRange::label);
        Bind.shown(columns.getParent(), ranges.map(all -> all.size() > 1));
    }

    /** What does not apply to this kind of file is hidden. */
    private <T> void bind(
            ComboBox<T> box,
            Function<Layout, @Nullable T> found,
            Function<Preview, List<T>> usual,
            BiFunction<Reading, T, Reading> correction,
            Function<T, String> wording) {
        ObservableValue<T> value = model.preview().map(Preview::layout).map(found);
        ObservableValue<List<T>> items = model.preview()
                .map(shown -> Stream.concat(usual.apply(shown).stream(), Stream.ofNullable(found.apply(shown.layout())))
                        .distinct()
                        .toList());
        Bind.choice(box, items, value, chosen -> model.correct(reading -> correction.apply(reading, chosen)), wording);
        Bind.shown(box.getParent(), value.map(any -> true));
    }

    private String nameOfRow(int row) {
        return row == 0 ? texts.get("preview.dialect.no-header") : texts.get("preview.dialect.row", row);
    }

    private String nameOfSeparator(char mark) {
        return switch (mark) {
            case ',' -> texts.get("preview.separator.comma");
            case ';' -> texts.get("preview.separator.semicolon");
            case '\t' -> texts.get("preview.separator.tab");
            case '|' -> texts.get("preview.separator.bar");
            default -> "“" + mark + "”";
        };
    }
}
