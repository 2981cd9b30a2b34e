package app.lote.ui.suppliers;

import static java.util.Objects.requireNonNull;

import app.lote.model.cost.TiedOffer;
import app.lote.model.supplier.OfferState;
import app.lote.model.supplier.Supplier;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.SearchField;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.table.DataTable;
import app.lote.ui.kit.table.Pager;
import app.lote.ui.kit.table.PagerBar;
import app.lote.ui.rules.OfferWording;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.roaringbitmap.RoaringBitmap;

/** All of a supplier's offers, by how they stand with the catalog. */
public final class OffersController {
    private final ScreenContext context;
    private final ObservableValue<Supplier> supplier;
    private final Consumer<Supplier> tie;
    private final AsyncAction finding;
    private final ObjectProperty<OfferState> state;
    private final ObjectProperty<Map<OfferState, RoaringBitmap>> found = new SimpleObjectProperty<>();

    @FXML
    private HBox states;

    @FXML
    private SearchField offerSearch;

    @FXML
    private Label meaning;

    @FXML
    private Button tieByName;

    @FXML
    private Label error;

    @FXML
    private TableView<TiedOffer> offers;

    @FXML
    private Label placeholder;

    @FXML
    private VBox root;

    OffersController(
            ScreenContext context, ObservableValue<Supplier> supplier, PageSection wanted, Consumer<Supplier> tie) {
        this.context = context;
        this.supplier = supplier;
        this.tie = tie;
        this.finding = context.asyncAction();
        this.state =
                new SimpleObjectProperty<>(wanted instanceof PageSection.Offers rows ? rows.state() : OfferState.TIED);
    }

    @FXML
    void initialize() {
        ChoiceButtons.asPills(states, List.of(OfferState.values()), state)
                .forEach((own, button) -> button.textProperty()
                        .bind(found.map(now -> numbersOf(own).getCardinality())
                                .orElse(0)
                                .map(count -> context.text("costs.state." + own.key(), count))));
        meaning.textProperty().bind(state.map(now -> context.text("costs.state." + now.key() + ".meaning")));
        ObservableValue<Boolean> untied = state.map(now -> now == OfferState.UNMATCHED || now == OfferState.IGNORED);
        Bind.shown(tieByName, untied);
        Bind.action(tieByName, () -> tie.accept(supplier.getValue()));
        Bind.line(error, finding.error());
        placeholder
                .textProperty()
                .bind(offerSearch
                        .textProperty()
                        .map(words -> context.text(words.isBlank() ? "costs.no-offers" : "costs.no-offer-found")));

        bindTable(untied);
    }

    private void bindTable(ObservableValue<Boolean> untied) {
        OfferColumns<TiedOffer> columns = new OfferColumns<>(context, supplier, row -> row);
        DataTable<TiedOffer> table = new DataTable<>(context.texts(), offers);
        table.onOpen(2, row -> {
            if (untied.getValue()) {
                tieByName.fire();
            } else {
                columns.openProduct(row);
            }
        });
        columns.addNames(table);
        table.cost(
                        "ui.column.cost",
                        row -> row.offer().cost(),
                        row -> new OfferWording(row.offer(), context.texts()).cost(table.amounts()))
                .optional();
        columns.addSelling(table);
        table.number("core.field.stock", row -> new OfferWording(row.offer(), context.texts()).stock())
                .sortedBy(row -> row.offer().stock())
                .optional();
        Pager<TiedOffer> pager = new Pager<>(context.asyncAction());
        root.getChildren().add(new PagerBar<>(table, pager, row -> row.offer().entity()).sortable());
        found.subscribe((before, now) -> showRows(pager));
        state.subscribe((before, now) -> showRows(pager));
        offerSearch.words().subscribe((before, now) -> find());
        offerSearch.leadTo(offers);
        SupplierWatch.follow(context, () -> {
            find();
            if (found.get() != null) {
                pager.reload(); // the same offers may have other costs now
            }
        });
    }

    private void find() {
        Supplier asked = supplier.getValue();
        String words = offerSearch.words().get();
        finding.latest(() -> context.lote().suppliers().pages().find(asked, words), numbers -> {
            found.set(numbers);
            // Someone who searches wants the offer, however it stands.
            if (!words.isBlank() && numbersOf(state.get()).isEmpty()) {
                Stream.of(OfferState.values())
                        .filter(other -> !numbersOf(other).isEmpty())
                        .findFirst()
                        .ifPresent(state::set);
            }
        });
    }

    private void showRows(Pager<TiedOffer> pager) {
        if (found.get() != null) {
            Supplier asked = supplier.getValue();
            RoaringBitmap numbers = numbersOf(state.get());
            pager.total().set(numbers.getCardinality());
            pager.show((offset, limit) -> context.lote()
                    .suppliers()
                    .pages()
                    .offers(asked, numbers.stream().skip(offset).limit(limit).toArray()));
        }
    }

    private RoaringBitmap numbersOf(OfferState wanted) {
        return requireNonNull(found.get().get(wanted));
    }
}
