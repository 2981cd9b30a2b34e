package app.lote.sheet.format;

import java.io.Closeable;
import java.io.IOException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;

/** Hands an open file to the reader that will own it, without leaking it if that reader refuses to start. */
public final class CloseOnFailure {
    private CloseOnFailure() {}

    public static <R extends Closeable, T> T handOver(R resource, IOFunction<R, T> owner) throws IOException {
        try {
            return owner.apply(resource);
        } catch (IOException | RuntimeException e) {
            IOUtils.closeQuietly(resource, e::addSuppressed);
            throw e;
        }
    }
}
