package app.lote.ui.preview;

import app.lote.model.catalog.Field;
import app.lote.model.sheet.ColumnMap;
import app.lote.model.sheet.ListTerm;
import app.lote.model.sheet.Preview;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.UserText;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the preview says in words under its table. */
record PreviewSummary(ShownTable shown, Function<Field, Message> labels, Texts texts) {

    private static final int MOST_NAMED = 3;

    /** Which column feeds which field, since a wide sheet hides most of its menus, and what is left out. */
    String reading() {
        Preview preview = shown.preview();
        ColumnMap map = shown.map();
        StringJoiner columns = new StringJoiner(" · ", "", ".").setEmptyValue("");
        map.columns()
                .keySet()
                .forEach(field -> columns.add(texts.get(
                        "preview.feeds",
                        labels.apply(field),
                        shown.namesOf(shown.table().columnsOf(field)))));
        ListTerm.ALL.stream()
                .filter(term -> !shown.table().columnsOf(term).isEmpty())
                .forEach(term -> columns.add(texts.get(
                        "preview.feeds",
                        term.label(),
                        shown.namesOf(shown.table().columnsOf(term)))));
        List<String> unread = preview.tabs().stream()
                .filter(tab -> tab.holdsProducts() && !preview.layout().sheets().contains(tab.name()))
                .map(tab -> "“" + UserText.oneLine(tab.name()) + "”")
                .toList();
        boolean settled = preview.doubts().isEmpty();
        return Stream.of(
                        columns.toString(),
                        listed(
                                "preview.left-out.columns",
                                map.ignored().stream().map(shown::nameOf).toList()),
                        settled ? listed("preview.left-out.sheets", unread) : "",
                        preview.layout().remembered() ? texts.get("preview.remembered") : "",
                        settled && preview.example() != null ? texts.get(preview.example()) : "")
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private String listed(String code, List<String> names) {
        String list = String.join(", ", names.subList(0, Math.min(names.size(), MOST_NAMED)));
        return names.isEmpty()
                ? ""
                : texts.get(
                        code,
                        names.size() > MOST_NAMED
                                ? texts.get("preview.and-more", list, names.size() - MOST_NAMED)
                                : list);
    }

    /** What the import will say about the file as a whole. While a question is open, its answer may change that. */
    String notices() {
        return PreviewQuestions.blockImport(shown.preview())
                ? ""
                : shown.preview().layout().notices().stream()
                        .limit(MOST_NAMED)
                        .map(notice -> texts.get(notice.message()))
                        .collect(Collectors.joining(" "));
    }

    /** What is wrong with the selected row, or else with the first that has a fault: tooltips need a mouse. */
    String rowProblems(Preview.@Nullable Row selected) {
        Stream<Preview.Row> faulty = shown.rows().stream()
                .filter(row -> !row.faults().isEmpty() && !PreviewQuestions.blockImport(shown.preview()));
        return Stream.concat(Stream.ofNullable(selected), faulty)
                .map(row -> PreviewCell.problemsOf(row, shown, texts))
                .filter(problems -> !problems.isEmpty())
                .findFirst()
                .orElse("");
    }
}
