package app.lote.sheet.format.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.sheet.format.ReadHeartbeat;
import app.lote.sheet.format.file.SheetFile;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.BitSet;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** The encoding of a text file: the user's choice, or the detector's. */
public final class Encodings {
    /** The detector's only encoding for Latin letters, which it also reports for Central European text. */
    public static final String WESTERN = "windows-1252";
    /**
     * Text in another alphabet has this many different bytes past ASCII within a few lines. Bytes count once, since a
     * word that stands in a thousand rows is no more evidence than in one.
     */
    private static final int ENOUGH_DIFFERENT_BYTES = 24;

    /** An encoding, with a question if it is only a weak guess. */
    public record Guess(Charset charset, @Nullable Message doubt) {}

    private Encodings() {}

    /**
     * A page's own claim beats a guess, except that of Unicode from real accents: templates say Latin-1 over UTF-8.
     *
     * @param chosen by the user, which beats both
     */
    public static Guess of(
            SheetFile file,
            @Nullable String chosen,
            @Nullable Charset declared,
            long mostBytes,
            ReadHeartbeat heartbeat)
            throws IOException {
        return chosen == null ? detect(file, declared, mostBytes, heartbeat) : new Guess(named(chosen), null);
    }

    /** Files that declare Latin-1 or ASCII are written in Windows-1252, which adds the euro, dashes and quotes. */
    public static Charset asWritten(Charset declared) {
        return declared.equals(ISO_8859_1) || declared.equals(US_ASCII) ? named(WESTERN) : declared;
    }

    /** Whether it has accented Latin letters in one byte each, so that the detector takes it for {@link #WESTERN}. */
    public static boolean mayPassForWestern(String name) {
        Charset charset = named(name);
        return charset.canEncode()
                && charset.newEncoder().maxBytesPerChar() == 1
                && charset.newEncoder().canEncode('é');
    }

    private static Charset named(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new Failure(Reason.NEEDS_DECISION, Message.of("sheet.text.unknown-encoding", name), e);
        }
    }

    /** Plain ASCII is reported as UTF-8, of which it is a part. */
    private static Guess detect(SheetFile file, @Nullable Charset declared, long mostBytes, ReadHeartbeat heartbeat)
            throws IOException {
        try (Sample sample = new Sample(file.open(), mostBytes, heartbeat)) {
            String name = UniversalDetector.detectCharset(sample);
            if (declared != null && (name == null || !name.startsWith("UTF-"))) {
                return new Guess(declared, null);
            }
            Charset charset = name == null || name.equals("US-ASCII") ? UTF_8 : named(name);
            boolean trusted = charset.name().startsWith("UTF-")
                    || charset.name().equals(WESTERN)
                    || sample.pastAscii.cardinality() >= ENOUGH_DIFFERENT_BYTES;
            return new Guess(charset, trusted ? null : doubt(charset, sample.firstWord));
        }
    }

    /** Shows the word as guessed, and in the usual encoding that can read it. */
    private static Message doubt(Charset guess, byte[] word) {
        Charset usual = new String(word, UTF_8).contains("\ufffd") ? named(WESTERN) : UTF_8;
        return Message.of(
                "format.encoding.doubt", new String(word, usual), usual.name(), new String(word, guess), guess.name());
    }

    /** Ends soon after the first accent, however late that comes: from there on the detector is slow. */
    private static final class Sample extends ProxyInputStream {
        private static final int BYTES_AFTER_ACCENT = 1 << 17;
        private static final int BYTES_PER_BEAT = 1 << 22;
        private static final int LONGEST_WORD = 20;

        private final ReadHeartbeat heartbeat;
        private final BitSet pastAscii = new BitSet();
        private byte[] firstWord = {};
        private long end;
        private long position;

        Sample(InputStream in, long end, ReadHeartbeat heartbeat) {
            super(in);
            this.end = end;
            this.heartbeat = heartbeat;
        }

        @Override
        public int read(byte[] bytes) throws IOException {
            int count = position < end ? in.read(bytes) : -1;
            for (int i = 0; i < count; i++) {
                if (bytes[i] < 0) {
                    if (pastAscii.isEmpty()) {
                        end = Math.min(end, position + BYTES_AFTER_ACCENT);
                        firstWord = wordAround(i, bytes, count);
                    }
                    pastAscii.set(Byte.toUnsignedInt(bytes[i]));
                }
            }
            position += Math.max(count, 0);
            if (position % BYTES_PER_BEAT < count) {
                heartbeat.beat();
            }
            return count;
        }

        private static byte[] wordAround(int at, byte[] bytes, int count) {
            int from = at;
            while (from > Math.max(0, at - LONGEST_WORD) && Character.isLetter(bytes[from - 1])) {
                from--;
            }
            int to = at;
            while (to < Math.min(count, at + LONGEST_WORD) && (bytes[to] < 0 || Character.isLetter(bytes[to]))) {
                to++;
            }
            return Arrays.copyOfRange(bytes, from, to);
        }
    }
}
