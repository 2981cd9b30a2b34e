package app.lote.ui.sources;

import app.lote.model.source.Quote;
import app.lote.model.source.SourceProbeResult;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Tone;
import app.lote.ui.kit.controls.Verdict;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Asks the source in the editor, saved or not, for one price. */
final class ProbeViewModel {
    final StringProperty sku = new SimpleStringProperty("");

    private final ScreenContext context;
    private final Supplier<SourceViewModel.Draft> form;
    private final AsyncAction asking;
    private final ObjectProperty<SourceProbeResult> result = new SimpleObjectProperty<>();

    ProbeViewModel(ScreenContext context, Supplier<SourceViewModel.Draft> form) {
        this.context = context;
        this.form = form;
        this.asking = context.asyncAction();
    }

    /** Null until there is one. */
    ObservableValue<SourceProbeResult> result() {
        return result;
    }

    ObservableValue<Verdict> verdict() {
        return Verdict.ofTest(asking, context.text("sources.probe.asking"), result.map(this::verdictOn));
    }

    ObservableValue<String> replyHeading() {
        return result.map(probe -> probe.status() == null
                ? context.text("sources.probe.no-reply")
                : context.text(
                        "sources.probe.reply",
                        probe.status().toString(),
                        probe.took().toMillis()));
    }

    void ask() {
        String code = sku.get().strip();
        result.set(null);
        asking.submit(
                () -> {
                    if (code.isEmpty()) {
                        throw Failure.of(Reason.INVALID, "sources.probe.no-sku");
                    }
                    return form.get();
                },
                draft -> context.lote().sources().probe(draft.source(), draft.key(), code, System.getenv()),
                result::set);
    }

    private Verdict verdictOn(SourceProbeResult probe) {
        return probe.quote() instanceof Quote.Found found
                ? new Verdict(
                        Tone.GOOD,
                        context.text("sources.probe.found", context.texts().money(found.price(), found.currency())))
                : new Verdict(Tone.BAD, context.texts().get(probe.whyNoPrice()));
    }
}
