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

    /**
     * One change.
     *
     * @param key lines with the same key are ticked together; one with an empty key has no tick box
     * @param sku empty for the withdrawal of a supplier's offers, which is about no one product
     * @param field such as "Price"; empty where all the lines are about the same
     */
    public record Line(
            String key, String sku, @Nullable String name, String field, Difference difference, String reason) {
        /** One that is ticked by its product. */
        public Line(String sku, @Nullable String name, Difference difference, String reason) {
            this(sku, sku, name, "", difference, reason);
        }
    }

    /**
     * One of the two answers.
     *
     * @param code of the question before answering for all; followed by ".ticked" and ".all", of the button. Each is given the count
     * @param effect takes the ticked codes, or none for all the changes, and may block
     */
    public record Answer(String code, Consumer<Set<String>> effect) {}
}
