package app.lote.ui.preview;

import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Notation;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.RowPlace;
import app.lote.model.sheet.SheetFormat;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Bind;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import org.jspecify.annotations.Nullable;

/** The header row, encoding, separator and decimal mark: each as Lote found it, and each changeable. */
final class DialectController {
    private static final List<String> ENCODINGS = List.of(
            "UTF-8",
            "windows-1252",
            "ISO-8859-15",
            "UTF-16LE",
            "UTF-16BE",
            "x-MacRoman",
            "IBM850",
            "IBM852",
            "IBM866",
            "ISO-8859-2",
            "windows-1250",
            "windows-1251",
            "windows-1253",
            "windows-1254",
            "windows-1257",
            "Shift_JIS",
            "GB18030");
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final List<Integer> HEADER_ROWS =
            IntStream.rangeClosed(0, 100).boxed().toList();

    private final Texts texts;
    private final PreviewViewModel model;

    @FXML
    private ComboBox<Integer> headerRow;

    @FXML
    private ComboBox<String> encoding;

    @FXML
    private ComboBox<Character> separator;

    @FXML
    private ComboBox<DecimalMark> decimal;

    DialectController(Texts texts, PreviewViewModel model) {
        this.texts = texts;
        this.model = model;
    }

    @FXML
    void initialize() {
        bind(headerRow, Layout::headerRow, HEADER_ROWS, Notation::ofHeaderRow, this::nameOfRow);
        bind(encoding, Layout::encoding, ENCODINGS, Notation::ofEncoding, name -> name);
        bind(separator, Layout::separator, SEPARATORS, Notation::ofSeparator, this::nameOfSeparator);
        bind(
                decimal,
                Layout::decimal,
                List.of(DecimalMark.values()),
                Notation::ofDecimal,
                mark -> texts.get("preview.decimal." + mark.key()));
    }

    /** Whether one of these may be what is wrong, so that they should not stay folded away. */
    static boolean isInDoubt(Preview preview) {
        boolean noTable =
                preview.layout().headerRow() == 0 || preview.layout().columns().isEmpty();
        return noTable
                || preview.doubts().stream()
                        .anyMatch(
                                doubt -> doubt.kind() == Doubt.Kind.UNREADABLE || doubt.kind() == Doubt.Kind.ENCODING);
    }

    /** What does not apply to this kind of file is hidden. */
    private <T> void bind(
            ComboBox<T> box,
            Function<Layout, @Nullable T> found,
            List<T> usual,
            Function<T, Notation> correction,
            Function<T, String> wording) {
        ObservableValue<T> value = model.preview().map(Preview::layout).map(found);
        ObservableValue<List<T>> items = model.preview()
                .map(shown -> Stream.concat(usual.stream(), Stream.ofNullable(found.apply(shown.layout())))
                        .distinct()
                        .toList());
        Bind.choice(
                box, items, value, chosen -> model.correct(options -> options.with(correction.apply(chosen))), wording);
        Bind.shown(box.getParent(), value.map(any -> true));
    }

    private String nameOfRow(int row) {
        Preview shown = model.preview().getValue();
        Layout ofPdf = shown != null && shown.layout().format() == SheetFormat.PDF ? shown.layout() : null;
        return row == 0
                ? texts.get("preview.dialect.no-header")
                : texts.get("preview.dialect.row", new RowPlace(0, row).label(ofPdf));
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
