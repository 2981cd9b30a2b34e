package app.lote.ui.preview;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.importing.ImportOptions;
import app.lote.model.importing.SaveOptions;
import app.lote.model.job.JobStatus;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierChoice;
import app.lote.support.Failure;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.navigation.Navigator;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.WaitingFile;
import app.lote.ui.rules.SupplierForm;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Makes an {@link ImportOrder} of what the preview shows, submits it, and moves on to the next file. */
final class OrderViewModel {
    private final ScreenContext context;
    private final PreviewViewModel preview;
    private final AsyncAction submitting;
    private final StringProperty leftByImportAll = new SimpleStringProperty("");

    OrderViewModel(ScreenContext context, PreviewViewModel preview) {
        this.context = context;
        this.preview = preview;
        submitting = context.asyncAction();
        // The preview is null when the file or its owner changes. An earlier refusal then no longer applies.
        preview.preview().subscribe((before, now) -> {
            if (now == null) {
                submitting.clear();
            }
        });
        preview.owner().form().subscribe(form -> {
            if (form != null) {
                form.onChange(submitting::clear);
            }
        });
        preview.options().onEdit(submitting::clear);
        context.watch(context.navigator().waiting()).subscribe((before, now) -> leftByImportAll.set(""));
    }

    AsyncAction submitting() {
        return submitting;
    }

    BooleanExpression cannotStart() {
        return preview.isUnready().or(submitting.busy());
    }

    /** A list's dry run needs its supplier's rules saved, which is no dry run. So the user is asked first. */
    void start(boolean dryRun) {
        SupplierForm form = preview.owner().form().getValue();
        if (dryRun && form != null && form.changesPrices()) {
            context.ask(context.text(
                            "supplierui.rules-first.heading", form.base().name()))
                    .saying(context.text("supplierui.rules-first.text"))
                    .orElse(context.text("ui.discard.back"))
                    .offer(context.text("supplierui.rules-first.confirm"), () -> submit(true))
                    .show();
        } else {
            submit(dryRun);
        }
    }

    /**
     * Imports every waiting file that needs no answer, in their order. The others stay.
     *
     * @param withShown whether the previewed file is ready to be imported as it stands
     */
    void startAll(boolean withShown) {
        WaitingFile shown = preview.file();
        List<WaitingFile> others = context.navigator().waiting().getValue().stream()
                .filter(file -> !file.equals(shown))
                .toList();
        Consumer<Supplier> onSaved = preview.owner().onSaved();
        submitting.submit(
                () -> new UnseenFiles(
                        context.lote(),
                        context.navigator().catalog().get(),
                        context.queue().snapshot().getValue().jobs(),
                        withShown ? order(false) : null),
                unseen -> submitAll(unseen, others, onSaved),
                imported -> moveOnFromAll(imported, others.size() + 1));
    }

    /** All are judged first, since the previewed file may add a supplier or headers that would change the verdict midway. */
    private List<WaitingFile> submitAll(UnseenFiles unseen, List<WaitingFile> others, Consumer<Supplier> onSaved) {
        ImportOrder shown = unseen.shown();
        List<ImportOrder> orders =
                others.stream().flatMap(file -> unseen.orderFor(file).stream()).toList();
        List<WaitingFile> imported = new ArrayList<>();
        if (shown != null) {
            shown.submit(context.lote(), onSaved);
            imported.add(shown.file());
        }
        for (ImportOrder order : orders) {
            try {
                order.submitAsSaved(context.lote());
                imported.add(0, order.file());
            } catch (Failure refused) {
                // It stays, and is refused again with this reason when it is imported from its own preview.
            }
        }
        return imported;
    }

    /** The previewed file comes last, so that none of the others is previewed on the way. */
    private void moveOnFromAll(List<WaitingFile> imported, int files) {
        imported.forEach(file -> {
            context.navigator().forgetTried(file.file());
            context.navigator().doneWith(file);
        });
        int left = files - imported.size();
        leftByImportAll.set(left == 0 ? "" : context.text("report.import-all.left", imported.size(), left));
    }

    /** What the last {@link #startAll} has left to the user; empty once the next file is done with. */
    ObservableValue<String> leftByImportAll() {
        return leftByImportAll;
    }

    private void submit(boolean dryRun) {
        WaitingFile file = preview.file();
        ImportOptions chosen = preview.chosenOptions();
        Consumer<Supplier> onSaved = preview.owner().onSaved();
        submitting.submit(
                () -> order(dryRun), order -> order.submit(context.lote(), onSaved), job -> moveOn(file, chosen, job));
    }

    private ImportOrder order(boolean dryRun) {
        WaitingFile file = preview.file();
        ListOwner owner = preview.owner();
        ImportOptions chosen = preview.chosenOptions();
        ImportOptions confirmed = chosen.with(ColumnEdits.confirmed(
                chosen.reading(),
                preview.preview().getValue().layout(),
                chosen.pricing().use()));
        SupplierForm form = owner.form().getValue();
        if (form != null) {
            SaveOptions saving = new SaveOptions(confirmed.saving().batchSize(), dryRun, null);
            return new ImportOrder(
                    file,
                    confirmed.with(saving),
                    Duration.ZERO,
                    new SupplierChoice(form.read(), true, preview.list().answers.get()));
        }
        if (file.job() != null) {
            return new ImportOrder(file, confirmed, Duration.ZERO, owner.plainChoice());
        }
        OptionsViewModel options = preview.options();
        Duration delay = options.delay(context.lote().clock().instant(), dryRun);
        return new ImportOrder(file, options.applyTo(confirmed, delay, dryRun), delay, owner.plainChoice());
    }

    private void moveOn(WaitingFile file, ImportOptions chosen, JobStatus job) {
        Navigator navigator = context.navigator();
        if (job.isDryRun() && file.job() == null) {
            navigator.keepTried(job.id(), withAnswers(file, chosen, job));
        } else {
            navigator.forgetTried(file.file());
        }
        navigator.doneWith(file);
        if (job.isDryRun() && navigator.waiting().getValue().isEmpty()) {
            navigator.showReport(job.id());
        }
    }

    /** The file as it comes back to the preview after its dry run. */
    private WaitingFile withAnswers(WaitingFile file, ImportOptions chosen, JobStatus dryRun) {
        OptionsViewModel options = preview.options();
        SupplierRef supplier = dryRun.supplier();
        WaitingFile.Draft draft = new WaitingFile.Draft(
                supplier != null ? chosen : options.applyTo(chosen, Duration.ZERO, true),
                options.startAt(),
                preview.list().answers.get());
        return new WaitingFile(file.file(), null, draft, supplier == null ? null : supplier.name());
    }
}
