package app.lote.remote.link;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.source.AddressKeys;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import okhttp3.Credentials;
import okhttp3.HttpUrl;

/**
 * Overwrites a link's keys with asterisks wherever its server repeats them. That is done as the reply arrives, so no
 * message, log, callback or backup can get them. A list must not be altered by it, so a part of the link that could also
 * be a brand, a code or a barcode is hidden only where it stands with its name.
 */
public final class KeyMask {
    /** Eight characters or more, but no number that is short enough for a barcode. */
    private static final Pattern KEY = Pattern.compile("(?!\\d{1,14}$).{8,}");

    private static final Pattern UNLIKE_A_WORD = Pattern.compile("(?=.*\\d)(?=.*\\p{Alpha}).{8,}");

    private static final int BUFFER = 1 << 16;

    /** With one character for each byte. */
    private final Set<String> keys = new HashSet<>();

    private long timesUsed;

    KeyMask(HttpUrl url) {
        AddressKeys.RANDOM
                .matcher(url.encodedPath() + "?" + url.query())
                .results()
                .map(MatchResult::group)
                .forEach(this::add);
        if (!url.password().isEmpty()) {
            add(Credentials.basic(url.username(), url.password(), UTF_8));
            addSecret(url.username() + ":", url.password(), UNLIKE_A_WORD);
        }
        for (int i = 0; i < url.querySize(); i++) {
            String name = url.queryParameterName(i);
            String value = url.queryParameterValue(i);
            boolean isKey = AddressKeys.NAMES_A_KEY.matcher(name).find();
            if (value != null
                    && !value.isEmpty()
                    && (isKey || AddressKeys.NAMES_A_PASSWORD.matcher(name).find())) {
                addSecret(name + "=", value, isKey ? KEY : UNLIKE_A_WORD);
            }
        }
    }

    boolean findsKeyIn(String text) {
        return keys.stream().anyMatch(bytesOf(text)::contains);
    }

    public boolean isEmpty() {
        return keys.isEmpty();
    }

    /** How many keys it has overwritten so far. */
    public long timesUsed() {
        return timesUsed;
    }

    /** A ZIP or gzip file passes unchanged, and must be masked as it is unpacked. */
    public InputStream over(InputStream body) {
        return keys.isEmpty() ? body : new MaskedStream(body);
    }

    private void addSecret(String name, String value, Pattern hiddenAlone) {
        String prefix = hiddenAlone.matcher(value).matches() ? "" : name;
        add(prefix + value);
        add(prefix + URLEncoder.encode(value, UTF_8));
        add(prefix + value.replace(' ', '+')); // a plus in a query has been read as a space
    }

    /** Also as XML has it, and in UTF-16 of either byte order, as Excel's own formats have text. */
    private void add(String key) {
        keys.add(bytesOf(key));
        keys.add(bytesOf(key.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")));
        keys.add(String.join("\0", key.split("")));
    }

    private static String bytesOf(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }

    /** Holds back the end of each buffer, where a key may have begun. */
    private final class MaskedStream extends InputStream {
        private final InputStream in;
        private final int heldBack =
                keys.stream().mapToInt(String::length).max().orElseThrow();
        private final byte[] buffer = new byte[BUFFER + heldBack];
        private int position;
        private int ready;
        private int filled;
        private boolean packed;

        MaskedStream(InputStream in) {
            this.in = in;
        }

        @Override
        public int read() throws IOException {
            return position < ready || fill() ? Byte.toUnsignedInt(buffer[position++]) : -1;
        }

        @Override
        public int read(byte[] target, int offset, int length) throws IOException {
            if (position == ready && !fill()) {
                return -1;
            }
            int count = Math.min(length, ready - position);
            System.arraycopy(buffer, position, target, offset, count);
            position += count;
            return count;
        }

        private boolean fill() throws IOException {
            boolean first = filled == 0;
            int kept = filled - ready;
            System.arraycopy(buffer, ready, buffer, 0, kept);
            filled = kept + in.readNBytes(buffer, kept, buffer.length - kept);
            String text = new String(buffer, 0, filled, ISO_8859_1);
            // A change to a ZIP or gzip file would break its checksums.
            packed |= first && (text.startsWith("PK\3\4") || text.startsWith("\u001f\u008b"));
            for (String key : packed ? Set.<String>of() : keys) {
                for (int at = text.indexOf(key); at >= 0; at = text.indexOf(key, at + 1)) {
                    overwrite(at, key.length());
                }
            }
            position = 0;
            ready = filled == buffer.length ? BUFFER : filled;
            return ready > 0;
        }

        /** The zeros of UTF-16 stay. */
        private void overwrite(int start, int length) {
            timesUsed++;
            for (int at = start; at < start + length; at++) {
                buffer[at] = buffer[at] == 0 ? 0 : (byte) '*';
            }
        }
    }
}
