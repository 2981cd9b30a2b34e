package app.lote.sheet.format;

import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.UnsupportedEncodingException;
import java.nio.charset.CharacterCodingException;
import java.util.zip.ZipException;
import org.apache.commons.io.input.XmlStreamReaderException;
import org.jspecify.annotations.Nullable;

/** Tells a damaged file, which the user can replace, from a disk that fails. */
public final class Damage {
    private Damage() {}

    public static Failure found(@Nullable Throwable cause) {
        return new Failure(Reason.BAD_FILE, Message.of("sheet.file.damaged"), cause);
    }

    public static RuntimeException orDiskFault(IOException e) {
        boolean content = e instanceof ZipException
                || e instanceof EOFException
                || e instanceof UnsupportedEncodingException
                || e instanceof CharacterCodingException
                || e instanceof XmlStreamReaderException;
        return content ? found(e) : new UncheckedIOException(e);
    }
}
