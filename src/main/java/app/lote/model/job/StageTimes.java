package app.lote.model.job;

import app.lote.text.Texts;
import java.time.Duration;

/** Where an import's time went. Lookups overlap the other stages, so theirs is the time spent waiting for them. */
public record StageTimes(Duration reading, Duration validating, Duration lookingUp, Duration saving) {
    public static final StageTimes NONE = new StageTimes(Duration.ZERO, Duration.ZERO, Duration.ZERO, Duration.ZERO);

    public String summary(Texts texts) {
        return texts.get(
                "core.stage-times",
                texts.duration(reading),
                texts.duration(validating),
                texts.duration(lookingUp),
                texts.duration(saving));
    }
}
