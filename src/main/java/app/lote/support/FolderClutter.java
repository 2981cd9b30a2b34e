package app.lote.support;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells, by their names, the files in a folder of lists that are no list, or not yet. */
public final class FolderClutter {
    /** What browsers, editors and upload programs add to a name until the file is whole. */
    private static final Pattern UNFINISHED = Pattern.compile(
            "(?is)\\.?(.*?)\\.(tmp|temp|part|partial|filepart|(?:cr|op)?download|upload|uploading|lock|lck|swp)");

    /** These include the temporary files of rsync and ProFTPD, and Excel's locks. */
    private static final Pattern HIDDEN = Pattern.compile("(?is)[.~].*|.*~|thumbs\\.db|desktop\\.ini");

    private FolderClutter() {}

    public static boolean includes(String name) {
        return HIDDEN.matcher(name).matches() || finalNameOf(name).isPresent();
    }

    /** Empty unless the name is that of an unfinished file. */
    public static Optional<String> finalNameOf(String name) {
        Matcher unfinished = UNFINISHED.matcher(name);
        return unfinished.matches() ? Optional.of(unfinished.group(1)) : Optional.empty();
    }
}
