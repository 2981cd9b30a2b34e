package app.lote.service.json;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.job.Counts;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.job.JobTimes;
import app.lote.model.job.StageTimes;
import app.lote.model.job.UndoProgress;
import app.lote.model.job.spec.JobKind;
import app.lote.support.Reason;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A job's status, as {@code docs/openapi.yaml} describes it. */
public record StatusJson(
        long id,
        JobKind kind,
        Message file,
        JobState state,
        @Nullable Reason reason,
        int cursor,
        @Nullable Integer total,
        int attempts,
        int created,
        int updated,
        int unchanged,
        int skipped,
        int rejected,
        int warnings,
        int held,
        int withdrawn,
        @Nullable String error,
        String catalog,
        @Nullable String supplier,
        boolean dryRun,
        @Nullable Long retryOf,
        @Nullable Undo undo,
        Times times,
        Seconds seconds) {

    /** Keeps a callback well under 64 KB, whatever a message quotes. */
    private static final int LONGEST_ERROR = 4_000;

    record Undo(boolean finished, int restored, int kept) {}

    record Times(
            Instant accepted,
            Instant notBefore,
            @Nullable Instant started,
            @Nullable Instant stopped) {}

    record Seconds(BigDecimal reading, BigDecimal validating, BigDecimal lookingUp, BigDecimal saving) {}

    public static StatusJson of(JobStatus job) {
        Counts counts = job.counts();
        UndoProgress undo = job.undo();
        JobTimes times = job.schedule();
        StageTimes spent = job.times();
        Message error = job.error();
        return new StatusJson(
                job.id(),
                job.job().spec().kind(),
                job.title(),
                job.state(),
                job.state() == JobState.FAILED ? job.reason() : null,
                counts.cursor(),
                job.total(),
                job.attempts(),
                counts.created(),
                counts.updated(),
                counts.unchanged(),
                counts.skipped(),
                counts.rejected(),
                counts.warnings(),
                counts.held(),
                counts.withdrawn(),
                error == null ? null : shortened(Texts.english().get(error)),
                job.catalog(),
                Optional.ofNullable(job.supplier()).map(SupplierRef::name).orElse(null),
                job.isDryRun(),
                job.retryOf(),
                undo == null ? null : new Undo(job.isUndone(), undo.restored(), undo.kept()),
                new Times(times.accepted(), times.notBefore(), times.started(), times.stopped()),
                new Seconds(
                        seconds(spent.reading()),
                        seconds(spent.validating()),
                        seconds(spent.lookingUp()),
                        seconds(spent.saving())));
    }

    private static BigDecimal seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3);
    }

    private static String shortened(String text) {
        return text.length() <= LONGEST_ERROR ? text : text.substring(0, LONGEST_ERROR) + "…";
    }
}
