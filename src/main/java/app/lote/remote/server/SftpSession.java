package app.lote.remote.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import app.lote.model.origin.RemoteFile;
import app.lote.remote.socket.ServerIdentity;
import app.lote.remote.socket.ServerSockets;
import app.lote.support.Failure;
import app.lote.support.RawNames;
import app.lote.support.Reason;
import com.jcraft.jsch.ChannelSftp;
import com.jcraft.jsch.HostKey;
import com.jcraft.jsch.HostKeyRepository;
import com.jcraft.jsch.JSch;
import com.jcraft.jsch.JSchAlgoNegoFailException;
import com.jcraft.jsch.JSchException;
import com.jcraft.jsch.Session;
import com.jcraft.jsch.SftpATTRS;
import com.jcraft.jsch.SftpException;
import com.jcraft.jsch.SocketFactory;
import com.jcraft.jsch.UserInfo;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** SFTP with a password. The password is sent only once the host's key has been recognised, or is the first that it shows. */
final class SftpSession implements ServerSession {
    private static final String KEY_ALGORITHMS = "server_host_key";

    private final Session session;
    private final ChannelSftp channel;

    private SftpSession(Session session, ChannelSftp channel) {
        this.session = session;
        this.channel = channel;
    }

    static SftpSession open(ServerLink link, ServerSockets sockets) throws IOException {
        try {
            Session session = logIn(link, sockets);
            ChannelSftp channel = (ChannelSftp) session.openChannel("sftp");
            channel.connect(ServerSockets.LONGEST_SILENCE_MILLIS);
            channel.setFilenameEncoding(ISO_8859_1);
            if (!link.folder().isEmpty()) {
                channel.cd(literal(RawNames.of(link.folder())));
            }
            return new SftpSession(session, channel);
        } catch (JSchException e) {
            throw refusal(e, link, sockets.identity()).orElseThrow(() -> new IOException(e));
        } catch (SftpException e) {
            requireRefusal(e);
            throw Failure.of(Reason.BAD_SOURCE, "origin.server.no-folder", link.host());
        }
    }

    @Override
    public List<RemoteFile> list(Predicate<String> wanted) throws IOException {
        List<RemoteFile> files = new ArrayList<>();
        try {
            channel.ls(".", entry -> {
                if (wanted.test(entry.getFilename()) && !entry.getAttrs().isDir()) {
                    files.add(fileOf(entry.getFilename(), entry.getAttrs()));
                }
                return ChannelSftp.LsEntrySelector.CONTINUE;
            });
        } catch (SftpException e) {
            requireRefusal(e);
        }
        return files;
    }

    @Override
    public Optional<RemoteFile> stat(String name) throws IOException {
        try {
            return Optional.of(channel.stat(literal(name)))
                    .filter(facts -> !facts.isDir())
                    .map(facts -> fileOf(name, facts));
        } catch (SftpException e) {
            requireRefusal(e);
            return Optional.empty();
        }
    }

    @Override
    public @Nullable InputStream open(String name) throws IOException {
        try {
            return channel.get(literal(name));
        } catch (SftpException e) {
            requireRefusal(e);
            return null;
        }
    }

    @Override
    public boolean isEncrypted() {
        return true;
    }

    @Override
    public void close() {
        session.disconnect();
    }

    /**
     * A host has a key of each type, and shows the strongest. So before one counts as changed, Lote asks for the others: the
     * known key may be older than a type that the host has added, or be the one whose fingerprint its owner gave out.
     */
    private static Session logIn(ServerLink link, ServerSockets sockets) throws JSchException {
        KnownKey known = new KnownKey(sockets.identity(), new ArrayList<>());
        List<String> algorithms =
                new ArrayList<>(List.of(JSch.getConfig(KEY_ALGORITHMS).split(",", -1)));
        while (true) {
            int earlier = known.unknownKeys.size();
            try {
                return connect(link, sockets, known, algorithms);
            } catch (JSchException e) {
                boolean metUnknownKey = known.unknownKeys.size() > earlier;
                if (metUnknownKey) {
                    String type = new HostKey(link.host(), known.unknownKeys.get(earlier)).getType();
                    if (algorithms.removeIf(name -> name.contains(type.replace("ssh-", ""))) && !algorithms.isEmpty()) {
                        continue;
                    }
                }
                if (metUnknownKey || (earlier > 0 && e instanceof JSchAlgoNegoFailException)) {
                    sockets.identity().recognises(known.unknownKeys.get(0));
                    sockets.identity().refuse();
                }
                throw e;
            }
        }
    }

    private static Session connect(ServerLink link, ServerSockets sockets, KnownKey known, List<String> algorithms)
            throws JSchException {
        Session session = new JSch().getSession(link.user(), link.host(), link.port());
        session.setPassword(link.password().getBytes(UTF_8));
        session.setHostKeyRepository(known);
        session.setConfig(KEY_ALGORITHMS, String.join(",", algorithms));
        session.setConfig("StrictHostKeyChecking", "yes");
        session.setConfig("PreferredAuthentications", "password,keyboard-interactive");
        session.setSocketFactory(new Connector(sockets));
        session.setDaemonThread(true);
        session.setServerAliveCountMax(0);
        session.setTimeout(ServerSockets.LONGEST_SILENCE_MILLIS);
        session.connect();
        return session;
    }

    private static Optional<Failure> refusal(JSchException error, ServerLink link, ServerIdentity identity) {
        String shown = identity.refused();
        if (shown != null) {
            return Optional.of(Failure.of(
                    Reason.BAD_SOURCE,
                    "origin.server.key-changed",
                    link.host(),
                    requireNonNull(identity.known()),
                    shown));
        }
        if (error instanceof JSchAlgoNegoFailException) {
            return Optional.of(Failure.of(Reason.BAD_SOURCE, "origin.server.outdated", link.host()));
        }
        // JSch has no type of exception for a login that fails.
        return String.valueOf(error.getMessage()).startsWith("Auth ")
                ? Optional.of(Failure.of(Reason.UNAUTHORIZED, "origin.wrong-password", link.host()))
                : Optional.empty();
    }

    /** Passes if the server has said no. JSch reports a lost connection in the same type, with a cause. */
    private static void requireRefusal(SftpException error) throws IOException {
        if (error.getCause() instanceof Failure own) {
            throw own;
        }
        if (error.getCause() != null) {
            throw new IOException(error);
        }
    }

    /** JSch would take these characters for wildcards. */
    private static String literal(String name) {
        return name.replaceAll("[\\\\*?]", "\\\\$0");
    }

    private static RemoteFile fileOf(String name, SftpATTRS facts) {
        boolean hasSize = (facts.getFlags() & SftpATTRS.SSH_FILEXFER_ATTR_SIZE) != 0;
        return new RemoteFile(name, hasSize ? facts.getSize() : -1, Integer.toUnsignedLong(facts.getMTime()) * 1000);
    }

    private record Connector(ServerSockets sockets) implements SocketFactory {
        @Override
        public Socket createSocket(String host, int port) throws IOException {
            Socket socket = sockets.create();
            socket.connect(new InetSocketAddress(host, port), ServerSockets.LONGEST_SILENCE_MILLIS);
            return socket;
        }

        @Override
        public InputStream getInputStream(Socket socket) throws IOException {
            return socket.getInputStream();
        }

        @Override
        public OutputStream getOutputStream(Socket socket) throws IOException {
            return socket.getOutputStream();
        }
    }

    /** JSch only asks it, and the caller stores a first key. It notes the keys that it has turned down. */
    private record KnownKey(ServerIdentity identity, List<byte[]> unknownKeys) implements HostKeyRepository {
        @Override
        public int check(String host, byte[] key) {
            if (identity.recognises(key) || identity.known() == null) {
                return OK;
            }
            unknownKeys.add(key);
            return CHANGED;
        }

        @Override
        public void add(HostKey key, UserInfo user) {}

        @Override
        public void remove(String host, String type) {}

        @Override
        public void remove(String host, String type, byte[] key) {}

        @Override
        public String getKnownHostsRepositoryID() {
            return "Lote";
        }

        @Override
        public HostKey[] getHostKey() {
            return new HostKey[0];
        }

        @Override
        public HostKey[] getHostKey(String host, String type) {
            return getHostKey();
        }
    }
}
