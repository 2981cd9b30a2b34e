package app.lote.ui.kit;

import org.jspecify.annotations.Nullable;

/** A piece of news that floats over whichever screen is shown. Bad news stays until it is closed. */
public record Notice(
        Tone tone, String heading, String text, @Nullable Action action) {}
