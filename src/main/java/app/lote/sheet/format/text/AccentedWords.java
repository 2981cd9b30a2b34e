package app.lote.sheet.format.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.sheet.format.ReadHeartbeat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The different words of a file that have a byte past ASCII, which are all that shows its encoding. The codes and prices
 * around them would mislead a detector that was trained on prose.
 */
final class AccentedWords {
    private static final int MOST_BYTES = 1 << 14;
    private static final int BYTES_AFTER_ACCENT = 1 << 18;
    private static final int BUFFER = 1 << 16;
    /** Below it are spaces, digits and most punctuation. From it on, a byte may be the second half of a character. */
    private static final int FIRST_BYTE_OF_WORDS = '@';

    /** One character for each byte. */
    private final Set<String> words = new LinkedHashSet<>();

    private final byte[] word = new byte[MOST_BYTES];
    private int length;
    private boolean accented;
    private int total;

    private AccentedWords() {}

    /** Reads on to the first accent, however late that comes within {@code mostBytes}, and a little further. */
    static AccentedWords in(InputStream in, long mostBytes, ReadHeartbeat heartbeat) throws IOException {
        AccentedWords found = new AccentedWords();
        byte[] buffer = new byte[BUFFER];
        long left = mostBytes;
        while (left > 0 && found.total < MOST_BYTES) {
            int count = in.readNBytes(buffer, 0, BUFFER);
            found.add(buffer, count);
            if (count < BUFFER) {
                found.endWord();
                break;
            }
            left = (found.words.isEmpty() ? left : Math.min(left, BYTES_AFTER_ACCENT)) - count;
            heartbeat.beat();
        }
        return found;
    }

    private void add(byte[] bytes, int count) {
        for (int i = 0; i < count; i++) {
            byte next = bytes[i];
            if (next >= 0 && next < FIRST_BYTE_OF_WORDS) {
                endWord();
            } else if (length < MOST_BYTES) {
                word[length++] = next;
                accented |= next < 0;
            }
        }
    }

    private void endWord() {
        if (accented && total < MOST_BYTES && words.add(new String(word, 0, length, ISO_8859_1))) {
            total += length;
        }
        length = 0;
        accented = false;
    }

    boolean isEmpty() {
        return words.isEmpty();
    }

    /** A word that was cut for its length may end in half a character. */
    boolean areUtf8() {
        return words.stream()
                .noneMatch(one -> UTF_8.newDecoder()
                        .decode(
                                ByteBuffer.wrap(one.getBytes(ISO_8859_1)),
                                CharBuffer.allocate(one.length()),
                                one.length() < MOST_BYTES)
                        .isError());
    }

    /** In the order of the file. A sign that stands alone, such as {@code £}, is no word. */
    List<String> readAs(Charset charset) {
        return words.stream()
                .filter(one -> one.length() > 1)
                .map(one -> new String(one.getBytes(ISO_8859_1), charset))
                .toList();
    }
}
