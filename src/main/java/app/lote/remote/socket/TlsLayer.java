package app.lote.remote.socket;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.security.GeneralSecurityException;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManager;

/** Lays TLS over connected sockets, with a check of the certificate and of the host's name. It connects none itself. */
final class TlsLayer extends SSLSocketFactory {
    static {
        // Under TLS 1.2, vsftpd issues a ticket that lasts for decades. Java discards it, and then has nothing to
        // resume the session with. Without tickets it resumes by the session's id. TLS 1.3 is not affected.
        System.setProperty("jdk.tls.client.enableSessionTicketExtension", "false");
    }

    private final SSLSocketFactory factory;
    private final Consumer<Socket> onSocket;

    TlsLayer(ServerIdentity identity, Consumer<Socket> onSocket) {
        this.onSocket = onSocket;
        try {
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, new TrustManager[] {new CertificateCheck(identity)}, null);
            factory = context.getSocketFactory();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This Java cannot make secure connections", e);
        }
    }

    @Override
    public SSLSocket createSocket(Socket connected, String host, int port, boolean autoClose) throws IOException {
        onSocket.accept(connected);
        SSLSocket socket = (SSLSocket) factory.createSocket(connected, host, port, autoClose);
        SSLParameters parameters = socket.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        socket.setSSLParameters(parameters);
        return socket;
    }

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        return createSocket();
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress local, int localPort) throws IOException {
        return createSocket();
    }

    @Override
    public Socket createSocket(InetAddress host, int port) throws IOException {
        return createSocket();
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress local, int localPort) throws IOException {
        return createSocket();
    }

    @Override
    public Socket createSocket() throws IOException {
        throw new SocketException("It takes only a socket that is connected");
    }

    @Override
    public String[] getDefaultCipherSuites() {
        return factory.getDefaultCipherSuites();
    }

    @Override
    public String[] getSupportedCipherSuites() {
        return factory.getSupportedCipherSuites();
    }
}
