package app.lote.store.migration;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the small files that format 2 kept beside its database. */
final class Format2Files {
    private static final String COMMITS = "commits";

    private Format2Files() {}

    /** If so, the folder has had a database of format 2. */
    static boolean hasCommitRecord(Path folder) {
        return Files.exists(folder.resolve(COMMITS));
    }

    /** Zero if the record is missing or garbled. */
    static long recordedCommits(Path folder) throws IOException {
        Matcher record = Pattern.compile("(\\d{18}) \\d{18}\n")
                .matcher(hasCommitRecord(folder) ? Files.readString(folder.resolve(COMMITS), ISO_8859_1) : "");
        return record.matches() ? Long.parseLong(record.group(1)) : 0;
    }
}
