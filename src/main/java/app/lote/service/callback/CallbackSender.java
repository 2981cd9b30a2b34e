package app.lote.service.callback;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.job.Callbacks;
import app.lote.model.job.Delivery;
import app.lote.remote.secret.Secrets;
import app.lote.store.files.Disk;
import app.lote.support.Failure;
import app.lote.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;

/** Takes one event to its folder or its webhook. */
public final class CallbackSender {
    private static final String SECRET_VARIABLE = "LOTE_WEBHOOK_SECRET";
    private static final String KEYCHAIN_ENTRY = "webhook signing";

    private final Secrets secrets;
    private final Clock clock;

    public CallbackSender(Secrets secrets, Clock clock) {
        this.secrets = secrets;
        this.clock = clock;
    }

    /** Returns what went wrong, if anything did. */
    Optional<Message> deliver(Delivery delivery, Map<String, String> environment) {
        try {
            if (Callbacks.isWebhook(delivery.destination())) {
                Webhooks.post(delivery, secret(environment).orElse(null), clock.instant());
            } else {
                write(delivery);
            }
            return Optional.empty();
        } catch (Failure e) {
            return Optional.of(e.message());
        }
    }

    Optional<String> secret(Map<String, String> environment) {
        return Optional.ofNullable(environment.get(SECRET_VARIABLE))
                .map(String::strip)
                .filter(secret -> !secret.isEmpty())
                .or(() -> secrets.find(KEYCHAIN_ENTRY));
    }

    boolean saveSecret(String secret) {
        if (secret.isEmpty()) {
            secrets.remove(KEYCHAIN_ENTRY);
            return true;
        }
        Webhooks.signature(secret, "", 0, "");
        return secrets.save(KEYCHAIN_ENTRY, secret);
    }

    /** The name comes from the event's id, so delivering it twice leaves one file. */
    private static void write(Delivery delivery) {
        Path folder = Path.of(delivery.destination());
        try {
            Files.createDirectories(folder);
            Disk.writeWhole(
                    folder.resolve("lote-" + delivery.importId() + "-" + delivery.id() + ".json"),
                    out -> out.write(delivery.body().getBytes(UTF_8)));
        } catch (IOException e) {
            throw Disk.cannotWrite(folder, e);
        }
    }
}
