package app.lote.ui.review;

import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * The changes to review, and what the answers do.
 *
 * @param pages takes an offset and a limit, and may block
 * @param total how many changes wait; the page is read again when it changes
 * @param busy true while an earlier answer is still being carried out
 */
public record Review(
        BiFunction<Integer, Integer, List<Line>> pages,
        ObservableValue<Integer> total,
        ObservableValue<Boolean> busy,
        Answer accept,
        Answer dismiss) {

    /** One change. Those of one product are ticked together. */
    public record Line(String sku, @Nullable String name, Difference difference, String reason) {}

    /**
     * One of the two answers.
     *
     * @param code of the question before answering for all; followed by ".ticked" and ".all", of the button. Each is given the count
     * @param effect takes the ticked codes, or none for all the changes, and may block
     */
    public record Answer(String code, Consumer<Set<String>> effect) {}
}
