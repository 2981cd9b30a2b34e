package app.lote.ui.preview;

import app.lote.model.catalog.Field;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.ListSource;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.source.Pricing;
import app.lote.model.supplier.ListForecast;
import app.lote.model.supplier.Supplier;
import app.lote.text.Message;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.UnsavedChanges;
import app.lote.ui.kit.navigation.WaitingFile;
import app.lote.ui.rules.OfferWording;
import app.lote.ui.rules.SupplierForm;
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

/** What the preview shows of the first waiting file: its step, its table and its open questions. */
final class PreviewViewModel {
    private final ScreenContext context;
    private final PricesViewModel prices;
    private final OptionsViewModel options = new OptionsViewModel();
    private final ListOwner owner;
    private final ObservableValue<List<PreviewQuestions.Prompt>> questions;
    private final PreviewReader reader;
    private final ObservableValue<List<WaitingFile>> waiting;
    private final ObservableValue<String> catalog;
    private final ObjectProperty<Preview> preview = new SimpleObjectProperty<>();
    private final ObjectProperty<ShownTable> shownTable = new SimpleObjectProperty<>();
    private final ObjectProperty<ColumnRange> wantedColumns = new SimpleObjectProperty<>();
    private final BooleanProperty atRules = new SimpleBooleanProperty();
    private boolean wantsRules;
    private boolean edited;

    /** Whether the preview has had a question of its own about this file. */
    private boolean asked;

    PreviewViewModel(ScreenContext context) {
        this.context = context;
        prices = new PricesViewModel(context);
        owner = new ListOwner(context, this::readAs);
        waiting = context.watch(context.navigator().waiting());
        catalog = context.watch(context.navigator().catalog());
        reader = new PreviewReader(
                context,
                owner,
                this::plainOptions,
                new PreviewReader.Replies(this::recognise, this::showList, this::showPrices));
        questions = Bindings.createObjectBinding(
                this::openQuestions, preview, list().forecast, reader.reading, owner.candidates());
        waiting.subscribe(files -> files.stream()
                .findFirst()
                .filter(first -> !first.equals(file()))
                .ifPresent(this::begin));
        catalog.subscribe((before, now) -> followCatalog());
        context.showing().subscribe((before, shown) -> {
            if (shown && owner.supplier() != null) {
                reader.read();
            }
        });
        options.onEdit(() -> edited = true);
        prices.address().subscribe((before, now) -> edited = true);
        prices.pricing().map(Pricing::use).subscribe((before, now) -> reader.read());
        list().answers.subscribe((before, now) -> {
            if (preview.get() != null) {
                edited = true;
                reader.read();
            }
        });
        context.watch(context.queue().snapshot()).subscribe((before, now) -> reader.followJobs(now.endedSince(before)));
    }

    PricesViewModel prices() {
        return prices;
    }

    OptionsViewModel options() {
        return options;
    }

    WaitingFile file() {
        return reader.file.get();
    }

    /** Those by which the file is read now, with the user's corrections. */
    ImportOptions chosenOptions() {
        return reader.options();
    }

    ListOwner owner() {
        return owner;
    }

    ListDryRun list() {
        return reader.list;
    }

    /** Whether a supplier's list is past its columns, and at its rules. */
    BooleanProperty atRules() {
        return atRules;
    }

    Message labelOf(Field field) {
        return OfferWording.labelOf(field, owner.supplier() != null);
    }

    AsyncAction previewing() {
        return reader.action;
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
        return reader.file.map(shown -> shown.job() == null);
    }

    ObservableValue<Boolean> isLast() {
        return waiting.map(files -> files.size() <= 1);
    }

    /** Null until a file waits. */
    ObservableValue<PreviewedFile> previewed() {
        return Bindings.createObjectBinding(
                () -> file() == null
                        ? null
                        : new PreviewedFile(
                                file().name(),
                                preview.get(),
                                reader.catalog(),
                                waiting.getValue().size() - 1),
                reader.file,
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
        return Bindings.createBooleanBinding(this::isUnsettled, preview, list().forecast, owner.candidates())
                .or(reader.isUnread());
    }

    void correct(UnaryOperator<ReadOptions> correction) {
        edited = true;
        reader.reading.set(correction.apply(reader.reading.get()));
        reader.read();
    }

    void skip() {
        WaitingFile shown = file();
        SupplierForm form = owner.form().getValue();
        UnsavedChanges.leave(
                context,
                edited || (form != null && form.isEdited()),
                () -> context.navigator().doneWith(shown));
    }

    private void begin(WaitingFile next) {
        WaitingFile.Draft draft = next.draft();
        forgetRows();
        wantedColumns.set(null);
        reader.begin(next);
        asked = false;
        next.earlierOptions()
                .map(ImportOptions::catalog)
                .ifPresent(context.navigator().catalog()::set);
        if (draft != null && next.supplier() == null) {
            options.restore(draft);
            prices.restore(draft.options().pricing());
        }
        edited = false;
        reader.read();
    }

    private void forgetRows() {
        atRules.set(false);
        shownTable.set(null);
        preview.set(null);
        list().forecast.set(null);
    }

    /** An import that exists keeps its catalog, as does a saved supplier, so the window's chooser goes back to it. */
    private void followCatalog() {
        owner.followCatalog();
        String own = reader.catalog();
        if (own.equals(catalog.getValue())) {
            reader.read();
        } else {
            Platform.runLater(() -> context.navigator().catalog().set(reader.catalog()));
        }
    }

    /** The user has said whose list it is. The price's column is chosen anew, since a cost and a selling price are different columns. */
    private void readAs(@Nullable Supplier supplier) {
        forgetRows();
        list().answers.set(ListSource.Answers.NONE);
        reader.reading.set(ColumnEdits.withPriceOpen(reader.reading.get()));
        wantsRules = supplier != null && (supplier.id() == 0 || owner.isFamiliar());
        context.navigator().catalog().set(reader.catalog());
        reader.read();
    }

    private void recognise(Supplier supplier) {
        wantsRules = file().job() == null && (file().draft() != null || owner.isFamiliar());
        context.navigator().catalog().set(supplier.catalog().name());
    }

    private void showList(ListForecast result) {
        asked |= result.fault() != null;
        show(result.preview());
        atRules.set((wantsRules || atRules.get()) && !isUnsettled());
        wantsRules = false;
    }

    private void showPrices(PreviewReader.PlainPreview plain) {
        options.suggestLimit(plain.limit());
        boolean first = preview.get() == null;
        show(plain.preview());
        if (first) {
            prices.suggestFor(plain.preview().layout(), chosenOptions().catalog());
        }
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
        return list().question(context.texts(), file(), this::correct);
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
                                context.texts(), preview.get(), list().forecast.get(), this::correct, owner::ask)
                        .all(earlierFailure()));
    }

    private ImportOptions plainOptions() {
        return ImportOptions.into(catalog.getValue()).with(prices.pricing().getValue());
    }

    /** Why the file's import stopped, unless the preview has asked about that itself or the user has corrected the reading since. */
    private Optional<Message> earlierFailure() {
        return Optional.ofNullable(file().job())
                .filter(job -> job.options().reading().equals(reader.reading.get()))
                .filter(job -> !asked)
                .map(JobStatus::error);
    }
}
