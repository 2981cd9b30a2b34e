package app.lote.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.store.files.DataFolder;
import app.lote.store.files.Disk;
import app.lote.support.Threads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.FileChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * A role that one process at a time has in a data folder. Whoever holds its OS lock listens on a socket that only this
 * user can reach.
 */
final class InstanceLock implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(InstanceLock.class.getName());
    /** The shortest limit of any system on a socket's path, less a margin. */
    private static final int LONGEST_PATH_BYTES = 100;

    /** Windows lets nobody else read locked bytes, so the lock lies beyond the process id that the file holds. */
    private static final long LOCKED_BYTE = 1024;

    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(40);

    private final Path folder;
    private final String role;
    /** The files to delete on closing, newest first. The address file is not trusted for this: it may be old or edited. */
    private final Deque<Path> madeForListening = new ArrayDeque<>();

    private @Nullable FileChannel lock;
    private @Nullable ServerSocketChannel server;
    private volatile boolean lacksSockets;

    private InstanceLock(DataFolder folder, String role) {
        this.folder = folder.root();
        this.role = role;
    }

    /** Only the owner opens the database. */
    static InstanceLock owner(DataFolder folder) {
        return new InstanceLock(folder, "owner");
    }

    static InstanceLock window(DataFolder folder) {
        return new InstanceLock(folder, "window");
    }

    /** Between two tries at the lock. */
    static void pause() {
        LockSupport.parkNanos(PAUSE_NANOS);
    }

    synchronized boolean tryTake() {
        if (lock != null) {
            return true;
        }
        Path file = lockFile();
        try {
            FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock(LOCKED_BYTE, 1, false) == null) {
                channel.close();
                return false;
            }
            lock = channel;
            noteProcessId(channel);
            return true;
        } catch (IOException e) {
            throw Disk.cannotWrite(file, e);
        }
    }

    /** The id of the process that holds the lock, if that is another one and has written its id there. */
    synchronized OptionalLong holder() {
        if (lock != null) { // closing the file after reading it would release the lock
            return OptionalLong.empty();
        }
        try {
            long pid = Long.parseLong(Files.readString(lockFile()));
            return ProcessHandle.of(pid).isPresent() ? OptionalLong.of(pid) : OptionalLong.empty();
        } catch (IOException | NumberFormatException e) {
            return OptionalLong.empty();
        }
    }

    /** Gives each process that calls a thread of its own. Without a socket, others simply wait for the lock. */
    synchronized void listen(Consumer<IpcChannel> answer) {
        try {
            Path socket = socket();
            Files.deleteIfExists(socket);
            if (socket.toString().getBytes(UTF_8).length > LONGEST_PATH_BYTES) {
                Path elsewhere = Files.createTempDirectory("lote");
                socket = elsewhere.resolve("socket");
                madeForListening.push(elsewhere);
                madeForListening.push(Files.writeString(addressFile(), socket.toString()));
            }
            madeForListening.push(socket);
            ServerSocketChannel opened = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
            server = opened.bind(UnixDomainSocketAddress.of(socket));
            Threads.start(role, () -> accept(opened, answer));
        } catch (IOException | UnsupportedOperationException e) {
            LOG.log(Level.WARNING, "Cannot listen for other Lote processes", e);
        }
    }

    /** Empty if nobody holds the lock, or its holder does not listen yet, or any more. */
    Optional<IpcChannel> call() {
        try {
            return Optional.of(new IpcChannel(SocketChannel.open(UnixDomainSocketAddress.of(listenedAt()))));
        } catch (IOException | UnsupportedOperationException e) {
            lacksSockets = e instanceof UnsupportedOperationException;
            return Optional.empty();
        }
    }

    /** Whether a call has shown that this system has no Unix sockets, as Windows before 2018 has none. */
    boolean lacksSockets() {
        return lacksSockets;
    }

    synchronized void stopListening() {
        if (server == null) {
            return;
        }
        try {
            server.close();
            while (!madeForListening.isEmpty()) {
                Files.deleteIfExists(madeForListening.pop());
            }
        } catch (IOException e) {
            LOG.log(Level.FINE, "A socket is left behind", e);
        }
        server = null;
    }

    @Override
    public synchronized void close() {
        stopListening();
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        lock = null;
    }

    private static void noteProcessId(FileChannel channel) {
        try {
            channel.truncate(0)
                    .write(UTF_8.encode(Long.toString(ProcessHandle.current().pid())));
        } catch (IOException e) {
            LOG.log(Level.FINE, "The lock does not name its holder", e);
        }
    }

    /** Goes on after any error, such as too many open files: callers would otherwise wait for ever. */
    private void accept(ServerSocketChannel listening, Consumer<IpcChannel> answer) {
        boolean troubled = false;
        while (listening.isOpen()) {
            try {
                answerOne(new IpcChannel(listening.accept()), answer);
                troubled = false;
            } catch (IOException | RuntimeException | Error e) {
                boolean isNews = listening.isOpen() && !troubled;
                LOG.log(isNews ? Level.SEVERE : Level.FINE, "Cannot take a call from another Lote process", e);
                troubled = true;
                pause();
            }
        }
    }

    private static void answerOne(IpcChannel caller, Consumer<IpcChannel> answer) {
        Threads.start("guest", () -> {
            try (caller) {
                answer.accept(caller);
            }
        });
    }

    private Path lockFile() {
        return folder.resolve(role + ".lock");
    }

    private Path listenedAt() throws IOException {
        return Files.exists(socket()) || !Files.exists(addressFile())
                ? socket()
                : Path.of(Files.readString(addressFile()));
    }

    private Path socket() {
        return folder.resolve(role + ".socket");
    }

    /** Says where the socket is, when the data folder's path is too long to hold one. */
    private Path addressFile() {
        return folder.resolve(role + ".address");
    }
}
