package app.lote.remote.http;

import app.lote.text.Message;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.ProtocolException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import javax.net.ssl.SSLPeerUnverifiedException;
import org.jspecify.annotations.Nullable;

/** A request got no whole reply. It keeps neither the exception behind it nor its text, which may hold a secret. */
public final class CallFailed extends Exception {
    private static final long serialVersionUID = 1;

    public enum Kind {
        CERTIFICATE,
        /** The request never left. */
        UNREACHABLE,
        /** The connection closed before the reply was whole. */
        DROPPED,
        /** The reply took too long, or was not HTTP. */
        OTHER
    }

    private final Kind kind;
    private final transient Message why;

    private CallFailed(Kind kind, String code, Object... arguments) {
        this.kind = kind;
        why = Message.of(code, arguments);
    }

    static CallFailed of(IOException e, boolean reached, int timeoutSeconds) {
        if (isAboutCertificate(e)) {
            return new CallFailed(Kind.CERTIFICATE, "price.fault.no-connection");
        }
        if (!reached
                || e instanceof UnknownHostException
                || e instanceof ConnectException
                || e instanceof NoRouteToHostException) {
            return new CallFailed(
                    Kind.UNREACHABLE,
                    e instanceof UnknownHostException ? "price.fault.unknown-host" : "price.fault.no-connection");
        }
        if (e instanceof InterruptedIOException) {
            return new CallFailed(Kind.OTHER, "price.fault.timeout", timeoutSeconds);
        }
        return e instanceof ProtocolException
                ? new CallFailed(Kind.OTHER, "price.fault.broken")
                : new CallFailed(Kind.DROPPED, "price.fault.dropped");
    }

    public Kind kind() {
        return kind;
    }

    /** The reason, worded to stand inside a sentence about the service. */
    public Message why() {
        return why;
    }

    private static boolean isAboutCertificate(@Nullable Throwable e) {
        return e != null
                && (e instanceof CertificateException
                        || e instanceof SSLPeerUnverifiedException
                        || isAboutCertificate(e.getCause()));
    }
}
