package app.lote.sheet.format.text;

import app.lote.text.Message;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * The encoding in which a file is read.
 *
 * @param guessed whether the detector chose it, so that the user's answer for an earlier file goes first
 * @param doubt the question to ask before any row is saved
 * @param notice shows how a word was read, for the user to check
 */
public record Encoding(
        Charset charset,
        boolean guessed,
        @Nullable Message doubt,
        @Nullable Message notice) {
    public static Encoding known(Charset charset) {
        return new Encoding(charset, false, null, null);
    }
}
