package app.lote.sheet.survey;

import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Preview;
import app.lote.text.Message;
import java.util.List;

/**
 * What a survey has found.
 *
 * @param rows those that a reader gives; an estimate unless {@code complete}
 * @param doubts every question at once, the most basic first
 */
public record SurveyResult(Layout layout, int rows, boolean complete, List<Preview.Tab> tabs, List<Doubt> doubts) {

    private static final int MOST_QUESTIONS = 12;

    /** For a failure: one question as it is, and several as a list. */
    public Message questions() {
        if (doubts.size() == 1) {
            return doubts.get(0).message();
        }
        Message all = Message.of("sheet.doubt.several", doubts.size());
        for (int i = 0; i < Math.min(doubts.size(), MOST_QUESTIONS); i++) {
            all = Message.of("sheet.doubt.numbered", all, i + 1, doubts.get(i).message());
        }
        return all;
    }
}
