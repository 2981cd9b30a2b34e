package app.lote.ui.rules;

import app.lote.model.source.PriceSource;
import app.lote.model.source.Pricing;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierEdit;
import app.lote.model.supplier.SupplierRules;
import app.lote.queue.Caller;
import app.lote.service.supplier.SupplierEditor;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Notice;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.UnsavedChanges;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A supplier as it is being edited: its rules, where its costs come from, its lists and its shop. */
final class SupplierEditorViewModel {
    final SupplierForm form;
    final ObjectProperty<Optional<PriceSource>> source = new SimpleObjectProperty<>();
    final BooleanProperty keepListCost = new SimpleBooleanProperty();
    final ObjectProperty<Optional<Supplier.Destination>> shop = new SimpleObjectProperty<>();

    /** Its lists, and last one that it does not have yet. */
    final List<ListForm> lists;

    private final ScreenContext context;
    private final Supplier base;
    private final Runnable close;
    private final AsyncAction saving;
    private final List<Object> untouched;
    private @Nullable SupplierRules tried;

    SupplierEditorViewModel(ScreenContext context, Supplier base, Runnable close) {
        this.context = context;
        this.base = base;
        this.close = () -> {
            tried = null;
            context.navigator().keepTriedRules(0);
            close.run();
        };
        form = new SupplierForm(base, context.texts());
        saving = context.asyncAction();
        source.set(Optional.ofNullable(base.options().pricing().source()));
        keepListCost.set(base.options().pricing().keepSheetPrice());
        shop.set(Optional.ofNullable(base.defaults().publishTo()));

        lists = Stream.concat(base.lists().stream(), Stream.of(base.newList()))
                .map(ListForm::new)
                .toList();
        untouched = defaults();
        form.onChange(saving::clear);
    }

    ObservableValue<String> error() {
        return saving.error();
    }

    void leave() {
        UnsavedChanges.leave(context, form.isEdited() || hasOtherEdits(), close);
    }

    /** New rules are a job, whose own notice says what they moved. */
    void save() {
        saving.submit(this::edits, this::saveEach, saved -> {
            close.run();
            if (saved.job() == null) {
                context.tell(Notice.success(
                        context.text("supplierui.saved", saved.supplier().name()), "", null));
            }
        });
    }

    /** Shows a dry run of the typed rules. The editor stays open meanwhile. */
    void tryRules() {
        saving.submit(
                () -> {
                    if (!form.changesPrices()) {
                        throw Failure.of(Reason.INVALID, "supplierui.try.nothing");
                    }
                    return form.read();
                },
                draft -> context.lote().suppliers().editor().tryRules(draft, Caller.WINDOW),
                job -> {
                    tried = form.draft().rules();
                    context.navigator().keepTriedRules(job.id());
                    context.navigator().showReport(job.id());
                });
    }

    /** The dry run's report can save the rules too, which leaves the editor with nothing to do. */
    void closeIfTriedRulesAreSaved() {
        SupplierRules rules = tried;
        if (rules != null && !hasOtherEdits()) {
            context.request(() -> context.lote().suppliers().find(base.name()), saved -> {
                if (saved.map(Supplier::rules).equals(Optional.of(rules))) {
                    close.run();
                }
            });
        }
    }

    private boolean hasOtherEdits() {
        return !defaults().equals(untouched) || lists.stream().anyMatch(ListForm::isEdited);
    }

    private List<Object> defaults() {
        return List.of(source.get(), keepListCost.get(), shop.get());
    }

    /** An edit holds one list. The new rules go with the last, so that they are applied only if every list was taken. */
    private List<SupplierEdit> edits() {
        Supplier draft = read();
        List<ListForm> edited = lists.stream().filter(ListForm::isEdited).toList();
        List<SupplierEdit> edits = new ArrayList<>();
        for (ListForm list : edited) {
            edits.add(list.editOf(edits.size() == edited.size() - 1 ? draft : draft.with(base.rules())));
        }
        return edits.isEmpty() ? List.of(SupplierEdit.of(draft)) : edits;
    }

    private SupplierEditor.Saved saveEach(List<SupplierEdit> edits) {
        SupplierEditor editor = context.lote().suppliers().editor();
        edits.subList(0, edits.size() - 1).forEach(edit -> editor.save(edit, Caller.WINDOW));
        return editor.save(edits.get(edits.size() - 1), Caller.WINDOW);
    }

    private Supplier read() {
        Pricing before = base.options().pricing();
        PriceSource chosen = source.get().orElse(null);
        Pricing.Pace pace = Objects.equals(chosen, before.source()) ? before.pace() : Pricing.Pace.OF_SOURCE;
        Pricing pricing = chosen == null ? Pricing.SHEET : new Pricing(chosen, pace, keepListCost.get(), false);
        return form.read()
                .with(new Supplier.Defaults(
                        base.options().with(pricing), shop.get().orElse(null)));
    }
}
