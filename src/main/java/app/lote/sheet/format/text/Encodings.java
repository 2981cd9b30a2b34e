package app.lote.sheet.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.sheet.format.ReadHeartbeat;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.ProxyInputStream;
import org.mozilla.universalchardet.UniversalDetector;

/** The encoding of separated text: the user's choice, or the detector's. */
final class Encodings {
    private Encodings() {}

    static Charset named(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new Failure(Reason.NEEDS_DECISION, Message.of("sheet.text.unknown-encoding", name), e);
        }
    }

    /** Plain ASCII is reported as UTF-8, of which it is a part. */
    static Charset detect(Path file, long mostBytes, ReadHeartbeat pulse) throws IOException {
        try (InputStream sample = new Sample(Files.newInputStream(file), mostBytes, pulse)) {
            String name = UniversalDetector.detectCharset(sample);
            return name == null || name.equals("US-ASCII") ? UTF_8 : named(name);
        }
    }

    /** Ends soon after the first accent, however late that comes: from there on the detector is slow. */
    private static final class Sample extends ProxyInputStream {
        private static final int BYTES_AFTER_ACCENT = 1 << 17;
        private static final int BYTES_A_BEAT = 1 << 22;

        private final ReadHeartbeat pulse;
        private long end;
        private long position;

        Sample(InputStream in, long end, ReadHeartbeat pulse) {
            super(in);
            this.end = end;
            this.pulse = pulse;
        }

        @Override
        public int read(byte[] bytes) throws IOException {
            int count = position < end ? in.read(bytes) : -1;
            for (int i = 0; i < count; i++) {
                if (bytes[i] < 0) {
                    end = Math.min(end, position + BYTES_AFTER_ACCENT);
                    break;
                }
            }
            position += Math.max(count, 0);
            if (position % BYTES_A_BEAT < count) {
                pulse.beat();
            }
            return count;
        }
    }
}
