package app.lote.remote.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import app.lote.remote.socket.ServerSockets;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.net.Socket;
import java.time.Duration;
import org.apache.commons.net.ftp.FTPClient;
import org.apache.commons.net.ftp.FTPReply;
import org.jspecify.annotations.Nullable;

/**
 * FTP whose TLS is laid over {@link ServerSockets}. The library's own FTPSClient starts a new TLS session for each data
 * connection, which vsftpd, ProFTPD and FileZilla Server refuse.
 */
final class TlsFtpClient extends FTPClient {
    /** On this port, TLS comes before the greeting. */
    private static final int IMPLICIT_PORT = 990;

    private final ServerSockets sockets;
    private boolean encrypted;

    TlsFtpClient(ServerSockets sockets) {
        this.sockets = sockets;
        setSocketFactory(sockets.plain());
        setControlEncoding(ISO_8859_1.name());
        setConnectTimeout(ServerSockets.LONGEST_SILENCE_MILLIS);
        setDefaultTimeout(ServerSockets.LONGEST_SILENCE_MILLIS);
        setDataTimeout(Duration.ofMillis(ServerSockets.LONGEST_SILENCE_MILLIS));
        // Whatever address a reply to PASV names, the data comes from the server itself.
        setIpAddressFromPasvResponse(false);
    }

    boolean isEncrypted() {
        return encrypted;
    }

    /** Leaves the connection as it is if the server has no TLS. */
    void startTls() throws IOException {
        if (!encrypted && sendCommand("AUTH", "TLS") == FTPReply.SECURITY_DATA_EXCHANGE_COMPLETE) {
            secure();
            _controlInput_ = new BufferedReader(new InputStreamReader(_socket_.getInputStream(), ISO_8859_1));
            _controlOutput_ = new BufferedWriter(new OutputStreamWriter(_socket_.getOutputStream(), ISO_8859_1));
        }
    }

    /** False if the server will not encrypt its data connections. */
    boolean protectData() throws IOException {
        sendCommand("PBSZ", "0");
        return FTPReply.isPositiveCompletion(sendCommand("PROT", "P"));
    }

    /** Null if the server refuses the command. */
    @Nullable
    Socket transfer(String command, @Nullable String argument) throws IOException {
        Socket data = _openDataConnection_(command, argument);
        return data != null && encrypted ? sockets.secure(data) : data;
    }

    @Override
    protected void _connectAction_() throws IOException {
        if (_socket_.getPort() == IMPLICIT_PORT) {
            secure();
        }
        super._connectAction_();
    }

    private void secure() throws IOException {
        _socket_ = sockets.secure(_socket_);
        encrypted = true;
    }
}
