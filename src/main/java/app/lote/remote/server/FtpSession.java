package app.lote.remote.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import app.lote.model.origin.RemoteFile;
import app.lote.remote.socket.ServerSockets;
import app.lote.support.Failure;
import app.lote.support.RawNames;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.net.ssl.SSLException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.net.ftp.FTP;
import org.apache.commons.net.ftp.FTPFile;
import org.apache.commons.net.ftp.FTPReply;
import org.apache.commons.net.ftp.parser.MLSxEntryParser;
import org.jspecify.annotations.Nullable;

/** FTP in passive mode, with TLS wherever the server has it. */
final class FtpSession implements ServerSession {
    private static final int LONGEST_LISTING = 20_000_000;

    private final TlsFtpClient client;

    private FtpSession(TlsFtpClient client) {
        this.client = client;
    }

    static FtpSession open(ServerLink link, boolean unencrypted, ServerSockets sockets) throws IOException {
        boolean mayBePlain = link.protocol() == ServerLink.Protocol.FTP && (unencrypted || link.isAnonymous());
        TlsFtpClient client = connect(link, sockets);
        try {
            client.startTls();
        } catch (SSLException e) {
            if (!mayBePlain) {
                throw e;
            }
            client.disconnect();
            sockets.identity().clearRefusal();
            client = connect(link, sockets);
        }
        if (!client.isEncrypted() && !mayBePlain) {
            throw Failure.of(
                    Reason.BAD_SOURCE,
                    link.protocol() == ServerLink.Protocol.FTP ? "origin.server.unencrypted" : "origin.server.no-tls",
                    link.host());
        }
        FtpSession session = new FtpSession(client);
        session.enter(link);
        return session;
    }

    @Override
    public List<RemoteFile> list(Predicate<String> wanted) throws IOException {
        boolean withFacts = client.hasFeature("MLST");
        List<RemoteFile> files = new ArrayList<>();
        for (String line : linesOf(withFacts ? "MLSD" : "NLST")) {
            FTPFile entry = withFacts ? MLSxEntryParser.parseEntry(line) : null;
            String name = entry != null ? entry.getName() : line;
            // A line break in a name would end the command, and make another of the rest.
            if (wanted.test(name)
                    && name.chars().allMatch(letter -> letter >= ' ')
                    && (entry == null || !entry.isDirectory())) {
                Instant stated = entry == null ? null : entry.getTimestampInstant();
                files.add(new RemoteFile(name, -1, stated != null ? stated.toEpochMilli() : timeOf(name)));
            }
        }
        return files;
    }

    @Override
    public Optional<RemoteFile> stat(String name) throws IOException {
        String size = client.getSize(name);
        if (size == null && requireRefusal() == FTPReply.FILE_UNAVAILABLE) {
            return Optional.empty();
        }
        boolean known = size != null && size.strip().matches("\\d{1,18}");
        return Optional.of(
                new RemoteFile(name, known ? Long.parseLong(requireNonNull(size).strip()) : -1, timeOf(name)));
    }

    @Override
    public @Nullable InputStream open(String name) throws IOException {
        Socket data = client.transfer("RETR", name);
        if (data == null) {
            requireRefusal();
            return null;
        }
        return confirmed(data);
    }

    @Override
    public boolean isEncrypted() {
        return client.isEncrypted();
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(client::disconnect);
    }

    private static TlsFtpClient connect(ServerLink link, ServerSockets sockets) throws IOException {
        TlsFtpClient client = new TlsFtpClient(sockets);
        client.connect(link.host(), link.port());
        if (!FTPReply.isPositiveCompletion(client.getReplyCode())) {
            throw new IOException("The server takes no connection now");
        }
        return client;
    }

    private void enter(ServerLink link) throws IOException {
        String user = link.user().isEmpty() ? "anonymous" : link.user();
        String password = link.password().isEmpty() ? "lote@" : link.password();
        if (!client.login(RawNames.of(user), RawNames.of(password))) {
            requireRefusal();
            throw Failure.of(
                    Reason.UNAUTHORIZED,
                    link.isAnonymous() ? "origin.server.needs-login" : "origin.wrong-password",
                    link.host());
        }
        if (client.isEncrypted() && !client.protectData()) {
            throw Failure.of(Reason.BAD_SOURCE, "origin.server.open-data", link.host());
        }
        client.sendCommand("OPTS", "UTF8 ON");
        client.enterLocalPassiveMode();
        if (!client.setFileType(FTP.BINARY_FILE_TYPE)) {
            throw new IOException("The server would alter line ends");
        }
        if (!link.folder().isEmpty() && !client.changeWorkingDirectory(RawNames.of(link.folder()))) {
            requireRefusal();
            throw Failure.of(Reason.BAD_SOURCE, "origin.server.no-folder", link.host());
        }
    }

    /** Some servers answer for an empty folder as for one that may not be listed, or with 450. */
    private List<String> linesOf(String command) throws IOException {
        Socket data = client.transfer(command, null);
        if (data == null && client.getReplyCode() != FTPReply.FILE_ACTION_NOT_TAKEN) {
            requireRefusal();
        }
        if (data == null) {
            return List.of();
        }
        try (InputStream in = confirmed(data)) {
            byte[] listing = in.readNBytes(LONGEST_LISTING);
            if (listing.length == LONGEST_LISTING) {
                throw Failure.of(Reason.TOO_LARGE, "origin.server.crowded", MOST_ENTRIES);
            }
            return List.of(new String(listing, ISO_8859_1).split("\r?\n", -1)).stream()
                    .filter(line -> !line.isEmpty())
                    .toList();
        }
    }

    /** A data connection ends in the same way whether it is whole or cut. Only the reply that follows tells which. */
    private InputStream confirmed(Socket data) throws IOException {
        return new ProxyInputStream(data.getInputStream()) {
            @Override
            protected void afterRead(int bytes) throws IOException {
                if (bytes < 0 && !data.isClosed()) {
                    data.close();
                    in = InputStream.nullInputStream();
                    if (!client.completePendingCommand()) {
                        throw new IOException("The server has not sent it all");
                    }
                }
            }
        };
    }

    private long timeOf(String name) throws IOException {
        Instant time = client.mdtmInstant(name);
        return time == null ? 0 : time.toEpochMilli();
    }

    /** Passes if the last reply was a lasting no, and returns its code. */
    private int requireRefusal() throws IOException {
        if (!FTPReply.isNegativePermanent(client.getReplyCode())) {
            throw new IOException("The server cannot do that now");
        }
        return client.getReplyCode();
    }
}
