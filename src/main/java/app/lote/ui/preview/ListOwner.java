package app.lote.ui.preview;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.importing.ImportOptions;
import app.lote.model.job.JobStatus;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierChoice;
import app.lote.model.supplier.SupplierFit;
import app.lote.model.supplier.SupplierRules;
import app.lote.service.supplier.Suppliers;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Question;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.WaitingFile;
import app.lote.ui.rules.SupplierForm;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.FlowPane;
import org.jspecify.annotations.Nullable;

/** Whose list the previewed file is, if anybody's. */
final class ListOwner {
    private final ScreenContext context;
    private final Consumer<@Nullable Supplier> answered;
    private final ObjectProperty<SupplierForm> form = new SimpleObjectProperty<>();
    private final ObjectProperty<List<Supplier>> candidates = new SimpleObjectProperty<>(List.of());
    private boolean stranger;
    private List<Supplier> saved = List.of();
    private List<Supplier> exact = List.of();
    private @Nullable String named;
    private boolean stated;

    /** The file at that path may have been replaced since its dry run, so a fit is asked about again. */
    private boolean triedAsPrices;

    /** A file whose import exists was given as the user's own prices, so only a saved supplier puts that in doubt. */
    private boolean hasImport;

    /** The saved suppliers, those that a file fits, and whether its headers are new to its catalog. */
    record Recognition(List<Supplier> saved, SupplierFit fit, boolean stranger) {}

    /** {@code answered} hears of the user's own choice, which is null for selling prices. */
    ListOwner(ScreenContext context, Consumer<@Nullable Supplier> answered) {
        this.context = context;
        this.answered = answered;
    }

    /** Starts from what was said of the file before it came here. */
    void begin(WaitingFile file) {
        JobStatus job = file.job();
        SupplierRef own = job == null ? null : job.supplier();
        named = own != null ? own.name() : file.supplier();
        stated = named != null || (job != null && !job.importSpec().source().refusesSuppliers());
        hasImport = job != null;
        triedAsPrices = file.draft() != null && named == null;
        form.set(null);
        candidates.set(List.of());
    }

    /** It reads the file, so it is for background work. */
    Recognition recognise(Path file, ImportOptions options) {
        Suppliers suppliers = context.lote().suppliers();
        return new Recognition(
                suppliers.all(), suppliers.fit(file, options.reading()), suppliers.isStranger(file, options));
    }

    /** Returns the supplier whose list the file has thereby turned out to be. */
    Optional<Supplier> take(Recognition found) {
        saved = found.saved();
        exact = found.fit().exact();
        followSaved();
        String name = named;
        named = null;
        Optional<Supplier> owner = name == null
                ? found.fit().only().filter(any -> !stated && !triedAsPrices)
                : saved.stream()
                        .filter(any -> any.name().equals(name))
                        .findFirst()
                        .or(() -> Optional.of(newSupplier()));
        owner.ifPresent(this::set);
        stranger = found.stranger() && found.fit().best().isEmpty() && !triedAsPrices;
        String catalog = context.navigator().catalog().get();
        List<Supplier> possible = stranger
                ? Stream.concat(
                                saved.stream()
                                        .filter(any -> any.catalog().name().equals(catalog)),
                                hasImport ? Stream.empty() : Stream.of(newSupplier()))
                        .toList()
                : found.fit().best();
        candidates.set(stated ? List.of() : possible);
        return owner;
    }

    /** Null for a file of selling prices. */
    ObservableValue<SupplierForm> form() {
        return form;
    }

    /** As it is saved; null for a file of selling prices. */
    @Nullable
    Supplier supplier() {
        return form.get() == null ? null : form.get().base();
    }

    /** Whether the supplier's earlier lists had this file's headers. */
    boolean isFamiliar() {
        Supplier supplier = supplier();
        return supplier != null && exact.stream().anyMatch(other -> other.id() == supplier.id());
    }

    /** Not empty while the user has yet to say whose the file is. A file with unknown headers may also be a new supplier's. */
    ObservableValue<List<Supplier>> candidates() {
        return candidates;
    }

    /** Tells the form, from any thread, that its supplier is saved. If the import is then refused, a second attempt must not add the supplier again. */
    Consumer<Supplier> onSaved() {
        SupplierForm typed = form.get();
        return supplier -> context.session().background().reply(() -> typed.rebase(supplier));
    }

    /** For a file that is taken as selling prices. */
    SupplierChoice plainChoice() {
        return stated ? SupplierChoice.NONE : SupplierChoice.UNSTATED;
    }

    /** A supplier that is not saved yet goes with the window's catalog. */
    void followCatalog() {
        if (form.get() != null && form.get().isNew()) {
            form.get().rebase(newSupplier());
        }
    }

    /** With no supplier saved yet, the answer can only be a new one, so no dialog is shown. */
    void ask() {
        if (saved.isEmpty() && form.get() == null) {
            answer(newSupplier());
            return;
        }
        Question dialog = context.ask(context.text("supplierui.owner.heading"));
        FlowPane buttons = new FlowPane(8, 8);
        for (LabelledAction answer : answers(saved)) {
            buttons.getChildren()
                    .add(new LabelledAction(answer.text(), () -> {
                                dialog.close();
                                answer.effect().run();
                            })
                            .button());
        }
        dialog.withScrolling(buttons).orElse(context.text("ui.cancel")).show();
    }

    Optional<PreviewQuestions.Prompt> question() {
        if (candidates.get().isEmpty()) {
            return Optional.empty();
        }
        List<Supplier> fitting =
                candidates.get().stream().filter(any -> any.id() != 0).toList();
        if (fitting.isEmpty()) {
            return Optional.of(new PreviewQuestions.Prompt(
                    context.text("today.owner"),
                    List.of(
                            asNew("today.owner.own-stock", SupplierRules.StockOwner.OWN),
                            asNew("today.owner.its-stock", SupplierRules.StockOwner.SUPPLIER),
                            new LabelledAction(context.text("today.owner.mine"), () -> answer(null)))));
        }
        return Optional.of(new PreviewQuestions.Prompt(
                context.text(stranger ? "supplierui.owner.stranger" : "supplierui.owner.doubt", fitting.size()),
                answers(fitting)));
    }

    /** The supplier may have been edited or removed under Suppliers, while its list waited here. */
    private void followSaved() {
        Supplier shown = supplier();
        if (shown == null || shown.id() == 0) {
            return;
        }
        Supplier present = saved.stream()
                .filter(other -> other.id() == shown.id())
                .findFirst()
                .orElseGet(this::newSupplier);
        if (present.id() != 0 && present.rules().equals(shown.rules())) {
            form.get().rebase(present);
        } else {
            set(present);
        }
    }

    private List<LabelledAction> answers(List<Supplier> suppliers) {
        List<LabelledAction> answers = new ArrayList<>();
        suppliers.forEach(supplier -> answers.add(
                new LabelledAction(context.text("supplierui.owner.saved", supplier.name()), () -> answer(supplier))));
        answers.add(new LabelledAction(context.text("supplierui.owner.new"), () -> answer(newSupplier())));
        answers.add(asNew("today.owner.new-with-stock", SupplierRules.StockOwner.SUPPLIER));
        answers.add(new LabelledAction(context.text("supplierui.owner.none"), () -> answer(null)));
        return answers;
    }

    /** Knowing whose stock is sold, the preview asks about the list's stock together with its other columns. */
    private LabelledAction asNew(String code, SupplierRules.StockOwner stock) {
        return new LabelledAction(context.text(code), () -> {
            Supplier added = newSupplier();
            set(added);
            form.get().sell(stock);
            candidates.set(List.of());
            answered.accept(added);
        });
    }

    private void answer(@Nullable Supplier supplier) {
        boolean asBefore = supplier == null && form.get() == null;
        set(supplier);
        candidates.set(List.of());
        if (!asBefore) {
            answered.accept(supplier);
        }
    }

    private void set(@Nullable Supplier supplier) {
        stated = true;
        form.set(supplier == null ? null : new SupplierForm(supplier, context.texts()));
    }

    private Supplier newSupplier() {
        return Supplier.named("", context.navigator().catalog().get());
    }
}
