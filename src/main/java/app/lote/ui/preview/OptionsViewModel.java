package app.lote.ui.preview;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.model.run.Callbacks;
import app.lote.model.run.RetryPolicy;
import app.lote.ui.kit.controls.TypedValues;
import app.lote.ui.kit.navigation.WaitingFile;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** When the next import starts, how hard it tries, and whom it tells. */
final class OptionsViewModel {
    static final List<Duration> PATIENCES = List.of(
            Duration.ofMinutes(10),
            Duration.ofHours(1),
            Duration.ofHours(6),
            Duration.ofDays(1),
            Duration.ofDays(3),
            Duration.ofDays(7));

    final ObjectProperty<Boolean> later = new SimpleObjectProperty<>(false);
    final StringProperty time = new SimpleStringProperty("18:00");
    final ObjectProperty<Integer> retries = new SimpleObjectProperty<>(RetryPolicy.DEFAULT.retries());
    final ObjectProperty<Duration> patience =
            new SimpleObjectProperty<>(Duration.ofSeconds(RetryPolicy.DEFAULT.lifetimeSeconds()));
    final StringProperty maxChange = new SimpleStringProperty("");
    final StringProperty onSuccess = new SimpleStringProperty("");
    final StringProperty onFailure = new SimpleStringProperty("");
    private @Nullable String suggestedLimit = "";

    /** Takes the limit that is remembered for a file's headers, unless the user has typed another. */
    void suggestLimit(Optional<BigDecimal> remembered) {
        if (maxChange.get().equals(suggestedLimit)) {
            suggestedLimit = remembered.map(BigDecimal::toPlainString).orElse("");
            maxChange.set(suggestedLimit);
        }
    }

    /** Runs whenever an option is set, except to the limit that Lote suggests. */
    void onEdit(Runnable action) {
        Stream.<Observable>of(later, time, retries, patience, onSuccess, onFailure)
                .forEach(option -> option.subscribe(action));
        maxChange.subscribe((before, now) -> {
            if (!now.equals(suggestedLimit)) {
                action.run();
            }
        });
    }

    /** Null to start at once. */
    @Nullable
    String startAt() {
        return later.get() ? time.get() : null;
    }

    void restore(WaitingFile.Draft draft) {
        ImportOptions tried = draft.options();
        later.set(draft.startAt() != null);
        time.set(requireNonNullElse(draft.startAt(), time.get()));
        retries.set(tried.policy().retries());
        patience.set(Duration.ofSeconds(tried.policy().lifetimeSeconds()));
        suggestedLimit = null;
        BigDecimal limit = tried.saving().maxChange();
        maxChange.set(limit == null ? "" : limit.toPlainString());
        onSuccess.set(requireNonNullElse(tried.callbacks().onSuccess(), ""));
        onFailure.set(requireNonNullElse(tried.callbacks().onFailure(), ""));
    }

    /** A dry run is wanted now, whenever the import itself is to start. */
    Duration delay(Instant now, boolean dryRun) {
        return later.get() && !dryRun
                ? StartTime.delayUntil(time.get(), now.atZone(ZoneId.systemDefault()))
                : Duration.ZERO;
    }

    /** A lifetime runs from acceptance, but nobody means the hours until the start to count as waiting. */
    ImportOptions applyTo(ImportOptions options, Duration delay, boolean dryRun) {
        long lifetime = Math.min(
                delay.plus(patience.get()).toSeconds(),
                Collections.max(PATIENCES).toSeconds());
        BigDecimal limit = new TypedValues(maxChange.get(), "ui.options.max-change")
                .percentIfAny()
                .orElse(null);
        return options.with(new RetryPolicy(retries.get(), (int) lifetime))
                .with(new SaveOptions(SaveOptions.DEFAULT.batchSize(), dryRun, limit))
                .with(new Callbacks(TypedValues.orNull(onSuccess.get()), TypedValues.orNull(onFailure.get())));
    }
}
