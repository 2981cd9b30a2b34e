package app.lote.ui.suppliers;

import app.lote.model.catalog.Product;
import app.lote.model.catalog.ProductQuery;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.Units;
import app.lote.queue.Caller;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.Question;
import app.lote.ui.kit.controls.TextCell;
import app.lote.ui.kit.navigation.ScreenContext;
import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Finds the product that an offer is for. */
record TieDialog(ScreenContext context, Supplier supplier, Offer offer) {
    private static final int MOST_FOUND = 50;

    private record Choice(String sku, @Nullable Units units) {}

    void open(Runnable tied) {
        ListView<Product> found = new ListView<>();
        found.setCellFactory(TextFieldListCell.forListView(Bind.converter(TieDialog::line)));
        found.setPlaceholder(new Prose(context.text("ui.products.no-match"), Styles.TEXT_MUTED));
        found.setAccessibleText(context.text("ui.tab.products"));
        found.getStyleClass().add(Styles.DENSE);
        found.setPrefHeight(170);
        AsyncAction searching = context.asyncAction();
        AsyncAction saving = context.asyncAction();
        TextField search = new TextField();
        search.setId("tieSearch");
        search.getStyleClass().add("first");
        search.setPromptText(context.text("ui.products.search"));
        search.textProperty().subscribe(text -> searching.latest(() -> find(text), found.getItems()::setAll));
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN) {
                event.consume();
                found.requestFocus();
                found.getSelectionModel().selectFirst();
            }
        });
        TextField units = UnitsDialog.box(null);
        Label error = new Prose("", "error");
        Bind.line(error, searching.error().concat(saving.error()));
        Question dialog = context.ask(context.text("supplierui.tie.heading", line(offer.listed())));
        dialog.saying(context.text("supplierui.tie.text"))
                .with(search)
                .with(found)
                .with(UnitsDialog.labelled(context, units))
                .with(error)
                .orElse(context.text("ui.cancel"))
                .submit(
                        context.text("supplierui.tie.confirm"),
                        () -> saving.submit(
                                () -> new Choice(chosenIn(found), UnitsDialog.read(units)),
                                tie -> context.lote()
                                        .suppliers()
                                        .tie(supplier, offer.code(), tie.sku(), tie.units(), Caller.WINDOW),
                                job -> {
                                    dialog.close();
                                    tied.run();
                                }))
                .show();
    }

    private List<Product> find(String text) {
        ProductQuery query = ProductQuery.all(supplier.catalog().name()).searching(text);
        return context.lote().catalog().page(query, 0, MOST_FOUND);
    }

    private static String chosenIn(ListView<Product> found) {
        return Optional.ofNullable(found.getSelectionModel().getSelectedItem())
                .orElseThrow(() -> Failure.of(Reason.INVALID, "supplierui.tie.none"))
                .sku();
    }

    private static String line(Product product) {
        return TextCell.oneLine(product.name() == null ? product.sku() : product.sku() + " · " + product.name());
    }
}
