package app.lote.ui.suppliers;

import app.lote.model.supplier.Supplier;
import app.lote.service.supplier.SupplierPages;
import app.lote.service.supplier.Suppliers;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.ActionHeading;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.navigation.ScreenContext;
import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** One supplier's page: how it stands, what can be done with it, and a tab each for its costs, offers and lists. */
public final class SupplierPageController {
    private final ScreenContext context;
    private final SuppliersPlaceController place;
    private final int id;
    private final AsyncAction loading;
    private final ObjectProperty<SupplierPages.Summary> summary = new SimpleObjectProperty<>();
    private final ObjectProperty<PageSection.Tab> tab;

    /** The rows that were last asked for. */
    private final ObjectProperty<PageSection> wanted;

    private final Map<PageSection.Tab, Node> views = new EnumMap<>(PageSection.Tab.class);
    private List<Object> shown = List.of();

    @FXML
    private VBox root;

    @FXML
    private Button allSuppliers;

    @FXML
    private Label name;

    @FXML
    private HBox tabs;

    @FXML
    private StackPane actions;

    @FXML
    private Pane standing;

    @FXML
    private Label error;

    @FXML
    private StackPane content;

    SupplierPageController(ScreenContext context, SuppliersPlaceController place, int id, PageSection section) {
        this.context = context;
        this.place = place;
        this.id = id;
        this.loading = context.asyncAction();
        this.tab = new SimpleObjectProperty<>(section.tab());
        this.wanted = new SimpleObjectProperty<>(section);
    }

    @FXML
    void initialize() {
        Bind.action(allSuppliers, place::closePage);
        root.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                place.closePage();
            }
        });
        Bind.line(error, loading.error());
        ChoiceButtons.asPills(tabs, List.of(PageSection.Tab.values()), tab).forEach((own, button) -> {
            button.setText(context.text("costs.tab." + own.key()));
            Bind.styled(button, tab.map(now -> now == own), "first");
        });
        summary.subscribe((before, now) -> {
            showStanding();
            showTab();
        });
        tab.subscribe((before, now) -> showTab());
        context.watch(context.queue().snapshot()).subscribe((before, now) -> showStanding());
        SupplierWatch.follow(context, this::reload);
    }

    private void reload() {
        Suppliers service = context.lote().suppliers();
        loading.latest(() -> service.withId(id).map(service.pages()::summaryOf), found -> {
            if (found.isPresent()) {
                summary.set(found.get());
            } else if (context.showing().getValue()) {
                place.closePage();
            }
        });
    }

    private void showStanding() {
        SupplierFacts facts = summary.get() == null ? null : new SupplierFacts(context, place, summary.get());
        if (facts == null || facts.shown().equals(shown)) {
            return;
        }
        shown = facts.shown();
        boolean hadFocus = actions.isFocusWithin() || standing.isFocusWithin();
        name.setText(facts.supplier().name());
        actions.getChildren().setAll(ActionHeading.of(new Region(), name.getText(), facts.actions(), context.texts()));
        HBox lists = new HBox(
                new Prose(context.text("costs.card.list"), "caption"),
                facts.lastList(),
                new Prose(facts.nextList(), Styles.TEXT_MUTED));
        lists.getStyleClass().add("row");
        standing.getChildren().setAll(lists);
        standing.getChildren().addAll(facts.troubles());
        if (hadFocus) {
            Bind.focusFirstIn(tabs);
        }
    }

    private void showTab() {
        if (summary.get() != null) {
            Bind.children(content, List.of(views.computeIfAbsent(tab.get(), this::load)));
        }
    }

    private Node load(PageSection.Tab own) {
        ScreenContext inner = context.within(tab.map(now -> now == own));
        ObservableValue<Supplier> supplier = summary.map(SupplierPages.Summary::supplier);
        return context.load(
                switch (own) {
                    case COSTS -> new CostsController(inner, supplier, wanted);
                    case OFFERS -> new OffersController(inner, supplier, wanted.get(), place::tieByName);
                    case LISTS -> new ListsController(inner, supplier, this::show);
                });
    }

    private void show(PageSection section) {
        wanted.set(null); // the same rows may be asked for twice
        wanted.set(section);
        tab.set(section.tab());
        Bind.focusFirstIn(tabs);
    }
}
