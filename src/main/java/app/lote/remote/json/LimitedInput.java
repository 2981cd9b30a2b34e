package app.lote.remote.json;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * Bounds a whole reply and any one value in it, for which Gson has no settings. A failure of the connection comes out
 * unchecked, because Gson reports bad JSON with the same exception types.
 */
final class LimitedInput extends ProxyInputStream {
    private final long mostBytes;
    private long limit;
    private long count;

    LimitedInput(InputStream in, long mostBytes) {
        super(in);
        this.mostBytes = mostBytes;
        limit = mostBytes;
    }

    void limitNext(long bytes) {
        limit = Math.min(mostBytes, count + bytes);
    }

    void limitWholeOnly() {
        limit = mostBytes;
    }

    @Override
    protected void afterRead(int bytes) {
        count += Math.max(0, bytes);
        if (count > limit) {
            throw new JsonScan.TooLarge();
        }
    }

    @Override
    protected void handleIOException(IOException e) {
        throw new UncheckedIOException(e);
    }
}
