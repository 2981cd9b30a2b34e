package app.lote.sheet.format.text;

import app.lote.model.sheet.ReadOptions;
import app.lote.sheet.format.FileKind;
import app.lote.sheet.format.Grid;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.SheetFile;
import app.lote.sheet.layout.FirstRows;
import app.lote.sheet.layout.HeaderFinder;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a file of separated text, or a web page, is written.
 *
 * @param encodingDoubt the question to ask before any row is saved, if {@code charset} is only a weak guess
 */
public record Dialect(
        Charset charset, char separator, @Nullable Message encodingDoubt) {
    /** Stands for bytes that the encoding cannot read. Unlike U+FFFD it is in no real text. */
    private static final char UNDECODABLE = '\uffff';

    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int SAMPLE_LENGTH = 8192;

    public Dialect(Charset charset, char separator) {
        this(charset, separator, null);
    }

    public static Dialect of(Path path, ReadOptions options, long mostBytes, ReadHeartbeat pulse) throws IOException {
        SheetFile file = new SheetFile(path);
        Encodings.Guess guess = Encodings.of(file, options.encoding(), null, mostBytes, pulse);
        return new Dialect(guess.charset(), separatorOf(file, guess.charset(), options, pulse), guess.doubt());
    }

    private static char separatorOf(SheetFile file, Charset charset, ReadOptions options, ReadHeartbeat pulse)
            throws IOException {
        StringBuilder sample = new StringBuilder();
        try (BufferedReader text = decode(file.open(), charset)) {
            Character hint = skipPreamble(text);
            char[] start = new char[SAMPLE_LENGTH];
            sample.append(start, 0, Math.max(0, text.read(start)));
            FileKind.requireTable(sample.toString());
            Character given = options.separator() == null ? hint : options.separator();
            if (given != null) {
                return usable(given);
            }
        }
        return likeliest(file, charset, sample.toString(), options, pulse);
    }

    /** Refuses text from {@link #decode} that had bytes which the encoding cannot read. */
    public static void requireDecoded(String text, long row, Charset charset) {
        if (text.indexOf(UNDECODABLE) >= 0) {
            throw Failure.of(Reason.BAD_FILE, "sheet.text.encoding", row, charset.name());
        }
    }

    public static BufferedReader decode(InputStream in, Charset charset) {
        return new BufferedReader(new InputStreamReader(
                in,
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(UNDECODABLE))));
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
            SheetFile file, Charset charset, String sample, ReadOptions options, ReadHeartbeat pulse)
            throws IOException {
        char best = ',';
        long bestScore = -1;
        for (char separator : SEPARATORS) {
            if (separator != ',' && sample.indexOf(separator) < 0) {
                continue;
            }
            try (Grid grid = TextGrid.open(file, new Dialect(charset, separator), pulse)) {
                FirstRows first = FirstRows.of(grid, 0);
                if (first.rows().isEmpty() && first.fault() == null) {
                    // The file is nothing but these separators.
                    return separator;
                }
                long score = new HeaderFinder(first.rows(), options).tableLikeness();
                // Commas also stand in prose and numbers, so they lose a tie.
                if (score > bestScore || (score == bestScore && score % HeaderFinder.KNOWN_HEADER > 0)) {
                    best = separator;
                    bestScore = score;
                }
            }
        }
        return best;
    }
}
