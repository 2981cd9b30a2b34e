package app.lote.ui.kit.controls;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A piece of news that stands below whichever screen is shown.
 *
 * @param stays whether it waits to be closed, because no screen says the same
 */
public record Notice(Tone tone, String heading, String text, List<LabelledAction> actions, boolean stays) {
    public static Notice success(String heading, String text, @Nullable LabelledAction action) {
        return new Notice(Tone.GOOD, heading, text, Stream.ofNullable(action).toList(), false);
    }

    public static Notice warning(String heading, String text, @Nullable LabelledAction action) {
        return new Notice(
                Tone.DOUBTFUL, heading, text, Stream.ofNullable(action).toList(), true);
    }
}
