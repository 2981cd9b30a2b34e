package app.lote.ui.review;

import app.lote.text.Message;
import app.lote.text.Texts;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * The changes to review, and what the answers do.
 *
 * @param changes null until they have been read, and anew after each answer
 * @param busy true while an earlier answer is still being carried out
 * @param accept takes the ticked codes, or none for all the changes, and may block; as does {@code dismiss}
 */
public record Review(
        ObservableValue<Changes> changes,
        ObservableValue<Boolean> busy,
        Consumer<Set<String>> accept,
        Consumer<Set<String>> dismiss) {

    /** All that wait. {@code search} gives those that have the typed words in their code or name, and may block. */
    public record Changes(int total, Wording wording, Function<String, Found> search) {}

    /** What a search has found. {@code pages} takes an offset and a limit, and may block. */
    public record Found(int total, BiFunction<Integer, Integer, List<Line>> pages) {}

    /**
     * One change.
     *
     * @param key lines with the same key are ticked together; one with an empty key has no tick box
     * @param sku empty for a change that is about no one product
     * @param field such as "Price"; empty where all the lines are about the same
     * @param margin now and, if that differs, once the change is accepted
     * @param working how the rules come to the new value; empty if they have no part in it
     */
    public record Line(
            String key,
            String sku,
            @Nullable String name,
            String field,
            Difference difference,
            String cost,
            String margin,
            String reason,
            String working) {}

    /**
     * What the two answers are called, and what they do.
     *
     * @param accept the code of the question before answering for all; followed by ".ticked" and ".all", of the button. Each is given the count
     * @param dismiss likewise
     * @param risks what someone who answers for all should know of the worst changes; empty if none stands out
     * @param hasTable false for one change that is about no product
     */
    public record Wording(String accept, String dismiss, String consequences, String risks, boolean hasTable) {}

    /** A reason or a working quotes the change, which the columns already show. Its shorter wording stands under {@code ui.reason.} and its code. */
    public static String briefly(Message reason, Texts texts) {
        String brief = "ui.reason." + reason.code();
        return texts.get(texts.has(brief) ? new Message(brief, reason.arguments()) : reason);
    }
}
