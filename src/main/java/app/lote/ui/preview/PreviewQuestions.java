package app.lote.ui.preview;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.DecimalMark;
import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.Notation;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.sheet.Repeats;
import app.lote.model.sheet.Tabs;
import app.lote.model.supplier.ListForecast;
import app.lote.model.supplier.ListQuestion;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.LabelledAction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns the doubts of a preview into questions, each with the answers that take one click.
 *
 * @param forecast null unless the file is read as a supplier's list
 */
record PreviewQuestions(
        Texts texts,
        Preview preview,
        @Nullable ListForecast forecast,
        Consumer<UnaryOperator<ReadOptions>> correct,
        Runnable askOwner) {

    private static final int MOST_OFFERED = 6;

    /** @param worked null unless the answers are shown with what they do to real rows, in which case the rest is empty */
    record Prompt(
            String text,
            List<LabelledAction> answers,
            @Nullable WorkedQuestion worked) {
        Prompt(String text, List<LabelledAction> answers) {
            this(text, answers, null);
        }
    }

    /** Rows beyond the preview may still show the decimal mark. If they do not, the import asks then. */
    static boolean blockImport(Preview preview) {
        return preview.doubts().stream()
                .anyMatch(doubt -> doubt.kind() != Doubt.Kind.DECIMAL_MARK
                        || preview.totals().exact());
    }

    /** @param earlier what stopped an import that read the whole file, which the preview may not reach */
    List<Prompt> all(Optional<Message> earlier) {
        if (preview.doubts().isEmpty() && earlier.isPresent()) {
            List<LabelledAction> answers = new ArrayList<>();
            answers.addAll(mentions(earlier.get(), "sheet.doubt.decimal") ? marks() : List.of());
            answers.addAll(mentions(earlier.get(), "sheet.doubt.repeats") ? meanings() : List.of());
            return List.of(new Prompt(texts.get(earlier.get()), answers));
        }
        // Which codes repeat depends on the column that holds them, so that question waits until one is chosen.
        boolean codeOpen = preview.doubts().stream().anyMatch(doubt -> doubt.field() == Field.SKU);

        Stream<Prompt> others = preview.doubts().stream()
                .filter(doubt -> !codeOpen || doubt.kind() != Doubt.Kind.REPEATS)
                .filter(doubt -> !doubt.kind().isOfList())
                .map(doubt -> new Prompt(wording(doubt), answers(doubt)));
        return Stream.concat(others, ofList().stream()).toList();
    }

    /** Words for stock are left out of the one click for all, since only the user can tell what they are worth. */
    private List<Prompt> ofList() {
        List<ListQuestion> questions = forecast == null ? List.of() : forecast.questions();
        List<Prompt> prompts = new ArrayList<>();
        List<ListQuestion.Answer> suggested = questions.stream()
                .filter(question -> question.doubt().kind() != Doubt.Kind.STOCK_WORDS
                        && question.doubt().table() == questions.get(0).doubt().table())
                .flatMap(question -> question.suggested().stream())
                .toList();
        questions.forEach(
                question -> prompts.add(new Prompt("", List.of(), new WorkedQuestion(texts, question, correct))));
        if (suggested.size() > 1) {
            prompts.add(
                    0,
                    new Prompt(
                            texts.get("list.ui.several", questions.size()),
                            List.of(answer(
                                    texts.get("list.ui.take-suggested"),
                                    options -> suggested.stream()
                                            .map(ListQuestion.Answer::choice)
                                            .reduce(options, (all, next) -> next.over(all))))));
        }
        return prompts;
    }

    private static boolean mentions(Message message, String code) {
        return message.code().equals(code)
                || message.arguments().stream()
                        .anyMatch(part -> part instanceof Message inner && mentions(inner, code));
    }

    /** Where buttons show the candidates, the question need not list them too. */
    private String wording(Doubt doubt) {
        ShownTable table = new ShownTable(preview, doubt.table());
        String question = switch (doubt.kind()) {
            case NO_SKU -> texts.get(codeQuestion(doubt, table));
            case RIVAL_COLUMNS ->
                texts.get("preview.ask.rivals", requireNonNull(doubt.field()).label());
            case NO_PRICE ->
                texts.get(doubt.candidates().get(0).cost() ? "preview.ask.only-costs" : "preview.ask.price");
            case SHEETS -> texts.get("preview.ask.sheets", productTabs().size());
            default -> "";
        };
        if (question.isEmpty()) {
            return texts.get(doubt.message());
        }
        boolean severalHeaders = preview.layout().tables().stream()
                .anyMatch(other -> !other.map().equals(table.map()));
        return doubt.field() != null && severalHeaders
                ? texts.get("preview.ask.in-table", table.label(texts), question)
                : question;
    }

    private static Message codeQuestion(Doubt doubt, ShownTable table) {
        int own = table.map().of(Field.SKU);
        if (own >= 0) {
            return Message.of("preview.ask.empty-code", table.nameOf(own));
        }
        return Message.of(doubt.candidates().isEmpty() ? "preview.ask.code-above" : "preview.ask.code");
    }

    private List<LabelledAction> answers(Doubt doubt) {
        return switch (doubt.kind()) {
            case NO_SKU, RIVAL_COLUMNS, NO_PRICE -> columns(doubt, requireNonNull(doubt.field()));
            case DECIMAL_MARK -> marks();
            case REPEATS -> meanings();
            case SHEETS -> sheets();
            case ENCODING -> encodings(doubt.message().arguments());
            case UNKNOWN_COLUMN -> List.of(forget(doubt));
            case UNREADABLE, LIST_COLUMN, STOCK_WORDS, DATE_ORDER -> List.of();
        };
    }

    /** A cost gets no button to make it the selling price: whoever really sells at it can say so above its column. */
    private List<LabelledAction> columns(Doubt doubt, Field field) {
        ShownTable table = new ShownTable(preview, doubt.table());
        ColumnEdits edits = new ColumnEdits(table.map());
        List<LabelledAction> answers = new ArrayList<>();
        for (Doubt.Candidate candidate : doubt.candidates()) {
            if (!candidate.cost() && answers.size() < MOST_OFFERED) {
                answers.add(answer(
                        label(table, candidate),
                        field == Field.SKU
                                ? edits.code(candidate.columns(), candidate.spare())
                                : edits.feed(candidate.columns().get(0), field)));
            }
        }
        boolean sellingPrice = field == Field.PRICE;
        if (sellingPrice) {
            answers.add(new LabelledAction(texts.get("supplierui.owner.ask"), askOwner));
        }
        if (field != Field.SKU) {
            answers.add(
                    answer(texts.get(sellingPrice ? "preview.no-prices" : "preview.no-column"), edits.decline(field)));
        }
        return answers;
    }

    private String label(ShownTable table, Doubt.Candidate candidate) {
        List<Integer> columns = candidate.spare().isEmpty() ? candidate.columns() : candidate.spare();
        String name = columns.size() > 1 ? table.namesOf(columns) : withLetter(table, columns.get(0));
        return candidate.sample().isEmpty() ? name : texts.get("preview.candidate", name, candidate.sample());
    }

    private static String withLetter(ShownTable table, int column) {
        String letter = table.table().letter(column);
        return table.header(column).isEmpty() ? letter : shortened(table.header(column)) + " (" + letter + ")";
    }

    private static String shortened(String text) {
        int most = 30;
        return text.length() > most ? text.substring(0, most) + "…" : text;
    }

    /** A term's choice may be the supplier's own, which only another choice replaces. */
    private LabelledAction forget(Doubt doubt) {
        Field field = doubt.field();
        ListTerm term = doubt.term();
        if (term != null) {
            return answer(texts.get("preview.no-column"), options -> options.withColumn(term, List.of("")));
        }
        return answer(
                texts.get("preview.forget-choice"),
                options -> field == null ? options.withIgnored(List.of()) : options.withColumn(field, List.of()));
    }

    private List<LabelledAction> marks() {
        return Stream.of(DecimalMark.values())
                .map(mark -> answer(
                        texts.get("preview.decimal." + mark.key()), options -> options.with(Notation.ofDecimal(mark))))
                .toList();
    }

    private List<LabelledAction> meanings() {
        return Stream.of(Repeats.SUM, Repeats.FIRST, Repeats.LAST)
                .map(meaning -> answer(texts.get("preview.repeats." + meaning.key()), options -> options.with(meaning)))
                .toList();
    }

    private List<LabelledAction> sheets() {
        List<LabelledAction> answers = new ArrayList<>();
        answers.add(answer(texts.get("preview.sheets.all"), options -> options.with(Tabs.ALL)));
        productTabs().stream()
                .limit(MOST_OFFERED - 2)
                .forEach(name -> answers.add(answer(
                        texts.get("preview.sheets.only", shortened(name)),
                        options -> options.with(Tabs.named(List.of(name))))));
        return answers;
    }

    private List<String> productTabs() {
        return preview.tabs().stream()
                .filter(Preview.Tab::holdsProducts)
                .map(Preview.Tab::name)
                .toList();
    }

    /** The question's arguments are pairs: a word of the file, and the encoding in which it reads so. */
    private List<LabelledAction> encodings(List<Object> readings) {
        List<LabelledAction> answers = new ArrayList<>();
        for (int i = 0; i + 1 < readings.size(); i += 2) {
            String encoding = readings.get(i + 1).toString();
            answers.add(answer(
                    texts.get("preview.reads-as", readings.get(i), encoding),
                    options -> options.with(Notation.ofEncoding(encoding))));
        }
        return answers;
    }

    private LabelledAction answer(String text, UnaryOperator<ReadOptions> correction) {
        return new LabelledAction(text, () -> correct.accept(correction));
    }
}
