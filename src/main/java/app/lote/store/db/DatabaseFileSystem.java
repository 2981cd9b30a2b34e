package app.lote.store.db;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.apache.commons.io.IOUtils;
import org.h2.Driver;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.retry.FilePathRetryOnInterrupt;

/**
 * H2's "retry" file system, which also closes the file when opening a database fails. After some kinds of damage H2 leaves
 * it open and locked, and Windows then lets no backup take its place. Public only because H2 makes its instances.
 *
 * <p>With plain file access, an interrupt would close the file for every thread. "async" guards against that too, but
 * hands every read to another thread, which is slow.
 */
public final class DatabaseFileSystem extends FilePathRetryOnInterrupt {
    private static final String SCHEME = "lote";

    /** What H2 has opened for the connection that this thread is making. */
    private static final ThreadLocal<List<FileChannel>> OPENED = new ThreadLocal<>();

    static {
        FilePath.register(new DatabaseFileSystem());
    }

    static Connection connect(String pathAndSettings) throws SQLException {
        List<FileChannel> opened = new ArrayList<>();
        OPENED.set(opened);
        try {
            return Driver.load().connect("jdbc:h2:" + SCHEME + ":" + pathAndSettings, new Properties());
        } catch (SQLException | RuntimeException e) {
            opened.forEach(IOUtils::closeQuietly);
            throw e;
        } finally {
            OPENED.remove();
        }
    }

    @Override
    public FileChannel open(String mode) throws IOException {
        FileChannel channel = super.open(mode);
        Optional.ofNullable(OPENED.get()).ifPresent(opened -> opened.add(channel));
        return channel;
    }

    @Override
    public String getScheme() {
        return SCHEME;
    }
}
