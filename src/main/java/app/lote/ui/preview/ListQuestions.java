package app.lote.ui.preview;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.importing.ListSource;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.Table;
import app.lote.model.sheet.TypedChoices;
import app.lote.model.supplier.ListForecast;
import app.lote.support.Keyed;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.UserText;
import app.lote.ui.rules.OfferWording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What must be asked about a supplier's file before its prices can be shown, one question at a time.
 *
 * @param asksExtent whether the user has yet to say if it is a partial list
 */
record ListQuestions(
        Texts texts,
        ListForecast forecast,
        String supplier,
        boolean asksExtent,
        Consumer<UnaryOperator<ReadOptions>> correct,
        Consumer<ListSource.Answers> answer) {
    private static final int MOST_OFFERED = 8;

    /** A partial list is another list than a complete one, and so lacks none of its columns. That is why it is asked first. */
    Optional<PreviewQuestions.Prompt> first() {
        if (asksExtent) {
            return Optional.of(new PreviewQuestions.Prompt(
                    texts.get("supplierui.list.ask-extent", supplier),
                    List.of(
                            new LabelledAction(
                                    texts.get("supplierui.list.partial"),
                                    () -> answer.accept(new ListSource.Answers(true))),
                            new LabelledAction(
                                    texts.get("supplierui.list.complete"),
                                    () -> answer.accept(new ListSource.Answers(false))))));
        }
        return forecast.gone().entrySet().stream().findFirst().map(gone -> aboutGone(gone.getKey(), gone.getValue()));
    }

    private PreviewQuestions.Prompt aboutGone(String name, String header) {
        Field field = Field.ALL.stream()
                .filter(any -> TypedChoices.nameInList(any).equals(name))
                .findFirst()
                .orElse(null);
        ListTerm term = Keyed.find(ListTerm.class, name).orElse(null);
        Consumer<String> replace = choice -> correct.accept(options -> field != null
                ? options.withColumn(field, List.of(choice))
                : options.withColumn(requireNonNull(term), List.of(choice)));
        // Lote may have guessed a column for it already, which then is not among the free ones.
        Table table = forecast.preview().layout().tables().get(0);
        String guessed = table.columnsByName().containsKey(name)
                ? table.headersOf(requireNonNull(table.columnsByName().get(name)))
                : null;
        List<LabelledAction> answers = new ArrayList<>();
        Stream.concat(Stream.ofNullable(guessed), forecast.freeHeaders().stream())
                .limit(MOST_OFFERED)
                .forEach(choice ->
                        answers.add(new LabelledAction(UserText.oneLine(choice), () -> replace.accept(choice))));
        if (field != Field.SKU) {
            answers.add(new LabelledAction(texts.get("preview.no-column"), () -> replace.accept("")));
        }
        Message label = field == null ? requireNonNull(term).label() : OfferWording.labelOf(field, true);
        return new PreviewQuestions.Prompt(
                texts.get("supplierui.list.ask-gone", UserText.oneLine(header), label), answers);
    }
}
