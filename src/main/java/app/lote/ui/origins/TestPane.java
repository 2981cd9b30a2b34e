package app.lote.ui.origins;

import static java.util.Objects.requireNonNull;

import app.lote.model.origin.TestResult;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.controls.Verdict;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A test of a server, and what came of it. A server that is not recognised can be accepted here, but never by default. */
final class TestPane {
    private final ScreenContext context;
    private final AsyncAction asking;
    private final ObjectProperty<TestResult> result = new SimpleObjectProperty<>();

    TestPane(ScreenContext context) {
        this.context = context;
        this.asking = context.asyncAction();
    }

    /** {@code form} reads what the user typed, and may refuse it. */
    <T> void run(Supplier<T> form, Function<T, TestResult> test) {
        asking.submit(form, test, result::set);
    }

    /** For when what was tested has been changed. */
    void clear() {
        asking.clear();
        result.set(null);
    }

    /** {@code trust} gets the fingerprint that the user has accepted. */
    Node view(Consumer<? super String> trust) {
        Label verdict = new Prose("", "outcome");
        verdict.setMaxWidth(Double.MAX_VALUE);
        Verdict.bind(verdict, Verdict.ofTest(asking, context.text("origin.ui.testing"), result.map(this::verdictOn)));
        Button accept = new LabelledAction(
                        context.text("origin.ui.trust"),
                        () -> trust.accept(requireNonNull(result.get().untrusted())))
                .button();
        Bind.shown(
                accept,
                Bindings.createBooleanBinding(
                        () -> !asking.busy().get()
                                && result.get() != null
                                && result.get().untrusted() != null,
                        asking.busy(),
                        result));
        VBox view = new VBox(8, verdict, accept);
        Bind.shown(view, verdict.visibleProperty());
        return view;
    }

    private Verdict verdictOn(TestResult found) {
        Tone tone = switch (found.outcome()) {
            case GOOD -> Tone.GOOD;
            case DOUBTFUL -> Tone.DOUBTFUL;
            case FAILED -> Tone.BAD;
        };
        return new Verdict(
                tone, found.lines().stream().map(context.texts()::get).collect(Collectors.joining("\n")));
    }
}
