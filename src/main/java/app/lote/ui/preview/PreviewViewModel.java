package app.lote.ui.preview;

import app.lote.model.importing.ImportOptions;
import app.lote.model.job.JobState;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Doubt;
import app.lote.model.sheet.Layout;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.source.Pricing;
import app.lote.queue.Caller;
import app.lote.service.Submissions;
import app.lote.text.Message;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.WaitingFile;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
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
    private final ObjectProperty<ReadOptions> reading = new SimpleObjectProperty<>();
    private final ObjectProperty<ShownTable> shownTable = new SimpleObjectProperty<>();
    private final ObjectProperty<ColumnRange> wantedColumns = new SimpleObjectProperty<>();

    /** A preview, with the limit on price changes that its headers had last time. */
    private record Look(Preview preview, Optional<BigDecimal> limit) {}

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
        catalog.subscribe((before, now) -> followCatalog());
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

    /** Null when {@link #preview} is. */
    ObservableValue<ShownTable> shownTable() {
        return shownTable;
    }

    void showTable(int index) {
        shownTable.set(new ShownTable(preview.get(), index));
    }

    ObservableValue<ColumnRange> columns() {
        return shownTable.flatMap(shown -> Bindings.createObjectBinding(() -> columnsOf(shown), wantedColumns));
    }

    /** The columns that the user asked for, if the table has such a range. */
    ColumnRange columnsOf(ShownTable shown) {
        ColumnRange wanted = wantedColumns.get();
        return wanted != null && ColumnRange.of(shown).contains(wanted) ? wanted : ColumnRange.firstOf(shown);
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

    ObservableValue<List<Queries.Query>> queries() {
        return preview.flatMap(
                        shown -> reading.map(now -> new Queries(desk.texts(), shown, this::correct).all(unanswered())))
                .orElse(List.of());
    }

    ObservableValue<String> estimate() {
        return preview.flatMap(shown ->
                prices.pricing().map(any -> prices.estimate(shown.totals().products())));
    }

    BooleanExpression cannotStart() {
        return Bindings.createBooleanBinding(() -> preview.get() == null || Queries.block(preview.get()), preview)
                .or(previewing.busy())
                .or(previewing.error().isNotEmpty())
                .or(submitting.busy());
    }

    void correct(UnaryOperator<ReadOptions> correction) {
        reading.set(correction.apply(reading.get()));
        read();
    }

    void skip() {
        desk.navigator().doneWith(file.get());
    }

    void start(boolean dryRun) {
        WaitingFile shown = file.get();
        ImportOptions chosen = base().with(reading.get());
        submitting.submit(() -> request(dryRun), request -> submit(shown, request), job -> {
            if (job.isDryRun() && shown.job() == null) {
                WaitingFile.Draft draft =
                        new WaitingFile.Draft(options.applyTo(chosen, Duration.ZERO, true), options.startAt());
                desk.navigator().keepTried(job.id(), new WaitingFile(shown.file(), null, draft));
            } else {
                desk.navigator().forgetTried(shown.file());
            }
            desk.navigator().doneWith(shown);
            if (job.isDryRun() && desk.navigator().waiting().getValue().isEmpty()) {
                desk.navigator().showReport(job.id());
            }
        });
    }

    private void begin(WaitingFile next) {
        JobStatus job = next.job();
        WaitingFile.Draft draft = next.draft();
        ImportOptions earlier = job != null ? job.options() : draft != null ? draft.options() : null;
        shownTable.set(null);
        preview.set(null);
        wantedColumns.set(null);
        file.set(next);
        reading.set(earlier == null ? ReadOptions.AUTOMATIC : earlier.reading());
        previewing.clear();
        submitting.clear();
        if (earlier != null) {
            desk.navigator().catalog().set(earlier.catalog());
        }
        if (draft != null) {
            options.restore(draft);
            prices.restore(draft.options().pricing());
        }
        read();
    }

    /** An import that exists keeps its catalog, so the window's chooser goes back to it. */
    private void followCatalog() {
        JobStatus job = file.get().job();
        if (job == null) {
            read();
        } else if (!job.options().catalog().equals(catalog.getValue())) {
            Platform.runLater(() -> desk.navigator().catalog().set(job.options().catalog()));
        }
    }

    private void read() {
        Path path = file.get().file();
        ImportOptions chosen = base().with(reading.get());
        previewing.latest(() -> look(path, chosen), look -> {
            Preview read = look.preview();
            options.suggestLimit(look.limit());
            boolean first = preview.get() == null;
            preview.set(read);
            shownTable.set(new ShownTable(read, tableToShow(read)));
            if (first) {
                prices.suggest(lastPricingOf(read.layout()));
            }
        });
    }

    private Look look(Path path, ImportOptions chosen) {
        Submissions submissions = desk.lote().submissions();
        Preview read = submissions.preview(path, chosen);
        return new Look(
                read,
                submissions.rememberedLimit(chosen.catalog(), read.layout().headers()));
    }

    /** The table that is asked about, or else the one that was in view. */
    private int tableToShow(Preview read) {
        int before = shownTable.get() == null ? 0 : shownTable.get().index();
        int wanted = read.doubts().stream()
                .filter(doubt -> doubt.field() != null)
                .map(Doubt::table)
                .findFirst()
                .orElse(before);
        return ShownTable.indexesIn(read).contains(wanted) ? wanted : 0;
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
                .filter(job -> job.options().reading().equals(reading.get()))
                .map(JobStatus::error);
    }

    private Request request(boolean dryRun) {
        ImportOptions confirmed = base().with(ColumnEdits.confirmed(
                reading.get(), preview.get().layout(), base().pricing().use()));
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
            new PreviewCounts(preview.get(), desk.texts()).parts().forEach(parts::add);
        }
        parts.add(desk.text("preview.into", desk.catalogName(base().catalog())));
        if (waiting.getValue().size() > 1) {
            parts.add(desk.text("preview.more-files", waiting.getValue().size() - 1));
        }
        return parts.toString();
    }
}
