package app.lote.sheet.format.text;

import app.lote.model.sheet.ReadOptions;
import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.file.SheetFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;

/** How a file of separated text, or a web page, is written. */
public record Dialect(Encoding encoding, char separator) {

    public Dialect(Charset charset, char separator) {
        this(Encoding.known(charset), separator);
    }

    public static Dialect of(Path path, ReadOptions options, long mostBytes, ReadHeartbeat heartbeat)
            throws IOException {
        SheetFile file = new SheetFile(path);
        Encoding encoding = Encodings.of(file, options.notation().encoding(), null, mostBytes, heartbeat);
        return new Dialect(encoding, Separators.of(file, encoding.charset(), options, heartbeat));
    }

    public Charset charset() {
        return encoding.charset();
    }
}
