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
import org.eclipse.angus.mail.util.DecodingException;
import org.jspecify.annotations.Nullable;

/** The ways in which reading a file fails. */
public final class ReadFailures {
    private ReadFailures() {}

    public static Failure damaged(@Nullable Throwable cause) {
        return new Failure(Reason.BAD_FILE, Message.of("sheet.file.damaged"), cause);
    }

    /** Tells a damaged file, which the user can replace, from a disk that fails. */
    public static RuntimeException translate(IOException e) {
        boolean content = e instanceof ZipException
                || e instanceof EOFException
                || e instanceof DecodingException
                || e instanceof UnsupportedEncodingException
                || e instanceof CharacterCodingException
                || e instanceof XmlStreamReaderException;
        return content ? damaged(e) : new UncheckedIOException(e);
    }

    /** The kind ends a message code, such as {@code sheet.kind.picture}. */
    public static Failure unsupported(String kind) {
        return Failure.of(Reason.BAD_FILE, "sheet.kind." + kind);
    }

    /** Whether the file's content caused it, and not a listener that stops the reading. */
    public static boolean isAboutContent(Failure failure) {
        return failure.reason() == Reason.BAD_FILE || failure.reason() == Reason.TOO_LARGE;
    }
}
