package app.lote.service.callback;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.job.Delivery;
import app.lote.support.Failure;
import app.lote.support.Reason;
import com.standardwebhooks.Webhook;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** Posts events as Standard Webhooks describes. */
final class Webhooks {
    private static final MediaType CLOUD_EVENT = MediaType.get("application/cloudevents+json; charset=utf-8");
    private static final OkHttpClient HTTP = new OkHttpClient.Builder()
            .callTimeout(Duration.ofSeconds(5))
            .followRedirects(false)
            .build();

    private Webhooks() {}

    static void post(Delivery delivery, @Nullable String secret, Instant now) {
        Request.Builder request = new Request.Builder()
                .url(delivery.destination())
                .header("User-Agent", "Lote")
                .header("webhook-id", delivery.id())
                .header("webhook-timestamp", Long.toString(now.getEpochSecond()))
                .post(RequestBody.create(delivery.body().getBytes(UTF_8), CLOUD_EVENT));
        if (secret != null) {
            request.header(
                    "webhook-signature", signature(secret, delivery.id(), now.getEpochSecond(), delivery.body()));
        }
        try (Response response = HTTP.newCall(request.build()).execute()) {
            if (!response.isSuccessful()) {
                throw Failure.of(Reason.UNAVAILABLE, "core.callback.refused", Integer.toString(response.code()));
            }
        } catch (IOException e) { // its text may quote the whole URL
            throw Failure.of(Reason.UNAVAILABLE, "core.callback.unreachable");
        }
    }

    static String signature(String secret, String id, long timestamp, String body) {
        try {
            return new Webhook(secret).sign(id, timestamp, body);
        } catch (Exception e) { // its text may quote the secret
            throw Failure.of(Reason.INVALID, "core.callback.bad-secret");
        }
    }
}
