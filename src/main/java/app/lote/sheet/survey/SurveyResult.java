package app.lote.sheet.survey;

import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.RowMend;
import app.lote.model.sheet.RowSample;
import app.lote.text.Message;
import java.util.List;

/**
 * What a survey has found.
 *
 * @param rows those that a reader gives; an estimate unless {@code complete}
 * @param doubts every question at once, the most basic first
 * @param sample empty but for a long list of a supplier that raises no question
 */
public record SurveyResult(
        Layout layout, int rows, boolean complete, List<Preview.Tab> tabs, List<Doubt> doubts, RowSample sample) {

    private static final int MOST_QUESTIONS = 12;

    /** Whether the file could be read as far as the survey went. */
    public boolean isReadable() {
        return doubts.stream().noneMatch(doubt -> doubt.kind() == Doubt.Kind.UNREADABLE);
    }

    public SurveyResult with(List<RowMend> mends) {
        return new SurveyResult(layout.with(mends), rows, complete, tabs, doubts, sample);
    }

    /** For a failure: one question as it is, and several as a list. */
    public static Message inOneRound(List<Message> questions) {
        if (questions.size() == 1) {
            return questions.get(0);
        }
        Message all = Message.of("sheet.doubt.several", questions.size());
        for (int i = 0; i < Math.min(questions.size(), MOST_QUESTIONS); i++) {
            all = Message.of("sheet.doubt.numbered", all, i + 1, questions.get(i));
        }
        return all;
    }
}
