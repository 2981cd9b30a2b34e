package app.lote.sheet.format.text;

import app.lote.model.sheet.ReadOptions;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.file.SheetFile;
import app.lote.text.Message;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How a file of separated text, or a web page, is written.
 *
 * @param encodingDoubt the question to ask before any row is saved, if {@code charset} is only a weak guess
 */
public record Dialect(
        Charset charset, char separator, @Nullable Message encodingDoubt) {

    public Dialect(Charset charset, char separator) {
        this(charset, separator, null);
    }

    public static Dialect of(Path path, ReadOptions options, long mostBytes, ReadHeartbeat heartbeat)
            throws IOException {
        SheetFile file = new SheetFile(path);
        Encodings.Guess guess = Encodings.of(file, options.notation().encoding(), null, mostBytes, heartbeat);
        return new Dialect(guess.charset(), Separators.of(file, guess.charset(), options, heartbeat), guess.doubt());
    }
}
