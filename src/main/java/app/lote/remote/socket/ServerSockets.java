package app.lote.remote.socket;

import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.net.SocketFactory;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;
import org.apache.commons.io.IOUtils;
import org.apache.commons.net.DefaultSocketFactory;
import org.jspecify.annotations.Nullable;

/**
 * All the sockets of one visit to a server. Closing them ends whatever waits on them, which is how a visit is cancelled
 * from another thread, and how one that takes over an hour is ended.
 */
public final class ServerSockets implements AutoCloseable {
    public static final int LONGEST_SILENCE_MILLIS = 60_000;

    private static final long LONGEST_VISIT_HOURS = 1;

    private final String host;
    private final int port;
    private final ServerIdentity identity;
    private final CompletableFuture<Boolean> ended =
            new CompletableFuture<Boolean>().completeOnTimeout(true, LONGEST_VISIT_HOURS, TimeUnit.HOURS);
    private @Nullable SSLSocketFactory tls;

    public ServerSockets(String host, int port, ServerIdentity identity) {
        this.host = host;
        this.port = port;
        this.identity = identity;
    }

    public ServerIdentity identity() {
        return identity;
    }

    /**
     * One that is not connected yet. It reports the server's main port as its own: Java resumes a TLS session only with the
     * same host and port, and FTP servers demand that each data connection resumes that of the control connection.
     */
    public Socket create() throws SocketException {
        Socket socket = new Socket() {
            @Override
            public int getPort() {
                return port;
            }
        };
        socket.setSoTimeout(LONGEST_SILENCE_MILLIS);
        closeAtEnd(socket);
        return socket;
    }

    /** For a library that connects its sockets itself. */
    public SocketFactory plain() {
        return new DefaultSocketFactory() {
            @Override
            public Socket createSocket() throws IOException {
                return create();
            }
        };
    }

    /** For a library that starts TLS itself. All sockets of the visit share their TLS sessions. */
    public SSLSocketFactory tls() {
        if (tls == null) {
            tls = new TlsLayer(identity, this::closeAtEnd);
        }
        return tls;
    }

    /** Starts TLS on a connected socket. */
    public Socket secure(Socket connected) throws IOException {
        SSLSocket socket = (SSLSocket) tls().createSocket(connected, host, port, true);
        socket.startHandshake();
        return socket;
    }

    /** Why a connection failed. No word of the server's is quoted, since it might repeat the password. */
    public Failure failure(Exception error) {
        String refused = identity.refused();
        if (refused != null) {
            return Failure.of(Reason.BAD_SOURCE, "origin.certificate", host, refused);
        }
        boolean insecure = error instanceof SSLException || error.getCause() instanceof SSLException;
        return Failure.of(Reason.UNAVAILABLE, insecure ? "origin.insecure" : "supplier.link.unreachable", host);
    }

    public Failure brokeOff() {
        return Failure.of(Reason.UNAVAILABLE, "supplier.link.broke-off", host);
    }

    /** Any thread may call it. */
    @Override
    public void close() {
        ended.complete(true);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // nobody waits for the closing
    private void closeAtEnd(Socket socket) {
        ended.thenRun(() -> IOUtils.closeQuietly(socket));
    }
}
