package app.lote.ui.preview;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Preview;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.TextCell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Turns the doubts of a preview into questions, each with the answers that take one click. */
record Doubts(Texts texts, Preview preview, Consumer<UnaryOperator<Reading>> correct) {
    private static final int MOST_COLUMNS_OFFERED = 6;

    record Query(String text, List<LabelledAction> answers) {}

    /** Rows beyond the preview may still show the decimal mark. If they do not, the import asks then. */
    static boolean block(Preview preview) {
        return preview.doubts().stream()
                .anyMatch(doubt -> doubt.kind() != Preview.Kind.DECIMAL_MARK || preview.exact());
    }

    /**
     * One at a time, since an answer may settle the next.
     *
     * @param earlier what stopped an import that read the whole file, which the preview may not reach
     */
    Optional<Query> next(Optional<Message> earlier) {
        if (preview.doubts().isEmpty() && earlier.isPresent()) {
            boolean decimal = earlier.get().code().equals("sheet.doubt.decimal");
            return Optional.of(new Query(texts.get(earlier.get()), decimal ? marks() : List.of()));
        }
        return preview.doubts().stream()
                .map(doubt -> new Query(texts.get(doubt.message()), answers(doubt)))
                .findFirst();
    }

    private List<LabelledAction> answers(Preview.Doubt doubt) {
        return switch (doubt.kind()) {
            case RIVAL_COLUMNS, PRICE_LIKE_HEADER -> columns(doubt, requireNonNull(doubt.field()));
            case DECIMAL_MARK -> marks();
            case UNKNOWN_COLUMN -> List.of(none(requireNonNull(doubt.field())));
            case NO_SKU, UNREADABLE -> List.of();
        };
    }

    private List<LabelledAction> columns(Preview.Doubt doubt, Field field) {
        Layout layout = preview.layout();
        List<LabelledAction> answers = new ArrayList<>();
        doubt.columns().stream()
                .limit(MOST_COLUMNS_OFFERED)
                .map(column -> new LabelledAction(
                        texts.get(
                                "preview.use-column",
                                TextCell.oneLine(layout.headers().get(column)),
                                Layout.letter(column)),
                        () -> correct.accept(reading -> reading.withColumn(layout, column, Optional.of(field)))))
                .forEach(answers::add);
        if (field != Field.SKU) {
            answers.add(none(field));
        }
        return answers;
    }

    private LabelledAction none(Field field) {
        return new LabelledAction(
                texts.get(field == Field.PRICE ? "preview.no-prices" : "preview.no-column"),
                () -> correct.accept(reading -> reading.without(field)));
    }

    private List<LabelledAction> marks() {
        return Stream.of(DecimalMark.values())
                .map(mark -> new LabelledAction(
                        texts.get("preview.decimal." + mark.key()),
                        () -> correct.accept(reading -> reading.withDecimal(mark))))
                .toList();
    }
}
