package app.lote.service.callback;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.job.Delivery;
import app.lote.remote.http.HttpClients;
import app.lote.remote.http.RetryAfter;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import com.standardwebhooks.Webhook;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Clock;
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

    /** The specification recommends 15 to 30 seconds. */
    private static final Duration TIMEOUT = Duration.ofSeconds(20);

    private static final Duration LONGEST_RETRY_AFTER = Duration.ofDays(1);

    private Webhooks() {}

    static DeliveryOutcome post(Delivery delivery, String url, @Nullable String secret, Clock clock) {
        Instant now = clock.instant();
        Request.Builder request = new Request.Builder()
                .url(url)
                .header("User-Agent", "Lote")
                .header("webhook-id", delivery.id())
                .header("webhook-timestamp", Long.toString(now.getEpochSecond()))
                .post(RequestBody.create(delivery.body().getBytes(UTF_8), CLOUD_EVENT));
        if (secret != null) {
            request.header(
                    "webhook-signature", signature(secret, delivery.id(), now.getEpochSecond(), delivery.body()));
        }
        OkHttpClient http = HttpClients.builderFor(url, TIMEOUT).build();
        try (Response response = http.newCall(request.build()).execute()) {
            return outcomeOf(response, clock);
        } catch (InterruptedIOException e) {
            return new DeliveryOutcome.Failed(Message.of("callback.timeout", TIMEOUT.toSeconds()));
        } catch (IOException e) { // its text may quote the whole URL
            return new DeliveryOutcome.Failed(Message.of("core.callback.unreachable"));
        } finally {
            http.connectionPool().evictAll();
        }
    }

    private static DeliveryOutcome outcomeOf(Response response, Clock clock) {
        int status = response.code();
        if (response.isSuccessful()) {
            return new DeliveryOutcome.Arrived();
        }
        if (status == 410) {
            return new DeliveryOutcome.Gone();
        }
        Duration retryAfter = RetryAfter.of(response.headers(), clock, LONGEST_RETRY_AFTER);
        return retryAfter != null || status == 429
                ? new DeliveryOutcome.Throttled(status, retryAfter)
                : new DeliveryOutcome.Failed(Message.of("core.callback.refused", Integer.toString(status)));
    }

    static String signature(String secret, String id, long timestamp, String body) {
        try {
            return new Webhook(secret).sign(id, timestamp, body);
        } catch (Exception e) { // its text may quote the secret
            throw Failure.of(Reason.INVALID, "core.callback.bad-secret");
        }
    }
}
