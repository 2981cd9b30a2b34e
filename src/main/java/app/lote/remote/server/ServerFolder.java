package app.lote.remote.server;

import app.lote.model.origin.RemoteFile;
import app.lote.remote.socket.ServerSockets;
import app.lote.support.Failure;
import app.lote.support.FolderClutter;
import app.lote.support.RawNames;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** A link's folder on its file server, for the length of one visit. Every error is a {@link Failure}. */
public final class ServerFolder implements AutoCloseable {
    /** Checksums, markers and backups, which suppliers' programs put beside a list. */
    private static final Pattern COMPANION = Pattern.compile("(?is).*\\.(md5|sha\\d*|ok|done|bak|log)");

    private final ServerLink link;
    private final ServerSockets sockets;
    private final ServerSession session;

    /**
     * The file that the link means.
     *
     * @param fitting how many files fit its pattern
     * @param touchedLater one whose name has an earlier date, although it was changed later; or null
     */
    public record Newest(
            RemoteFile file, int fitting, @Nullable RemoteFile touchedLater) {}

    /** The link has its password. The caller closes the sockets too. */
    public ServerFolder(ServerLink link, boolean unencrypted, ServerSockets sockets) {
        this.link = link;
        this.sockets = sockets;
        try {
            session = link.protocol() == ServerLink.Protocol.SFTP
                    ? SftpSession.open(link, sockets)
                    : FtpSession.open(link, unencrypted, sockets);
        } catch (IOException e) {
            throw sockets.failure(e);
        }
    }

    public boolean isEncrypted() {
        return session.isEncrypted();
    }

    /** {@code stillAlive} runs for each of the folder's entries. */
    public Newest newest(Runnable stillAlive) {
        AtomicInteger entries = new AtomicInteger();
        AtomicReference<@Nullable String> uploading = new AtomicReference<>();
        try {
            List<RemoteFile> files = RemoteFile.newestFirst(session.list(raw -> {
                stillAlive.run();
                if (entries.incrementAndGet() > ServerSession.MOST_ENTRIES) {
                    throw Failure.of(Reason.TOO_LARGE, "origin.server.crowded", ServerSession.MOST_ENTRIES);
                }
                String name = RawNames.readable(raw);
                if (FolderClutter.finalNameOf(name).filter(link::names).isPresent()) {
                    uploading.set(name);
                }
                return link.names(name)
                        && !(link.hasWildcard()
                                && (FolderClutter.includes(name)
                                        || COMPANION.matcher(name).matches()));
            }));
            return firstOf(files).orElseThrow(() -> missing(uploading.get()));
        } catch (IOException e) {
            throw Failure.of(Reason.UNAVAILABLE, "origin.server.no-listing", link.host());
        }
    }

    /** Fails, in a way that may pass, if the file is no longer as it was. */
    public void requireStill(RemoteFile file) {
        try {
            if (!session.stat(file.rawName()).equals(Optional.of(file))) {
                throw uploading(file.name());
            }
        } catch (IOException e) {
            throw sockets.brokeOff();
        }
    }

    /** Reading it fails, in a way that may pass, unless it has the size that was stated. */
    public InputStream open(RemoteFile file) {
        try {
            InputStream bytes = session.open(file.rawName());
            if (bytes == null) {
                throw Failure.of(Reason.BAD_SOURCE, "origin.server.unreadable", link.host(), file.name());
            }
            return new ProxyInputStream(bytes) {
                private long count;

                @Override
                protected void afterRead(int read) {
                    count += Math.max(0, read);
                    if (file.size() >= 0 && (count > file.size() || (read < 0 && count < file.size()))) {
                        throw count > file.size() ? uploading(file.name()) : sockets.brokeOff();
                    }
                }

                @Override
                protected void handleIOException(IOException error) {
                    throw sockets.brokeOff();
                }
            };
        } catch (IOException e) {
            throw sockets.brokeOff();
        }
    }

    @Override
    public void close() {
        session.close();
    }

    /** A file with a plain name is asked for even if it is not listed, since some servers list nothing. */
    private Optional<Newest> firstOf(List<RemoteFile> listed) throws IOException {
        Optional<RemoteFile> named = link.hasWildcard() ? Optional.empty() : session.stat(RawNames.of(link.pattern()));
        if (named.isPresent()) {
            return Optional.of(new Newest(named.get(), 1, null));
        }
        for (RemoteFile entry : listed) {
            Optional<RemoteFile> file = session.stat(entry.rawName());
            if (file.isPresent()) {
                RemoteFile later = listed.stream()
                        .skip(listed.indexOf(entry))
                        .filter(other -> other.modified() > entry.modified())
                        .findFirst()
                        .orElse(null);
                return Optional.of(new Newest(file.get(), listed.size(), later));
            }
        }
        return Optional.empty();
    }

    private Failure missing(@Nullable String unfinished) {
        return unfinished != null
                ? uploading(unfinished)
                : Failure.of(Reason.BAD_SOURCE, "origin.server.no-file", link.host(), link.pattern());
    }

    private Failure uploading(String name) {
        return Failure.of(Reason.UNAVAILABLE, "origin.server.uploading", link.host(), name);
    }
}
