package app.lote.model.job;

import app.lote.model.source.ServicePause;
import app.lote.support.Keyed;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the running job is doing right now.
 *
 * @param id the job's number
 * @param done rows that are safely stored or, while preparing, rows counted so far
 * @param waiting set while lookups are deliberately held
 */
public record Progress(
        long id,
        Activity activity,
        int done,
        @Nullable Integer total,
        double rowsPerSecond,
        @Nullable ServicePause waiting) {

    public enum Activity implements Keyed {
        DOWNLOADING,
        PREPARING,
        LOOKING_UP,
        SAVING,
        READING_SHOP,
        SENDING,
        COMPACTING,
        UNDOING
    }

    public Optional<Duration> timeLeft() {
        if (total == null || rowsPerSecond <= 0) {
            return Optional.empty();
        }
        return Optional.of(Duration.ofSeconds((long) Math.ceil((total - done) / rowsPerSecond)));
    }

    public Message doing() {
        return waiting == null
                ? Message.of("core.activity." + activity.key())
                : Message.of("core.activity.waiting", waiting.what(), waiting.until());
    }

    /** Such as "3,800 of 5,400 · 840 rows/s · 2 s left". */
    public String figures(Texts texts) {
        boolean inShop = activity == Activity.READING_SHOP || activity == Activity.SENDING;
        if (total == null) {
            String counted = inShop ? "shop.progress.counted" : "core.progress.counted";
            return texts.get(activity == Activity.DOWNLOADING ? "supplier.progress.downloaded" : counted, done);
        }
        return timeLeft()
                .map(left -> texts.get(
                        inShop ? "shop.progress.moving" : "core.progress.moving",
                        done,
                        total,
                        (long) Math.ceil(rowsPerSecond),
                        texts.duration(left)))
                .orElseGet(() -> texts.get("core.progress.still", done, total));
    }
}
