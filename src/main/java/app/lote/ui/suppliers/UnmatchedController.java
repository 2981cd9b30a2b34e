package app.lote.ui.suppliers;

import app.lote.model.supplier.Offer;
import app.lote.model.supplier.Supplier;
import app.lote.queue.Caller;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.NodeCell;
import app.lote.ui.kit.controls.Pager;
import app.lote.ui.kit.controls.PagerController;
import app.lote.ui.kit.controls.SharedWidths;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.controls.WrappingCell;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.review.TickColumn;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;

/** "Not in your catalog": a supplier's offers that have no product. Ticks last from page to page. */
public final class UnmatchedController {
    private final ScreenContext context;
    private final Supplier supplier;
    private final Pager<Offer> pager;
    private final AsyncAction counting;
    private final AsyncAction adding;
    private final ObjectProperty<Set<String>> ticked = new SimpleObjectProperty<>(Set.of());

    @FXML
    private VBox root;

    @FXML
    private Button addTicked;

    @FXML
    private Label error;

    @FXML
    private TableView<Offer> offers;

    @FXML
    private TableColumn<Offer, Offer> tick;

    @FXML
    private CheckBox tickOffers;

    @FXML
    private TableColumn<Offer, String> code;

    @FXML
    private TableColumn<Offer, String> name;

    @FXML
    private TableColumn<Offer, String> barcode;

    @FXML
    private TableColumn<Offer, String> cost;

    @FXML
    private TableColumn<Offer, String> stock;

    @FXML
    private TableColumn<Offer, Offer> tie;

    public UnmatchedController(ScreenContext context, Supplier supplier) {
        this.context = context;
        this.supplier = supplier;
        this.pager = new Pager<>(context.asyncAction());
        this.counting = context.asyncAction();
        this.adding = context.asyncAction();
    }

    @FXML
    void initialize() {
        bindColumns();
        root.getChildren().add(context.load(new PagerController<>(context.texts(), pager, offers, Offer::code)));
        Bind.line(error, adding.error());
        addTicked.textProperty().bind(ticked.map(codes -> context.text("supplierui.unmatched.add", codes.size())));
        addTicked.disableProperty().bind(ticked.isEqualTo(Set.of()).or(adding.busy()));
        Bind.action(addTicked, this::addAsProducts);
        offers.setOnKeyPressed(event -> {
            Offer offer = offers.getSelectionModel().getSelectedItem();
            if (offer != null && event.getCode() == KeyCode.ENTER) {
                tie(offer);
            }
        });
        pager.show((offset, limit) ->
                context.lote().suppliers().unmatched(supplier, offset, limit).offers());
        count();
        context.watch(context.activity().snapshot()).subscribe((before, now) -> {
            pager.reload();
            count();
        });
    }

    private void bindColumns() {
        SharedWidths.applyTo(offers);
        new TickColumn<>(offers, ticked, Offer::code, Offer::code).bind(tick, tickOffers);
        TextCell.fill(code, Offer::code);
        WrappingCell.fill(name, offer -> offer.listed().name());
        TextCell.fill(barcode, offer -> offer.listed().barcode());
        TextCell.fill(cost, offer -> new OfferWording(offer, context.texts()).cost());
        TextCell.fill(stock, offer -> new OfferWording(offer, context.texts()).stock());
        pager.showIfAny(barcode, offer -> offer.listed().barcode() != null);
        pager.showIfAny(stock, offer -> offer.stock() != null);
        NodeCell.fill(
                tie,
                offer -> new LabelledAction(context.text("supplierui.tie"), () -> tie(offer)).button(Styles.SMALL));
    }

    private void count() {
        counting.latest(
                () -> context.lote().suppliers().unmatched(supplier, 0, 0).total(), pager.total()::set);
    }

    private void addAsProducts() {
        List<String> codes = List.copyOf(ticked.get());
        adding.submit(
                () -> codes,
                chosen -> context.lote().suppliers().addAsProducts(supplier, chosen, Caller.WINDOW),
                job -> untick(codes));
    }

    private void tie(Offer offer) {
        new TieDialog(context, supplier, offer).open(() -> untick(List.of(offer.code())));
    }

    private void untick(List<String> codes) {
        ticked.set(TickColumn.with(ticked.get(), codes, false));
    }
}
