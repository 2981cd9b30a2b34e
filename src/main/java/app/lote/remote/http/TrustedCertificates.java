package app.lote.remote.http;

import app.lote.support.OperatingSystem;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.Security;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509ExtendedTrustManager;
import javax.net.ssl.X509TrustManager;
import okhttp3.OkHttpClient;
import org.jspecify.annotations.Nullable;

/**
 * The authorities that Java brings along, and those that the system trusts. An antivirus or a company's proxy that
 * inspects HTTPS signs with one of its own, which it has added only to the system.
 */
public final class TrustedCertificates {
    private static final Logger LOG = Logger.getLogger(TrustedCertificates.class.getName());

    /** Of Windows and of macOS. Java shows of them only the certificates that are marked as trusted. */
    private static final List<String> STORES = List.of("Windows-ROOT", "KeychainStore");

    /** Of Debian and Arch, of Fedora, and of SUSE. */
    private static final List<String> BUNDLES =
            List.of("/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/ca-bundle.pem");

    private static @Nullable TrustedCertificates loaded;

    private final X509TrustManager manager;
    private final SSLSocketFactory sockets;

    private TrustedCertificates() throws GeneralSecurityException, IOException {
        Set<Certificate> all = new HashSet<>(List.of(managerOf(null).getAcceptedIssuers()));
        try {
            addStores(all);
            addBundle(all);
        } catch (GeneralSecurityException | IOException e) {
            LOG.log(Level.WARNING, "The system's certificates cannot be read", e);
        }
        KeyStore store = KeyStore.getInstance("JKS");
        store.load(null, null);
        for (Certificate certificate : all) {
            store.setCertificateEntry(Integer.toString(store.size()), certificate);
        }
        manager = managerOf(store);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, new TrustManager[] {manager}, null);
        sockets = context.getSocketFactory();
    }

    /** For connections that are not HTTP. */
    public static X509ExtendedTrustManager manager() {
        return (X509ExtendedTrustManager) get().manager;
    }

    static OkHttpClient.Builder addTo(OkHttpClient.Builder client) {
        return client.sslSocketFactory(get().sockets, get().manager);
    }

    /** They are read once, for the first client that needs them. */
    private static synchronized TrustedCertificates get() {
        try {
            if (loaded == null) {
                loaded = new TrustedCertificates();
            }
            return loaded;
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException("This Java cannot make secure connections", e);
        }
    }

    private static void addStores(Set<Certificate> all) throws GeneralSecurityException, IOException {
        for (String type : STORES) {
            if (Security.getProviders("KeyStore." + type) != null) {
                KeyStore store = KeyStore.getInstance(type);
                store.load(null, null);
                for (String alias : Collections.list(store.aliases())) {
                    if (store.isCertificateEntry(alias)) {
                        all.add(store.getCertificate(alias));
                    }
                }
            }
        }
    }

    /** SSL_CERT_FILE is how OpenSSL, and so most programs on Linux, are pointed to another bundle. */
    private static void addBundle(Set<Certificate> all) throws GeneralSecurityException, IOException {
        // On Windows these paths would lie on the current drive, where any user may make them.
        Stream<String> usual = OperatingSystem.current() == OperatingSystem.LINUX ? BUNDLES.stream() : Stream.empty();
        Optional<File> bundle = Stream.concat(Stream.ofNullable(System.getenv("SSL_CERT_FILE")), usual)
                .map(File::new)
                .filter(File::isFile)
                .findFirst();
        if (bundle.isPresent()) {
            try (InputStream in = new BufferedInputStream(new FileInputStream(bundle.get()))) {
                all.addAll(CertificateFactory.getInstance("X.509").generateCertificates(in));
            }
        }
    }

    /** Null stands for Java's own. */
    private static X509TrustManager managerOf(@Nullable KeyStore store) throws GeneralSecurityException {
        TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        factory.init(store);
        return (X509TrustManager) factory.getTrustManagers()[0];
    }
}
