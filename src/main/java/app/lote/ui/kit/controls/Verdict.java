package app.lote.ui.kit.controls;

import app.lote.ui.kit.async.AsyncAction;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;

/** A line of news, and how it should strike the user. */
public record Verdict(Tone tone, String text) {
    /** The label is there only while there is a verdict. */
    public static void bind(Label label, ObservableValue<Verdict> verdict) {
        Bind.line(label, verdict.map(Verdict::text));
        verdict.map(Verdict::tone).orElse(Tone.QUIET).subscribe(tone -> tone.applyTo(label));
    }

    /** For a test of a server: that it is being asked, why that failed, or else what it last found, which may be null. */
    public static ObservableValue<Verdict> ofTest(
            AsyncAction asking, String whileAsking, ObservableValue<Verdict> last) {
        return asking.busy()
                .flatMap(busy -> busy
                        ? new SimpleObjectProperty<>(new Verdict(Tone.BUSY, whileAsking))
                        : asking.error()
                                .flatMap(why ->
                                        why.isEmpty() ? last : new SimpleObjectProperty<>(new Verdict(Tone.BAD, why))));
    }
}
