package app.lote.remote.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.lote.model.supplier.OriginState;
import app.lote.remote.http.HttpClients;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import okhttp3.Call;
import okhttp3.Credentials;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Protocol;
import okhttp3.Request;
import okhttp3.Response;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** One GET of a link. Redirects are followed; a user and password in the link go to its own host alone. */
public final class Download implements AutoCloseable {
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(60);
    private static final Duration LONGEST_DOWNLOAD = Duration.ofHours(1);
    private static final int NOT_MODIFIED = 304;

    private final Link link;
    private final KeyMask mask;
    private final Call call;
    private @Nullable Response response;

    /** The state is that of the last download, with which the server may answer that nothing has changed. */
    public Download(Link link, OriginState last) {
        this(link, last, HttpClients.builder());
    }

    Download(Link link, OriginState last, OkHttpClient.Builder client) {
        this.link = link;
        this.mask = link.keyMask();
        HttpUrl url = link.target();
        Headers.Builder headers = new Headers.Builder().add("User-Agent", "Lote");
        if (!url.username().isEmpty()) {
            headers.add("Authorization", Credentials.basic(url.username(), url.password(), UTF_8));
        }
        if (last.etag() != null) {
            headers.addUnsafeNonAscii("If-None-Match", last.etag());
        } else if (last.lastModified() != null) {
            headers.addUnsafeNonAscii("If-Modified-Since", last.lastModified());
        }
        call = client.connectTimeout(LONGEST_SILENCE)
                .readTimeout(LONGEST_SILENCE)
                // A very slow server would otherwise hold up the queue for ever.
                .callTimeout(LONGEST_DOWNLOAD)
                .cookieJar(new CookieMemory())
                .addNetworkInterceptor(chain -> redirectedToFile(chain.proceed(chain.request())))
                .build()
                .newCall(new Request.Builder().url(url).headers(headers.build()).build());
    }

    /** Waits for the reply's head. Returns false if the list is the same as last time. */
    public boolean start() {
        try {
            response = call.execute();
        } catch (IOException e) {
            throw Failure.of(
                    Reason.UNAVAILABLE,
                    e instanceof SSLException ? "supplier.link.insecure" : "supplier.link.unreachable",
                    link.host());
        }
        int status = response.code();
        if (status == 200 || status == NOT_MODIFIED) {
            return status == 200;
        }
        boolean passing = status >= 500 || status == 429 || status == 408;
        String code = passing ? "down" : status == 401 || status == 403 ? "refused" : "gone";
        throw Failure.of(
                passing ? Reason.UNAVAILABLE : Reason.BAD_SOURCE,
                "supplier.link." + code,
                link.host(),
                Integer.toString(status));
    }

    /** The length that the server has stated, or -1. */
    public long length() {
        return reply().body().contentLength();
    }

    /** Null also if it repeats the link's key. */
    public @Nullable String header(String name) {
        String value = reply().header(name);
        return value == null || mask.findsKeyIn(value) ? null : value;
    }

    /** Whether the body ends only by the connection closing. A broken download then looks like a whole one. */
    public boolean endsUnmarked() {
        Response network = requireNonNullElse(reply().networkResponse(), reply());
        return network.protocol() != Protocol.HTTP_2
                && Stream.of("Content-Length", "Transfer-Encoding", "Content-Encoding")
                        .allMatch(name -> network.header(name) == null);
    }

    /** Throws a {@link Failure} that may pass if the body breaks off. The listener is told how many bytes have come. */
    public InputStream body(LongConsumer onRead) {
        return mask.over(new ProxyInputStream(reply().body().byteStream()) {
            private long count;

            @Override
            protected void afterRead(int bytes) {
                count += Math.max(0, bytes);
                onRead.accept(count);
            }

            @Override
            protected void handleIOException(IOException error) {
                throw brokeOff();
            }
        });
    }

    public KeyMask keyMask() {
        return mask;
    }

    public Failure brokeOff() {
        return Failure.of(Reason.UNAVAILABLE, "supplier.link.broke-off", link.host());
    }

    /** Any thread may call it. */
    public void cancel() {
        call.cancel();
    }

    @Override
    public void close() {
        if (response != null) {
            response.close();
        }
    }

    /** A short link, or Drive's /open, redirects to a sharing link. */
    private static Response redirectedToFile(Response response) {
        String location = response.isRedirect() ? response.header("Location") : null;
        HttpUrl next = location == null ? null : response.request().url().resolve(location);
        return next == null
                ? response
                : response.newBuilder()
                        .header("Location", SharingLinks.fileOf(next).toString())
                        .build();
    }

    private Response reply() {
        return requireNonNull(response);
    }
}
