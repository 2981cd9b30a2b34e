package app.lote.sheet.format.text;

import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;

/** Turns bytes into text, and marks those that the encoding cannot read so that their row can be named. */
public final class TextDecoder {
    /** Stands for bytes that the encoding cannot read. Unlike U+FFFD it is in no real text. */
    private static final char UNDECODABLE = '\uffff';

    private TextDecoder() {}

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
}
