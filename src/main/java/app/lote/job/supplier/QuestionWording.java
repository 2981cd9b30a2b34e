package app.lote.job.supplier;

import app.lote.model.sheet.Doubt;
import app.lote.model.supplier.ListQuestion;
import app.lote.text.Message;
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
                lines = Message.of("list.line.row", lines, answer.rows().get(0).inWords(question.isAboutStock()));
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
}
