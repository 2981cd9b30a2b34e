package app.lote.model.importing;

import org.jspecify.annotations.Nullable;

/**
 * A file that was handed to Lote.
 *
 * @param name what the user calls it
 * @param copy the name of Lote's own copy
 * @param retryOf the import whose rejected rows are the only ones to read
 * @param droppedAt its place in the watched folder as a URI, which can hold a name in any encoding, until it has been moved from there
 */
public record SubmittedFile(
        String name,
        String copy,
        @Nullable Long retryOf,
        @Nullable String droppedAt) {}
