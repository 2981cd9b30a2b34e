package app.lote.job.supplier;

import app.lote.model.change.Value;
import app.lote.model.sheet.Doubt;
import app.lote.model.supplier.ListQuestion;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.List;

/** The questions about a supplier's list as the terminal and the API ask them: each answer with its option and a worked row. */
final class QuestionWording {
    private static final int MOST_WORKED = 8;

    private QuestionWording() {}

    static Message of(ListQuestion question) {
        Message lines = question.doubt().message();
        boolean oneOfThem = question.doubt().kind() != Doubt.Kind.STOCK_WORDS;
        for (ListQuestion.Answer answer : question.answers()) {
            Message label = answer.suggested() && oneOfThem
                    ? Message.of("list.answer.suggested", answer.label())
                    : answer.label();
            lines = Message.of("list.line.answer", lines, label, answer.option());
            if (!answer.rows().isEmpty()
                    && (answer.suggested() || question.answers().indexOf(answer) < MOST_WORKED)) {
                lines = Message.of("list.line.row", lines, worked(answer.rows().get(0), question.isAboutStock()));
            }
        }
        return lines;
    }

    /** Ends with all the suggested answers in one line, where there are several. */
    static Message withSuggestions(Message round, List<ListQuestion> questions) {
        List<String> options = questions.stream()
                .flatMap(question -> question.suggested().stream())
                .map(ListQuestion.Answer::option)
                .distinct()
                .toList();
        return options.size() < 2 ? round : Message.of("list.line.suggested", round, String.join(" ", options));
    }

    private static Message worked(ListQuestion.WorkedRow row, boolean ofStock) {
        Message outcome = ofStock ? stockOf(row) : costOf(row);
        Value.Price price = row.present().price();
        BigDecimal stock = row.present().product().stock();
        Object now = ofStock ? stock : price == null ? null : price.message();
        return now == null
                ? Message.of("list.worked", row.name(), outcome)
                : Message.of("list.worked.now", row.name(), outcome, now);
    }

    private static Message stockOf(ListQuestion.WorkedRow row) {
        return row.stock() == null ? Message.of("list.worked.no-stock") : Message.of("list.worked.stock", row.stock());
    }

    private static Message costOf(ListQuestion.WorkedRow row) {
        if (row.fault() != null) {
            return Message.of("list.worked.rejected", row.fault());
        }
        if (row.cost() == null) {
            return Message.of("list.worked.no-cost");
        }
        return row.price() == null
                ? Message.of("list.worked.cost", row.cost().message())
                : Message.of(
                        "list.worked.price", row.cost().message(), row.price().message());
    }
}
