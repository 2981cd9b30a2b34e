package app.lote.sheet.format.text;

import app.lote.model.sheet.ReadOptions;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.ReadFailures;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.file.SheetFile;
import app.lote.sheet.layout.FirstRows;
import app.lote.sheet.layout.HeaderFinder;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The separator of a text file: the user's choice, the file's own {@code sep=} line, or the one that makes a table. */
final class Separators {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int SAMPLE_LENGTH = 8192;

    private Separators() {}

    static char of(SheetFile file, Charset charset, ReadOptions options, ReadHeartbeat heartbeat) throws IOException {
        StringBuilder sample = new StringBuilder();
        try (BufferedReader text = TextDecoder.decode(file.open(), charset)) {
            Character hint = skipPreamble(text);
            char[] start = new char[SAMPLE_LENGTH];
            sample.append(start, 0, Math.max(0, text.read(start)));
            requireTable(sample.toString());
            Character given = options.notation().separator() == null
                    ? hint
                    : options.notation().separator();
            if (given != null) {
                return usable(given);
            }
        }
        return likeliest(file, charset, sample.toString(), options, heartbeat);
    }

    /** Passes a byte order mark and a {@code sep=;} line, which Excel does not count as a row, and gives its separator. */
    static @Nullable Character skipPreamble(BufferedReader text) throws IOException {
        text.mark(1);
        if (text.read() != '\ufeff') {
            text.reset();
        }
        char[] start = new char[6];
        text.mark(start.length);
        String line = new String(start, 0, Math.max(0, text.read(start)));
        text.reset();
        int at = line.startsWith("\"") ? 1 : 0;
        if (line.length() < start.length || !line.regionMatches(true, at, "sep=", 0, 4) || !isUsable(start[at + 4])) {
            return null;
        }
        int c = text.read();
        while (c != -1 && c != '\n' && c != '\r') {
            c = text.read();
        }
        text.mark(1);
        if (c == '\r' && text.read() != '\n') {
            text.reset();
        }
        return start[at + 4];
    }

    private static boolean isUsable(char separator) {
        return separator != '"' && separator != '\n' && separator != '\r';
    }

    private static char usable(char separator) {
        if (!isUsable(separator)) {
            throw Failure.of(Reason.NEEDS_DECISION, "sheet.text.bad-separator");
        }
        return separator;
    }

    private static char likeliest(
            SheetFile file, Charset charset, String sample, ReadOptions options, ReadHeartbeat heartbeat)
            throws IOException {
        char best = ',';
        long bestScore = -1;
        for (char separator : SEPARATORS) {
            if (separator != ',' && sample.indexOf(separator) < 0) {
                continue;
            }
            try (Grid grid = TextGrid.open(file, new Dialect(charset, separator), heartbeat)) {
                FirstRows first = FirstRows.of(grid);
                if (first.rows().isEmpty() && first.fault() == null) {
                    // The file is nothing but these separators.
                    return separator;
                }
                long score = new HeaderFinder(first.rows(), options).tableLikeness();
                // Commas also occur in prose and numbers, so in a tie another separator is preferred.
                if (score > bestScore || (score == bestScore && score % HeaderFinder.KNOWN_HEADER > 0)) {
                    best = separator;
                    bestScore = score;
                }
            }
        }
        return best;
    }

    /** Refuses text, given by its decoded start, that is no table of separated values. */
    private static void requireTable(String start) {
        String text = start.stripLeading().toLowerCase(Locale.ROOT);
        if (text.startsWith("mime-version:")) {
            throw ReadFailures.unsupported("html");
        }
        if ((text.startsWith("{") || text.startsWith("[")) && text.contains("\":")) {
            throw ReadFailures.unsupported("json");
        }
        if (isBinary(text)) {
            throw ReadFailures.unsupported("other");
        }
    }

    /** Old systems pad text with a run of NULs, so a run counts once. */
    private static boolean isBinary(String text) {
        int controls = 0;
        int length = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != 0 || i == 0 || text.charAt(i - 1) != 0) {
                length++;
                controls += c < ' ' && !Character.isWhitespace(c) ? 1 : 0;
            }
        }
        return controls > 4 && controls * 16 > length;
    }
}
