package app.lote.ui.preview;

import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Layout;
import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.ui.kit.navigation.ScreenContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Where the prices of the next import come from. */
final class PricesViewModel {
    /** What the estimate takes one request to last. */
    private static final Duration USUAL_REPLY = Duration.ofMillis(200);

    private final ScreenContext context;
    private final ObjectProperty<List<Origin>> origins =
            new SimpleObjectProperty<>(List.of(Origin.SHEET, Origin.ADDRESS));
    private final ObjectProperty<Origin> origin = new SimpleObjectProperty<>(Origin.SHEET);
    private final StringProperty address = new SimpleStringProperty("");
    private final BooleanProperty keepSheetPrice = new SimpleBooleanProperty();
    private final ObservableValue<Pricing> pricing =
            Bindings.createObjectBinding(this::currentPricing, origin, address, keepSheetPrice);
    private boolean chosen;

    /** The sheet, a saved source, or an address that is typed for this import alone. */
    record Origin(boolean typed, @Nullable PriceSource saved) {
        static final Origin SHEET = new Origin(false, null);
        static final Origin ADDRESS = new Origin(true, null);
    }

    PricesViewModel(ScreenContext context) {
        this.context = context;
        context.whenShown(() -> context.request(context.lote().sources()::usable, this::offer));
    }

    ObservableValue<List<Origin>> origins() {
        return origins;
    }

    ObservableValue<Origin> origin() {
        return origin;
    }

    void choose(Origin other) {
        chosen = true;
        origin.set(other);
    }

    StringProperty address() {
        return address;
    }

    BooleanProperty keepSheetPrice() {
        return keepSheetPrice;
    }

    ObservableValue<Pricing> pricing() {
        return pricing;
    }

    String name(Origin any) {
        if (any.saved() != null) {
            return any.saved().name();
        }
        return context.text(any.typed() ? "ui.options.an-address" : "ui.options.the-sheet");
    }

    /** Unless the user chose, takes the saved source that the last file with these headers had. A supplier's is passed over, since it gives costs. */
    void suggestFor(Layout layout, String catalog) {
        if (!chosen) {
            Pricing earlier = lastPricing(context.queue().snapshot().getValue().jobs(), layout, catalog);
            origin.set(savedAs(earlier.source()).orElse(Origin.SHEET));
            keepSheetPrice.set(earlier.keepSheetPrice());
        }
    }

    static Pricing lastPricing(List<JobStatus> jobs, Layout layout, String catalog) {
        return jobs.stream()
                .filter(job -> job.state() == JobState.SUCCEEDED
                        && job.supplier() == null
                        && job.catalog().equals(catalog))
                .filter(job -> job.layout() != null && job.layout().headers().equals(layout.headers()))
                .reduce((first, later) -> later)
                .map(job -> job.options().pricing())
                .orElse(Pricing.SHEET);
    }

    /** As the user had it for a dry run. The saved sources may not have been loaded yet. */
    void restore(Pricing tried) {
        PriceSource source = tried.source();
        boolean typed = source != null && source.equals(PriceSource.ofUrl(source.url()));
        if (source != null && typed) {
            address.set(source.url());
        }
        keepSheetPrice.set(tried.keepSheetPrice());
        choose(typed ? Origin.ADDRESS : new Origin(false, source));
    }

    /** Empty when there is nothing to look up. */
    String estimate(int rows) {
        PriceSource source = pricing.getValue().source();
        return source == null
                ? ""
                : context.text(
                        "ui.options.estimate",
                        source.requestsFor(rows),
                        context.texts().duration(source.durationFor(rows, USUAL_REPLY)),
                        context.texts().duration(USUAL_REPLY));
    }

    private void offer(List<PriceSource> sources) {
        List<Origin> all = new ArrayList<>(List.of(Origin.SHEET, Origin.ADDRESS));
        all.addAll(1, sources.stream().map(source -> new Origin(false, source)).toList());
        origins.set(all);
        if (origin.get().saved() != null) {
            origin.set(savedAs(origin.get().saved()).orElse(Origin.SHEET));
        }
    }

    private Optional<Origin> savedAs(@Nullable PriceSource source) {
        return origins.get().stream()
                .filter(any -> source != null
                        && any.saved() != null
                        && any.saved().name().equals(source.name()))
                .findFirst();
    }

    private Pricing currentPricing() {
        PriceSource source = origin.get().typed()
                ? PriceSource.ofUrl(address.get().strip())
                : origin.get().saved();
        return source == null ? Pricing.SHEET : Pricing.from(source, keepSheetPrice.get());
    }
}
