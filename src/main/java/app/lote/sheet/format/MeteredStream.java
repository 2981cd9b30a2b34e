package app.lote.sheet.format;

import app.lote.support.Failure;
import java.io.InputStream;
import java.util.function.Supplier;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * Counts the bytes that a parser takes and sends heartbeats. Parsers hold a whole token in memory, so it also stops
 * one that takes too much in a single step.
 */
public final class MeteredStream extends ProxyInputStream {
    private static final int BYTES_PER_BEAT = 1 << 18;
    /** Room for the longest row in the widest encoding. */
    private static final long BYTES_PER_STEP = 5L * SheetLimit.ROW_LENGTH.most();

    private final ReadHeartbeat heartbeat;
    private final Supplier<Failure> overrun;
    private long count;
    private long stepStart;

    public MeteredStream(InputStream in, ReadHeartbeat heartbeat, Supplier<Failure> overrun) {
        super(in);
        this.heartbeat = heartbeat;
        this.overrun = overrun;
    }

    public void startStep() {
        stepStart = count;
    }

    public long count() {
        return count;
    }

    @Override
    protected void afterRead(int bytes) {
        long before = count;
        count += Math.max(bytes, 0);
        if (count - stepStart > BYTES_PER_STEP) {
            throw overrun.get();
        }
        if (count / BYTES_PER_BEAT != before / BYTES_PER_BEAT) {
            heartbeat.beat();
        }
    }
}
