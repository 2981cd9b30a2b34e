package app.lote.remote.shop.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import okhttp3.MediaType;
import okhttp3.Request;
import okhttp3.RequestBody;
import okio.BufferedSink;

/** The body of a request to a shop, made of maps, lists and plain values. */
public final class JsonBody extends RequestBody {
    private static final Gson GSON = new GsonBuilder().serializeNulls().create();
    private static final MediaType TYPE = MediaType.get("application/json");

    private final byte[] bytes;
    private final boolean write;

    private JsonBody(Object content, boolean write) {
        bytes = GSON.toJson(content).getBytes(UTF_8);
        this.write = write;
    }

    /** For a request that changes nothing in the shop. */
    public static JsonBody ofQuery(Object content) {
        return new JsonBody(content, false);
    }

    public static JsonBody ofWrite(Object content) {
        return new JsonBody(content, true);
    }

    static boolean isWrite(Request request) {
        return request.body() instanceof JsonBody body && body.write;
    }

    /** OkHttp sends any other body again by itself, after a broken connection or a status such as 408. */
    @Override
    public boolean isOneShot() {
        return write;
    }

    @Override
    public MediaType contentType() {
        return TYPE;
    }

    @Override
    public long contentLength() {
        return bytes.length;
    }

    @Override
    public void writeTo(BufferedSink sink) throws IOException {
        sink.write(bytes);
    }
}
