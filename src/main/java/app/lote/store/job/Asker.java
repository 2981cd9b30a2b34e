package app.lote.store.job;

import app.lote.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * Who asks for a job, as far as that is stored.
 *
 * @param attended whether someone waits for the job, and so takes it along if they die
 * @param key an idempotency key: it makes a request that is repeated count once
 */
public record Asker(
        Message door, boolean attended, @Nullable String key) {}
