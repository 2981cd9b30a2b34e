package app.lote.ui.preview;

import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.ListSource;
import app.lote.model.job.JobStatus;
import app.lote.model.sheet.Preview;
import app.lote.model.sheet.ReadOptions;
import app.lote.model.supplier.ListForecast;
import app.lote.model.supplier.Supplier;
import app.lote.service.job.Imports;
import app.lote.support.Reason;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.WaitingFile;
import app.lote.ui.rules.SupplierForm;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Reads the start of a file in the background: first whose list it is, and then its rows, as selling prices or as that supplier's list. */
final class PreviewReader {
    /** Null until a file waits. */
    final ObjectProperty<WaitingFile> file = new SimpleObjectProperty<>();

    /** How the file is read, with the user's corrections. */
    final ObjectProperty<ReadOptions> reading = new SimpleObjectProperty<>();

    final ListDryRun list;
    final AsyncAction action;

    private final ScreenContext context;
    private final ListOwner owner;
    private final java.util.function.Supplier<ImportOptions> plainOptions;
    private final Replies replies;

    /** Whether the reading under way only follows the rules, so that the buttons need not wait for it. */
    private final BooleanProperty following = new SimpleBooleanProperty();

    /**
     * Who hears of what has been read, on the FX thread.
     *
     * @param recognised hears of the supplier whose list the file has turned out to be, before its rows are read
     */
    record Replies(Consumer<Supplier> recognised, Consumer<ListForecast> asList, Consumer<PlainPreview> asPrices) {}

    /** The preview of a file of selling prices, with the limit on price changes that its headers had last time. */
    record PlainPreview(Preview preview, Optional<BigDecimal> limit) {}

    /** @param plainOptions those for a file that is no supplier's list and has no import yet */
    PreviewReader(
            ScreenContext context,
            ListOwner owner,
            java.util.function.Supplier<ImportOptions> plainOptions,
            Replies replies) {
        this.context = context;
        this.owner = owner;
        this.plainOptions = plainOptions;
        this.replies = replies;
        list = new ListDryRun(owner, this::followRules);
        action = context.asyncAction();
    }

    /** Takes up what was said of that file before. It is not read yet. */
    void begin(WaitingFile next) {
        JobStatus job = next.job();
        WaitingFile.Draft draft = next.draft();
        owner.begin(next);
        file.set(next);
        reading.set(next.earlierOptions().map(ImportOptions::reading).orElse(ReadOptions.AUTOMATIC));
        list.answers.set(
                job != null
                        ? job.importSpec().source().answers()
                        : draft != null ? draft.answers() : ListSource.Answers.NONE);
        action.clear();
    }

    /** Those by which the file is read now. */
    ImportOptions options() {
        return uncorrected().with(reading.get());
    }

    /** The one that the file would go into. */
    String catalog() {
        return uncorrected().catalog();
    }

    /** True while the file is being read, and if it cannot be. */
    BooleanExpression isUnread() {
        return action.busy().and(following.not()).or(action.error().isNotEmpty());
    }

    void read() {
        Path path = file.get().file();
        ImportOptions how = options();
        following.set(false);
        action.latest(() -> owner.recognise(path, how), found -> {
            owner.take(found).ifPresent(replies.recognised());
            readRows(path);
        });
    }

    /** They may have changed the supplier's rules, what the dry run shows, or the currency that it asks for. */
    void followJobs(List<JobStatus> ended) {
        Supplier supplier = owner.supplier();
        if (supplier != null && ended.stream().anyMatch(job -> supplier.ref().equals(job.supplier()))) {
            read();
        } else if (list.forecast.get() != null && !ended.isEmpty()) {
            followRules();
        }
    }

    private ImportOptions uncorrected() {
        JobStatus job = file.get().job();
        Supplier supplier = owner.supplier();
        if (supplier != null) {
            return supplier.options();
        }
        return job != null ? job.options() : plainOptions.get();
    }

    /** A newer request drops the reply to an older one, so a reading of the whole file that is under way starts over. */
    private void followRules() {
        if (action.busy().get() && !following.get()) {
            read();
        } else {
            following.set(true);
            readRows(file.get().file());
        }
    }

    private void readRows(Path path) {
        SupplierForm form = owner.form().getValue();
        if (form == null) {
            readPrices(path);
        } else {
            readList(path, form);
        }
    }

    private void readPrices(Path path) {
        ImportOptions how = options();
        Imports imports = context.lote().imports();
        action.latest(
                () -> {
                    Preview read = imports.previews().of(path, how);
                    return new PlainPreview(
                            read,
                            imports.previews()
                                    .rememberedLimit(
                                            how.catalog(), read.layout().headers()));
                },
                replies.asPrices());
    }

    private void readList(Path path, SupplierForm form) {
        ReadOptions how = options().reading();
        Supplier draft = list.next(form);
        ListSource.Answers answers = list.answers.get();
        ListSource.Fetch fetch = list.fetchOf(file.get());
        // An import that stopped to ask has seen the whole file, and its questions may be about any row.
        JobStatus job = file.get().job();
        boolean whole = job != null && job.reason() == Reason.NEEDS_DECISION;
        action.latest(() -> context.lote().suppliers().forecast(path, draft, how, answers, fetch, whole), result -> {
            if (list.take(form, result)) {
                replies.asList().accept(result);
            } else {
                readRows(path);
            }
        });
    }
}
