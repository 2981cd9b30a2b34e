package app.lote.sheet.format.file;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.IOSupplier;

/**
 * Keeps what a scan of a whole file has found. Some formats need one before their first row, while the preview opens its
 * file again at each choice, and an import opens it several times.
 */
public final class ScanCache<T> {
    private static final int MOST_KEPT = 64;

    private final Map<String, SoftReference<T>> found = new ConcurrentHashMap<>();

    /** Scans the file, unless the result is still kept. {@code part} names the scan, where a file has several. */
    public T get(SheetFile file, String part, IOSupplier<T> scan) throws IOException {
        String key = file.version() + "\0" + part;
        SoftReference<T> kept = found.get(key);
        T result = kept == null ? null : kept.get();
        if (result == null) {
            result = scan.get();
            if (found.size() >= MOST_KEPT) {
                found.clear();
            }
            found.put(key, new SoftReference<>(result));
        }
        return result;
    }
}
