package app.lote.remote.http;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import okhttp3.Call;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/** Blocking calls to one service, which {@link #close} cancels from any thread. */
public final class HttpCalls implements AutoCloseable {
    private final OkHttpClient http;

    /** The calls under way, each with whether it has reached the service. */
    private final Map<Call, Boolean> calls = new ConcurrentHashMap<>();

    private volatile boolean closed;

    @FunctionalInterface
    public interface ResponseReader<T> {
        T read(Response response) throws IOException;
    }

    public HttpCalls(OkHttpClient.Builder client) {
        http = client.addNetworkInterceptor(this::onConnection).build();
    }

    public <T> T send(Request request, ResponseReader<T> reader) throws CallFailed {
        Call call = http.newCall(request);
        calls.put(call, false);
        if (closed) {
            call.cancel();
        }
        try (Response response = call.execute()) {
            return reader.read(response);
        } catch (IOException e) {
            int timeout = (int) TimeUnit.MILLISECONDS.toSeconds(http.callTimeoutMillis());
            throw CallFailed.of(e, calls.getOrDefault(call, false), timeout);
        } finally {
            calls.remove(call);
        }
    }

    @Override
    public void close() {
        closed = true;
        calls.keySet().forEach(Call::cancel);
        http.connectionPool().evictAll();
    }

    private Response onConnection(Interceptor.Chain chain) throws IOException {
        calls.put(chain.call(), true);
        return chain.proceed(chain.request());
    }
}
