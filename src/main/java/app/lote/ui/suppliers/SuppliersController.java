package app.lote.ui.suppliers;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import app.lote.model.supplier.Supplier;
import app.lote.service.supplier.SupplierPages;
import app.lote.service.supplier.Suppliers;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.navigation.ScreenContext;
import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The overview of all suppliers. */
public final class SuppliersController {
    private final ScreenContext context;
    private final SuppliersPlaceController place;
    private final AsyncAction loading;
    private final ObjectProperty<List<SupplierPages.Summary>> stored = new SimpleObjectProperty<>();

    /** Those of the demo shop while the window shows that, and otherwise the user's own. Null until they have been read. */
    private final ObservableValue<List<SupplierPages.Summary>> all;

    /** A card that would show the same stays, and with it the keyboard's place. */
    private Map<List<Object>, Node> cards = Map.of();

    @FXML
    private Node empty;

    @FXML
    private Label heading;

    @FXML
    private VBox suppliers;

    @FXML
    private Label error;

    @FXML
    private Button addFromList;

    @FXML
    private Button addSupplier;

    SuppliersController(ScreenContext context, SuppliersPlaceController place) {
        this.context = context;
        this.place = place;
        this.loading = context.asyncAction();
        this.all = context.scope()
                .flatMap(scope -> stored.map(saved -> saved.stream()
                        .filter(one -> scope.isDemo(one.supplier().catalog()) == scope.inDemo())
                        .toList()));
    }

    @FXML
    void initialize() {
        ObservableValue<Boolean> none = all.map(List::isEmpty);
        Bind.shown(empty, none);
        Bind.styled(addFromList, none, Styles.ACCENT);
        Bind.line(
                heading,
                all.map(saved -> saved.isEmpty() ? "" : context.text("costs.suppliers", saved.size()))
                        .orElse(context.text("ui.loading")));
        Bind.line(error, loading.error());
        Bind.action(addFromList, new SupplierCommands(context)::addFromList);
        Bind.action(
                addSupplier,
                () -> place.edit(
                        Supplier.named("", context.navigator().catalog().get())));
        all.subscribe((before, now) -> show());
        context.watch(context.queue().snapshot()).subscribe((before, now) -> show());
        context.watch(context.navigator().catalog()).subscribe((before, now) -> show());
        SupplierWatch.follow(context, this::reload);
    }

    private void reload() {
        Suppliers service = context.lote().suppliers();
        loading.latest(
                () -> service.all().stream().map(service.pages()::summaryOf).toList(), stored::set);
    }

    private void show() {
        boolean hadFocus = suppliers.isFocusWithin();
        Map<List<Object>, Node> next = new LinkedHashMap<>();
        for (SupplierPages.Summary summary : requireNonNullElse(all.getValue(), List.<SupplierPages.Summary>of())) {
            SupplierFacts facts = new SupplierFacts(context, place, summary);
            List<Object> shown =
                    List.of(facts.shown(), context.navigator().catalog().get());
            next.put(shown, requireNonNullElseGet(cards.get(shown), new SupplierCard(facts)::view));
        }
        cards = next;
        Bind.children(suppliers, List.copyOf(next.values()));
        if (hadFocus && !suppliers.isFocusWithin()) {
            addFromList.requestFocus();
        }
    }
}
