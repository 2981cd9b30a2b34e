package app.lote.ui.kit.controls;

import org.jspecify.annotations.Nullable;

/**
 * A piece of news that stands below whichever screen is shown.
 *
 * @param stays whether it waits to be closed, because no screen says the same
 */
public record Notice(
        Tone tone, String heading, String text, @Nullable LabelledAction action, boolean stays) {
    public static Notice success(String heading, String text, @Nullable LabelledAction action) {
        return new Notice(Tone.GOOD, heading, text, action, false);
    }

    public static Notice warning(String heading, String text, @Nullable LabelledAction action) {
        return new Notice(Tone.DOUBTFUL, heading, text, action, true);
    }
}
