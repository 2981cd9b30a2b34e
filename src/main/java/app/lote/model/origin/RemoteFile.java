package app.lote.model.origin;

import app.lote.support.RawNames;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file on a server.
 *
 * @param rawName with one character for each byte, since a server's names may be in any encoding
 * @param size in bytes; -1 if the server does not say
 * @param modified in milliseconds by the server's own clock, which may be far off; 0 if it does not say
 */
public record RemoteFile(String rawName, long size, long modified) {
    /** Only a date with its year first means the same everywhere. */
    private static final Pattern DATE =
            Pattern.compile("(?<!\\d)(20\\d\\d)[-_.]?(0[1-9]|1[0-2])[-_.]?(0[1-9]|[12]\\d|3[01])");

    private static final Pattern NUMBER = Pattern.compile("\\d{1,19}");
    private static final Comparator<RemoteFile> BY_TIME =
            Comparator.comparingLong(RemoteFile::modified).thenComparing(RemoteFile::withAlignedNumbers);

    /** By the dates in their names if all have one, since an old file that is uploaded again gets a new time. */
    public static List<RemoteFile> newestFirst(List<RemoteFile> files) {
        boolean dated = files.stream().noneMatch(file -> file.dateInName().isEmpty());
        Comparator<RemoteFile> order =
                dated ? Comparator.comparing(RemoteFile::dateInName).thenComparing(BY_TIME) : BY_TIME;
        return files.stream().sorted(order.reversed()).toList();
    }

    /** As it is shown. */
    public String name() {
        return RawNames.readable(rawName);
    }

    public boolean isOlderThan(RemoteFile other) {
        return !newestFirst(List.of(this, other)).get(0).equals(this);
    }

    /** Whether the server has said enough to tell that this is that very file, unchanged. */
    public boolean isKnownToBe(@Nullable RemoteFile other) {
        return size >= 0 && modified != 0 && equals(other);
    }

    private String dateInName() {
        Matcher date = DATE.matcher(rawName);
        return date.find() ? date.group(1) + date.group(2) + date.group(3) : "";
    }

    /** So that week 10 sorts after week 9. */
    private String withAlignedNumbers() {
        return NUMBER.matcher(rawName)
                .replaceAll(number -> "0".repeat(19 - number.group().length()) + number.group());
    }
}
