package app.lote.remote.server;

import app.lote.model.origin.RemoteFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A login to a file server, in the link's folder. Names are {@link RawNames raw}. */
sealed interface ServerSession extends AutoCloseable permits SftpSession, FtpSession {
    /** A folder with more entries is refused. */
    int MOST_ENTRIES = 100_000;

    /**
     * The entries whose names are wanted, perhaps without their sizes; none if the server will not list the folder.
     *
     * @param wanted asked about every entry
     */
    List<RemoteFile> list(Predicate<String> wanted) throws IOException;

    /** Empty if it is not there, or is no file. */
    Optional<RemoteFile> stat(String name) throws IOException;

    /** Null if the server will not send it. Reading it to its end fails unless the server says that it was all. */
    @Nullable
    InputStream open(String name) throws IOException;

    boolean isEncrypted();

    @Override
    void close();
}
