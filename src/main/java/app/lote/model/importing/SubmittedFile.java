package app.lote.model.importing;

import org.jspecify.annotations.Nullable;

/**
 * A file that was handed to Lote.
 *
 * @param name what the user calls it
 * @param copy the name of Lote's own copy; empty for a link from which nothing has been downloaded
 * @param fingerprint the copy's length and checksum; null if the copy was gone before Lote kept those
 * @param origin where the user's file lay, as a URI, which can hold a name in any encoding; null for an upload
 * @param contents the digest of a downloaded file's cells, where its bytes may differ while those do not
 * @param etag as the server of a link sent it, like {@code lastModified}
 * @param writer null unless it was taken from the watched folder or a file server
 */
public record SubmittedFile(
        String name,
        String copy,
        @Nullable String fingerprint,
        @Nullable String origin,
        @Nullable String contents,
        @Nullable String etag,
        @Nullable String lastModified,
        @Nullable Writer writer) {

    /** What Lote knew of the program that wrote a file, which may in either case have stopped midway. */
    public enum Writer {
        /** It had closed the file. */
        CLOSED,
        /** It belongs to another user or computer, and may still have had the file open. */
        UNSEEN
    }

    public SubmittedFile(
            String name,
            String copy,
            @Nullable String fingerprint,
            @Nullable String origin,
            @Nullable String contents,
            @Nullable String etag,
            @Nullable String lastModified) {
        this(name, copy, fingerprint, origin, contents, etag, lastModified, null);
    }

    public SubmittedFile(String name, String copy, @Nullable String fingerprint, @Nullable String origin) {
        this(name, copy, fingerprint, origin, null, null, null);
    }

    public SubmittedFile with(@Nullable Writer other) {
        return new SubmittedFile(name, copy, fingerprint, origin, contents, etag, lastModified, other);
    }

    /** The same for a file that says the same. */
    public @Nullable String version() {
        return contents != null ? contents : fingerprint;
    }
}
