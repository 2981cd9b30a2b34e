package app.lote.testing.origin;

import static org.assertj.core.api.Assertions.assertThat;

import app.lote.support.Keyed;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.cert.Certificate;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;
import okio.ByteString;
import org.apache.commons.io.IOUtils;
import org.apache.ftpserver.ConnectionConfigFactory;
import org.apache.ftpserver.DataConnectionConfiguration;
import org.apache.ftpserver.FtpServer;
import org.apache.ftpserver.FtpServerFactory;
import org.apache.ftpserver.ftplet.DefaultFtplet;
import org.apache.ftpserver.ftplet.FtpException;
import org.apache.ftpserver.ftplet.FtpRequest;
import org.apache.ftpserver.ftplet.FtpSession;
import org.apache.ftpserver.ftplet.Ftplet;
import org.apache.ftpserver.ftplet.FtpletResult;
import org.apache.ftpserver.impl.DefaultDataConnectionConfiguration;
import org.apache.ftpserver.impl.PassivePorts;
import org.apache.ftpserver.listener.Listener;
import org.apache.ftpserver.listener.ListenerFactory;
import org.apache.ftpserver.ssl.ClientAuth;
import org.apache.ftpserver.ssl.SslConfiguration;
import org.apache.ftpserver.usermanager.impl.BaseUser;
import org.apache.ftpserver.usermanager.impl.ConcurrentLoginPermission;
import org.apache.sshd.common.file.virtualfs.VirtualFileSystemFactory;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.session.ServerSession;
import org.apache.sshd.sftp.server.FileHandle;
import org.apache.sshd.sftp.server.Handle;
import org.apache.sshd.sftp.server.SftpEventListener;
import org.apache.sshd.sftp.server.SftpSubsystemFactory;

/** A real SFTP or FTP server on loopback, which serves one folder. */
public final class FileServer implements AutoCloseable {
    public static final String USER = "loja";
    public static final String PASSWORD = "pa55-w@rd/é";

    /** Every password that it has been sent. */
    public final List<String> passwords = new CopyOnWriteArrayList<>();

    public final AtomicInteger downloads = new AtomicInteger();
    public volatile Runnable beforeDownload = () -> {};

    private final Kind kind;
    private final Path folder;
    private final HeldCertificate certificate = newCertificate();
    private SshServer ssh;
    private FtpServer ftp;
    private int port;

    public enum Kind implements Keyed {
        SFTP,
        FTPS,
        /** With no TLS. */
        FTP
    }

    public FileServer(Kind kind, Path folder) {
        this(kind, folder, new PassivePorts("0", true), null);
    }

    /** {@code named} is the address that an FTP server tells clients to get the data from; null for its own. */
    public FileServer(Kind kind, Path folder, PassivePorts ports, String named) {
        this.kind = kind;
        this.folder = folder;
        try {
            Files.createDirectories(folder);
            if (kind == Kind.SFTP) {
                startSftp();
            } else {
                startFtp(new DefaultDataConnectionConfiguration(
                        300, null, false, false, null, 0, "127.0.0.1", ports, named, false, false));
            }
        } catch (IOException | FtpException e) {
            throw new IllegalStateException(e);
        }
    }

    /** With no password. */
    public String link(String path) {
        return kind.key() + "://" + USER + "@" + address() + "/" + path;
    }

    public String address() {
        return "127.0.0.1:" + port;
    }

    /** The options without which Lote would not log in, each after a space. */
    public String leave() {
        return switch (kind) {
            case SFTP -> "";
            case FTPS -> " --trust " + fingerprintOf(certificate.certificate());
            case FTP -> " --unencrypted";
        };
    }

    public static String fingerprintOf(Certificate certificate) {
        try {
            return "SHA256:"
                    + ByteString.of(certificate.getEncoded()).sha256().base64().replace("=", "");
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    public void changeHostKey() {
        ssh.setKeyPairProvider(KeyPairProvider.wrap(newCertificate().keyPair()));
    }

    /** An RSA key, which is weaker than the usual one. */
    public KeyPair useOldHostKey() {
        KeyPair old = new HeldCertificate.Builder().rsa2048().build().keyPair();
        ssh.setKeyPairProvider(KeyPairProvider.wrap(old));
        return old;
    }

    public void addHostKeyBeside(KeyPair old) {
        ssh.setKeyPairProvider(KeyPairProvider.wrap(newCertificate().keyPair(), old));
    }

    public void put(String name, String text, Instant modified) {
        try {
            Files.setLastModifiedTime(Files.writeString(folder.resolve(name), text), FileTime.from(modified));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        if (ftp != null) {
            ftp.stop();
        } else {
            IOUtils.closeQuietly(() -> ssh.stop(true));
        }
    }

    private static HeldCertificate newCertificate() {
        return new HeldCertificate.Builder()
                .addSubjectAlternativeName("127.0.0.1")
                .build();
    }

    private void onDownload() {
        downloads.incrementAndGet();
        beforeDownload.run();
    }

    private void startSftp() throws IOException {
        SftpSubsystemFactory sftp = new SftpSubsystemFactory();
        sftp.addSftpEventListener(new SftpEventListener() {
            @Override
            public void open(ServerSession session, String name, Handle handle) {
                if (handle instanceof FileHandle) {
                    onDownload();
                }
            }
        });
        ssh = SshServer.setUpDefaultServer();
        ssh.setHost("127.0.0.1");
        ssh.setSubsystemFactories(List.of(sftp));
        ssh.setFileSystemFactory(new VirtualFileSystemFactory(folder));
        ssh.setPasswordAuthenticator(
                (user, password, session) -> passwords.add(password) && user.equals(USER) && password.equals(PASSWORD));
        changeHostKey();
        ssh.start();
        port = ssh.getPort();
    }

    private void startFtp(DataConnectionConfiguration data) throws FtpException {
        ListenerFactory listening = new ListenerFactory();
        listening.setServerAddress("127.0.0.1");
        listening.setPort(0);
        listening.setDataConnectionConfiguration(data);
        if (kind == Kind.FTPS) {
            listening.setSslConfiguration(new Tls(new HandshakeCertificates.Builder()
                    .heldCertificate(certificate)
                    .build()
                    .sslContext()));
        }
        Listener listener = listening.createListener();
        ConnectionConfigFactory connections = new ConnectionConfigFactory();
        connections.setLoginFailureDelay(0);
        FtpServerFactory factory = new FtpServerFactory();
        factory.setConnectionConfig(connections.createConnectionConfig());
        factory.addListener("default", listener);
        for (String name : List.of(USER, "anonymous")) {
            BaseUser user = new BaseUser();
            user.setName(name);
            user.setPassword(PASSWORD);
            user.setHomeDirectory(folder.toString());
            user.setAuthorities(List.of(new ConcurrentLoginPermission(0, 0)));
            factory.getUserManager().save(user);
        }
        factory.setFtplets(new HashMap<>(Map.<String, Ftplet>of("watch", new DefaultFtplet() {
            @Override
            public FtpletResult beforeCommand(FtpSession session, FtpRequest request) {
                if (request.getCommand().equals("PASS")) {
                    passwords.add(request.getArgument());
                } else if (request.getCommand().equals("RETR")) {
                    assertThat(session.getDataConnection().isSecure()).isEqualTo(kind == Kind.FTPS);
                    onDownload();
                }
                return FtpletResult.DEFAULT;
            }
        })));
        ftp = factory.createServer();
        ftp.start();
        port = listener.getPort();
    }

    private record Tls(SSLContext getSSLContext) implements SslConfiguration {
        @Override
        public SSLSocketFactory getSocketFactory() {
            return getSSLContext.getSocketFactory();
        }

        @Override
        public SSLContext getSSLContext(String protocol) {
            return getSSLContext;
        }

        @Override
        public String[] getEnabledCipherSuites() {
            return null;
        }

        @Override
        public String[] getEnabledProtocols() {
            return new String[] {"TLSv1.2"};
        }

        @Override
        public String getEnabledProtocol() {
            return "TLSv1.2";
        }

        @Override
        public ClientAuth getClientAuth() {
            return ClientAuth.NONE;
        }
    }
}
