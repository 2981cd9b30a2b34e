package app.lote.ui.preview;

import app.lote.model.catalog.Field;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.ListSource;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.source.Pricing;
import app.lote.model.supplier.Supplier;
import app.lote.service.job.Imports;
import app.lote.support.Reason;
import app.lote.text.Message;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.UnsavedChanges;
import app.lote.ui.kit.navigation.WaitingFile;
import app.lote.ui.rules.OfferWording;
import app.lote.ui.rules.SupplierForm;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Reads the start of the first waiting file, and again after each correction. */
final class PreviewViewModel {
    private final ScreenContext context;
    private final PricesViewModel prices;
    private final OptionsViewModel options = new OptionsViewModel();
    private final ListOwner owner;
    private final ObservableValue<List<PreviewQuestions.Prompt>> questions;
    private final AsyncAction previewing;
    private final ObservableValue<List<WaitingFile>> waiting;
    private final ObservableValue<String> catalog;
    private final ObjectProperty<WaitingFile> file = new SimpleObjectProperty<>();
    private final ObjectProperty<Preview> preview = new SimpleObjectProperty<>();
    private final ObjectProperty<ReadOptions> reading = new SimpleObjectProperty<>();
    private final ObjectProperty<ShownTable> shownTable = new SimpleObjectProperty<>();
    private final ObjectProperty<ColumnRange> wantedColumns = new SimpleObjectProperty<>();
    private final ListDryRun list;

    /** Whether the reading under way only follows the rules, so that the buttons need not wait for it. */
    private final BooleanProperty following = new SimpleBooleanProperty();

    private final BooleanProperty atRules = new SimpleBooleanProperty();
    private boolean wantsRules;
    private boolean edited;

    /** Whether the preview has had a question of its own about this file. */
    private boolean asked;

    /** The preview of a file of selling prices, with the limit on price changes that its headers had last time. */
    private record PlainPreview(Preview preview, Optional<BigDecimal> limit) {}

    PreviewViewModel(ScreenContext context) {
        this.context = context;
        prices = new PricesViewModel(context);
        owner = new ListOwner(context, this::readAs);
        list = new ListDryRun(owner, this::followRules);
        questions =
                Bindings.createObjectBinding(this::openQuestions, preview, list.forecast, reading, owner.candidates());
        previewing = context.asyncAction();
        waiting = context.watch(context.navigator().waiting());
        catalog = context.watch(context.navigator().catalog());
        waiting.subscribe(files -> files.stream()
                .findFirst()
                .filter(first -> !first.equals(file.get()))
                .ifPresent(this::begin));
        catalog.subscribe((before, now) -> followCatalog());
        context.showing().subscribe((before, shown) -> {
            if (shown && owner.supplier() != null) {
                read();
            }
        });
        options.onEdit(() -> edited = true);
        prices.address().subscribe((before, now) -> edited = true);
        prices.pricing().map(Pricing::use).subscribe((before, now) -> read());
        list.answers.subscribe((before, now) -> {
            if (preview.get() != null) {
                edited = true;
                read();
            }
        });
        context.watch(context.queue().snapshot()).subscribe((before, now) -> followJobs(now.endedSince(before)));
    }

    /** They may have changed the supplier's rules, what the dry run shows, or the currency that it asks for. */
    private void followJobs(List<JobStatus> ended) {
        Supplier supplier = owner.supplier();
        if (supplier != null && ended.stream().anyMatch(job -> supplier.ref().equals(job.supplier()))) {
            read();
        } else if (list.forecast.get() != null && !ended.isEmpty()) {
            followRules();
        }
    }

    PricesViewModel prices() {
        return prices;
    }

    OptionsViewModel options() {
        return options;
    }

    WaitingFile file() {
        return file.get();
    }

    /** Those by which the file is read now, with the user's corrections. */
    ImportOptions chosenOptions() {
        return base().with(reading.get());
    }

    ListOwner owner() {
        return owner;
    }

    ListDryRun list() {
        return list;
    }

    /** Whether a supplier's list is past its columns, and at its rules. */
    BooleanProperty atRules() {
        return atRules;
    }

    Message labelOf(Field field) {
        return OfferWording.labelOf(field, owner.supplier() != null);
    }

    AsyncAction previewing() {
        return previewing;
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

    /** Null until a file waits. */
    ObservableValue<PreviewedFile> previewed() {
        return Bindings.createObjectBinding(
                () -> file.get() == null
                        ? null
                        : new PreviewedFile(
                                file.get().name(),
                                preview.get(),
                                base().catalog(),
                                waiting.getValue().size() - 1),
                file,
                preview,
                catalog,
                waiting);
    }

    ObservableValue<List<PreviewQuestions.Prompt>> questions() {
        return questions;
    }

    ObservableValue<String> estimate() {
        return preview.flatMap(shown ->
                prices.pricing().map(any -> prices.estimate(shown.totals().products())));
    }

    /** True while the file is being read, if it cannot be, and while a question about it is open. */
    BooleanExpression isUnready() {
        return Bindings.createBooleanBinding(this::isUnsettled, preview, list.forecast, owner.candidates())
                .or(previewing.busy().and(following.not()))
                .or(previewing.error().isNotEmpty());
    }

    void correct(UnaryOperator<ReadOptions> correction) {
        edited = true;
        reading.set(correction.apply(reading.get()));
        read();
    }

    void skip() {
        WaitingFile shown = file.get();
        SupplierForm form = owner.form().getValue();
        UnsavedChanges.leave(
                context,
                edited || (form != null && form.isEdited()),
                () -> context.navigator().doneWith(shown));
    }

    private void begin(WaitingFile next) {
        JobStatus job = next.job();
        WaitingFile.Draft draft = next.draft();
        ImportOptions earlier = job != null ? job.options() : draft != null ? draft.options() : null;
        forgetRows();
        wantedColumns.set(null);
        owner.begin(next);
        file.set(next);
        reading.set(earlier == null ? ReadOptions.AUTOMATIC : earlier.reading());
        list.answers.set(
                job != null
                        ? job.importSpec().source().answers()
                        : draft != null ? draft.answers() : ListSource.Answers.NONE);
        asked = false;
        previewing.clear();
        if (earlier != null) {
            context.navigator().catalog().set(earlier.catalog());
        }
        if (draft != null && next.supplier() == null) {
            options.restore(draft);
            prices.restore(draft.options().pricing());
        }
        edited = false;
        read();
    }

    private void forgetRows() {
        atRules.set(false);
        shownTable.set(null);
        preview.set(null);
        list.forecast.set(null);
    }

    /** An import that exists keeps its catalog, as does a saved supplier, so the window's chooser goes back to it. */
    private void followCatalog() {
        owner.followCatalog();
        String own = base().catalog();
        if (own.equals(catalog.getValue())) {
            read();
        } else {
            Platform.runLater(() -> context.navigator().catalog().set(base().catalog()));
        }
    }

    /** The user has said whose list it is. The price's column is chosen anew, since a cost and a selling price are different columns. */
    private void readAs(@Nullable Supplier supplier) {
        forgetRows();
        list.answers.set(ListSource.Answers.NONE);
        reading.set(ColumnEdits.withPriceOpen(reading.get()));
        wantsRules = supplier != null && (supplier.id() == 0 || owner.isFamiliar());
        context.navigator().catalog().set(base().catalog());
        read();
    }

    private void read() {
        WaitingFile shown = file.get();
        ImportOptions how = chosenOptions();
        following.set(false);
        previewing.latest(() -> owner.recognise(shown.file(), how), found -> {
            owner.take(found).ifPresent(supplier -> {
                wantsRules = shown.job() == null && (shown.draft() != null || owner.isFamiliar());
                context.navigator().catalog().set(supplier.catalog().name());
            });
            readRows(shown.file());
        });
    }

    /** A newer request drops the reply to an older one, so a reading of the whole file that is under way starts over. */
    private void followRules() {
        if (previewing.busy().get() && !following.get()) {
            read();
        } else {
            following.set(true);
            readRows(file.get().file());
        }
    }

    private void readRows(Path path) {
        ImportOptions chosen = chosenOptions();
        SupplierForm form = owner.form().getValue();
        if (form != null) {
            Supplier draft = list.next(form);
            ListSource.Answers answers = list.answers.get();
            ListSource.Fetch fetch = list.fetchOf(file.get());
            // An import that stopped to ask has seen the whole file, and its questions may be about any row.
            boolean whole = Optional.ofNullable(file.get().job())
                    .filter(job -> job.reason() == Reason.NEEDS_DECISION)
                    .isPresent();
            previewing.latest(
                    () -> context.lote().suppliers().forecast(path, draft, chosen.reading(), answers, fetch, whole),
                    result -> {
                        if (!list.take(form, result)) {
                            readRows(path);
                            return;
                        }
                        asked |= result.fault() != null;
                        show(result.preview());
                        atRules.set((wantsRules || atRules.get()) && !isUnsettled());
                        wantsRules = false;
                    });
            return;
        }
        previewing.latest(() -> previewPlain(path, chosen), plain -> {
            options.suggestLimit(plain.limit());
            boolean first = preview.get() == null;
            show(plain.preview());
            if (first) {
                prices.suggestFor(plain.preview().layout(), chosen.catalog());
            }
        });
    }

    private void show(Preview read) {
        preview.set(read);
        shownTable.set(ShownTable.of(read, shownTable.get()));
    }

    private boolean isUnsettled() {
        return preview.get() == null
                || PreviewQuestions.blockImport(preview.get())
                || !owner.candidates().getValue().isEmpty()
                || listQuestion().isPresent();
    }

    private Optional<PreviewQuestions.Prompt> listQuestion() {
        return list.question(context.texts(), file.get(), this::correct);
    }

    /** Whose list it is comes first, since the other questions depend on it. */
    private List<PreviewQuestions.Prompt> openQuestions() {
        if (preview.get() == null) {
            return List.of();
        }
        Optional<PreviewQuestions.Prompt> first = owner.question().or(this::listQuestion);
        asked |= first.isPresent();
        return first.map(List::of)
                .orElseGet(() -> new PreviewQuestions(
                                context.texts(), preview.get(), list.forecast.get(), this::correct, owner::ask)
                        .all(earlierFailure()));
    }

    private PlainPreview previewPlain(Path path, ImportOptions chosen) {
        Imports imports = context.lote().imports();
        Preview read = imports.previews().of(path, chosen);
        return new PlainPreview(
                read,
                imports.previews()
                        .rememberedLimit(chosen.catalog(), read.layout().headers()));
    }

    private ImportOptions base() {
        JobStatus job = file.get().job();
        Supplier supplier = owner.supplier();
        if (supplier != null) {
            return supplier.options();
        }
        return job != null
                ? job.options()
                : ImportOptions.into(catalog.getValue()).with(prices.pricing().getValue());
    }

    /** Why the file's import stopped, unless the preview has asked about that itself or the user has corrected the reading since. */
    private Optional<Message> earlierFailure() {
        return Optional.ofNullable(file.get().job())
                .filter(job -> job.options().reading().equals(reading.get()))
                .filter(job -> !asked)
                .map(JobStatus::error);
    }
}
