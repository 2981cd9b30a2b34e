package app.lote.service.callback;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.job.Delivery;
import app.lote.model.run.Callbacks;
import app.lote.remote.secret.SecretUnavailable;
import app.lote.remote.secret.Secrets;
import app.lote.store.files.Disk;
import app.lote.store.supplier.AddressKeyStore;
import app.lote.support.Failure;
import app.lote.support.StackTraces;
import app.lote.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Logger;

/** Takes one event to its folder or its webhook. */
public final class CallbackSender {
    private static final Logger LOG = Logger.getLogger(CallbackSender.class.getName());
    public static final String SECRET_VARIABLE = "LOTE_WEBHOOK_SECRET";
    private static final String KEYCHAIN_ENTRY = "webhook signing";

    private final Secrets secrets;
    private final AddressKeyStore keys;
    private final Clock clock;

    public CallbackSender(Secrets secrets, AddressKeyStore keys, Clock clock) {
        this.keys = keys;
        this.secrets = secrets;
        this.clock = clock;
    }

    DeliveryOutcome deliver(Delivery delivery, Map<String, String> environment) {
        try {
            if (Callbacks.isWebhook(delivery.destination())) {
                return Webhooks.post(
                        delivery,
                        keys.reveal(delivery.destination()),
                        secret(environment).orElse(null),
                        clock);
            }
            write(delivery);
            return new DeliveryOutcome.Arrived();
        } catch (SecretUnavailable e) {
            return new DeliveryOutcome.SecretMissing();
        } catch (Failure e) {
            return new DeliveryOutcome.Failed(e.message());
        } catch (RuntimeException | Error e) {
            return new DeliveryOutcome.Failed(logUnexpected(e));
        }
    }

    /** Whether there is a signing secret. One in a locked keychain counts, so that the user can remove it. */
    boolean hasSecret(Map<String, String> environment) {
        try {
            return secret(environment).isPresent();
        } catch (SecretUnavailable e) {
            return true;
        }
    }

    /** Leaves out the exception's text, which may quote a webhook's URL or the secret. */
    static Message logUnexpected(Throwable e) {
        LOG.severe("Sending callbacks met " + StackTraces.withoutMessage(e));
        return Message.of("callback.unexpected", e.getClass().getSimpleName());
    }

    private Optional<String> secret(Map<String, String> environment) throws SecretUnavailable {
        String given = environment.getOrDefault(SECRET_VARIABLE, "").strip();
        return given.isEmpty() ? secrets.find(KEYCHAIN_ENTRY) : Optional.of(given);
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
                    folder.resolve("lote-" + delivery.jobId() + "-" + delivery.id() + ".json"),
                    out -> out.write(delivery.body().getBytes(UTF_8)));
        } catch (IOException e) {
            throw Disk.cannotWrite(folder, e);
        }
    }
}
