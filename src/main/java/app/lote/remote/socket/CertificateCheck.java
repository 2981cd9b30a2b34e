package app.lote.remote.socket;

import app.lote.remote.http.TrustedCertificates;
import java.net.Socket;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.X509ExtendedTrustManager;

/** Takes the very certificate that the owner has accepted, and otherwise one that an authority has signed for that host. */
final class CertificateCheck extends X509ExtendedTrustManager {
    private final ServerIdentity identity;

    CertificateCheck(ServerIdentity identity) {
        this.identity = identity;
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String type, Socket socket) throws CertificateException {
        try {
            if (!identity.recognises(chain[0].getEncoded())) {
                TrustedCertificates.manager().checkServerTrusted(chain, type, socket);
            }
        } catch (CertificateException e) {
            identity.refuse();
            throw e;
        }
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String type, SSLEngine engine) throws CertificateException {
        throw onlyForClientSockets();
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String type) throws CertificateException {
        throw onlyForClientSockets();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String type, Socket socket) throws CertificateException {
        throw onlyForClientSockets();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String type, SSLEngine engine) throws CertificateException {
        throw onlyForClientSockets();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String type) throws CertificateException {
        throw onlyForClientSockets();
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return new X509Certificate[0];
    }

    private static CertificateException onlyForClientSockets() {
        return new CertificateException("It only checks the server at the other end of a socket");
    }
}
