package app.lote.ui.preview;

import app.lote.model.importing.ImportOptions;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.source.Pricing;
import app.lote.queue.Caller;
import app.lote.text.Message;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.WaitingFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Reads the start of the first waiting file, again after each correction, and hands it in when the user agrees. */
final class PreviewViewModel {
    private final ScreenContext desk;
    private final PricesViewModel prices;
    private final OptionsViewModel options = new OptionsViewModel();
    private final AsyncAction previewing;
    private final AsyncAction submitting;
    private final ObservableValue<List<WaitingFile>> waiting;
    private final ObservableValue<String> catalog;
    private final ObjectProperty<WaitingFile> file = new SimpleObjectProperty<>();
    private final ObjectProperty<Preview> preview = new SimpleObjectProperty<>();
    private final ObjectProperty<Reading> reading = new SimpleObjectProperty<>();
    private final ObjectProperty<ColumnRange> wantedColumns = new SimpleObjectProperty<>();

    private record Request(ImportOptions options, Duration delay) {}

    PreviewViewModel(ScreenContext desk) {
        this.desk = desk;
        prices = new PricesViewModel(desk);
        previewing = desk.errand();
        submitting = desk.errand();
        waiting = desk.watch(desk.navigator().waiting());
        catalog = desk.watch(desk.navigator().catalog());
        waiting.subscribe(files -> files.stream()
                .findFirst()
                .filter(first -> !first.equals(file.get()))
                .ifPresent(this::begin));
        catalog.subscribe((before, now) -> read());
        prices.pricing().map(Pricing::use).subscribe((before, now) -> read());
    }

    PricesViewModel prices() {
        return prices;
    }

    OptionsViewModel options() {
        return options;
    }

    AsyncAction previewing() {
        return previewing;
    }

    AsyncAction submitting() {
        return submitting;
    }

    /** Null until the file has been read, and if it cannot be. */
    ObservableValue<Preview> preview() {
        return preview;
    }

    /** The columns that the user asked for or, if the sheet has no such range, its first. */
    ObservableValue<ColumnRange> columns() {
        return preview.map(ColumnRange::of)
                .flatMap(all -> wantedColumns
                        .map(wanted -> all.contains(wanted) ? wanted : null)
                        .orElse(all.get(0)));
    }

    void showColumns(ColumnRange range) {
        wantedColumns.set(range);
    }

    /** False for a file whose import exists, and keeps the options that it has. */
    ObservableValue<Boolean> isNew() {
        return file.map(shown -> shown.job() == null);
    }

    ObservableValue<Boolean> isLast() {
        return waiting.map(files -> files.size() <= 1);
    }

    ObservableValue<String> about() {
        return Bindings.createStringBinding(this::describe, file, preview, catalog, waiting);
    }

    /** Null if there is nothing to settle. */
    ObservableValue<Doubts.Query> query() {
        return preview.flatMap(shown -> reading.map(now -> new Doubts(desk.texts(), shown, this::correct)
                .next(unanswered())
                .orElse(null)));
    }

    ObservableValue<String> estimate() {
        return preview.flatMap(shown -> prices.pricing().map(any -> prices.estimate(shown.total())));
    }

    BooleanExpression cannotStart() {
        return Bindings.createBooleanBinding(() -> preview.get() == null || Doubts.block(preview.get()), preview)
                .or(previewing.busy())
                .or(previewing.error().isNotEmpty())
                .or(submitting.busy());
    }

    void correct(UnaryOperator<Reading> correction) {
        reading.set(correction.apply(reading.get()));
        read();
    }

    void skip() {
        desk.navigator().doneWith(file.get());
    }

    void start(boolean dryRun) {
        WaitingFile shown = file.get();
        submitting.submit(() -> request(dryRun), request -> submit(shown, request), job -> {
            desk.navigator().doneWith(shown);
            if (job.isDryRun() && desk.navigator().waiting().getValue().isEmpty()) {
                desk.navigator().showReport(job.id());
            }
        });
    }

    private void begin(WaitingFile next) {
        JobStatus job = next.job();
        preview.set(null);
        wantedColumns.set(null);
        file.set(next);
        reading.set(
                new Reading(job == null ? ReadOptions.AUTOMATIC : job.options().reading()));
        previewing.clear();
        submitting.clear();
        read();
    }

    private void read() {
        Path path = file.get().file();
        ImportOptions chosen = base().with(reading.get().options());
        previewing.latest(() -> desk.lote().submissions().preview(path, chosen), read -> {
            boolean first = preview.get() == null;
            preview.set(read);
            if (first) {
                prices.suggest(lastPricingOf(read.layout()));
            }
        });
    }

    private Pricing lastPricingOf(Layout layout) {
        return desk.activity().snapshot().getValue().inState(JobState.SUCCEEDED).stream()
                .filter(job -> job.options().catalog().equals(catalog.getValue()))
                .filter(job -> job.layout() != null && job.layout().headers().equals(layout.headers()))
                .reduce((earlier, later) -> later)
                .map(job -> job.options().pricing())
                .orElse(Pricing.SHEET);
    }

    private ImportOptions base() {
        JobStatus job = file.get().job();
        return job != null
                ? job.options()
                : ImportOptions.into(catalog.getValue()).with(prices.pricing().getValue());
    }

    private Optional<Message> unanswered() {
        return Optional.ofNullable(file.get().job())
                .filter(job -> job.options().reading().equals(reading.get().options()))
                .map(JobStatus::error);
    }

    private Request request(boolean dryRun) {
        ImportOptions confirmed = base().with(reading.get()
                .confirmed(preview.get().layout(), base().pricing().use()));
        if (file.get().job() != null) {
            return new Request(confirmed, Duration.ZERO);
        }
        Duration delay = options.delay(desk.lote().clock().instant(), dryRun);
        return new Request(options.applyTo(confirmed, delay, dryRun), delay);
    }

    private JobStatus submit(WaitingFile shown, Request request) {
        JobStatus job = shown.job();
        return job == null
                ? desk.lote().submissions().file(shown.file(), request.options(), request.delay(), Caller.WINDOW)
                : desk.lote().jobs().resume(job.id(), request.options().reading(), Caller.WINDOW);
    }

    private String describe() {
        StringJoiner parts =
                new StringJoiner(" · ").add(TextCell.oneLine(file.get().name()));
        if (preview.get() != null) {
            parts.add(desk.text(
                    preview.get().exact() ? "preview.rows" : "preview.about-rows",
                    preview.get().total()));
        }
        parts.add(desk.text("preview.into", base().catalog()));
        if (waiting.getValue().size() > 1) {
            parts.add(desk.text("preview.more-files", waiting.getValue().size() - 1));
        }
        return parts.toString();
    }
}
