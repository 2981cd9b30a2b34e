package app.lote.ui.rules;

import app.lote.model.supplier.RetailRules;
import app.lote.model.supplier.SupplierRules;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.IconButton;
import app.lote.ui.kit.controls.Prose;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;

/** The rules whose defaults suit most suppliers. */
final class MoreRulesController {
    private static final List<String> HEADINGS = List.of(
            "core.field.category",
            "core.field.brand",
            "supplierui.markups.from",
            "supplierui.markups.below",
            "supplierui.markups.percent");
    private static final int TEXT_COLUMNS = 2;

    private final SupplierForm form;
    private final Texts texts;

    @FXML
    private ComboBox<SupplierRules.Missing> missing;

    @FXML
    private TextField skuPattern;

    @FXML
    private TextField freight;

    @FXML
    private TextField maxChange;

    @FXML
    private TitledPane terms;

    @FXML
    private TextField discount;

    @FXML
    private TextField vat;

    @FXML
    private ComboBox<RetailRules.PriceFrom> priceFrom;

    @FXML
    private TextField rrpOff;

    @FXML
    private TextField minMargin;

    @FXML
    private TextField stockBuffer;

    @FXML
    private TextField stockCap;

    @FXML
    private GridPane markups;

    @FXML
    private Button addMarkup;

    @FXML
    private ComboBox<String> addRate;

    MoreRulesController(SupplierForm form) {
        this.form = form;
        this.texts = form.texts();
    }

    @FXML
    void initialize() {
        Bind.choice(missing, SupplierRules.Missing.values(), form.missing, texts, "supplierui.missing.");
        skuPattern.textProperty().bindBidirectional(form.skuPattern);
        freight.textProperty().bindBidirectional(form.freight);
        maxChange.textProperty().bindBidirectional(form.maxChange);
        Bind.choice(
                addRate,
                new SimpleObjectProperty<>(MainRulesController.currencies()),
                new SimpleObjectProperty<>(),
                form.ratesShown::add,
                code -> code);
        Bind.shown(markups, Bindings.isNotEmpty(form.markups));
        Bind.action(addMarkup, () -> {
            form.markups.add(new MarkupLine());
            showMarkups();
            markups.lookup("#rule" + form.markups.size() + "-0").requestFocus();
        });
        showMarkups();
        bindTerms(form.terms);
    }

    /** They are folded away until one is in use. */
    private void bindTerms(TermsForm typed) {
        terms.setExpanded(typed.isUsed());
        discount.textProperty().bindBidirectional(typed.discount);
        vat.textProperty().bindBidirectional(typed.vat);
        Bind.choice(priceFrom, RetailRules.PriceFrom.values(), typed.priceFrom, texts, "supplierui.price-from.");
        rrpOff.textProperty().bindBidirectional(typed.rrpOff);
        Bind.shown(rrpOff.getParent(), typed.priceFrom.isEqualTo(RetailRules.PriceFrom.RRP));
        minMargin.textProperty().bindBidirectional(typed.minMargin);
        stockBuffer.textProperty().bindBidirectional(typed.buffer);
        stockCap.textProperty().bindBidirectional(typed.cap);
        Bind.shown(stockCap.getParent().getParent(), form.sellsSuppliersStock());
    }

    private void showMarkups() {
        markups.getChildren().clear();
        markups.addRow(
                0,
                HEADINGS.stream()
                        .map(code -> new Prose(texts.get(code), "hint"))
                        .toArray(Node[]::new));
        for (int row = 1; row <= form.markups.size(); row++) {
            int index = row - 1;
            StringProperty[] values = form.markups.get(index).boxes();
            for (int column = 0; column < values.length; column++) {
                TextField box = new TextField();
                box.setId("rule" + row + "-" + column);
                box.setAccessibleText(texts.get(HEADINGS.get(column)));
                box.setPrefColumnCount(4);
                box.textProperty().bindBidirectional(values[column]);
                GridPane.setHgrow(box, column < TEXT_COLUMNS ? Priority.ALWAYS : Priority.NEVER);
                markups.addRow(row, box);
            }
            Button up = iconButton(
                    Feather.ARROW_UP,
                    "supplierui.markups.up",
                    () -> form.markups.add(index - 1, form.markups.remove(index)));
            up.setDisable(index == 0);
            markups.addRow(
                    row, up, iconButton(Feather.X, "supplierui.markups.remove", () -> form.markups.remove(index)));
        }
    }

    private Button iconButton(Feather icon, String code, Runnable change) {
        return new IconButton(icon, texts.get(code), () -> {
            change.run();
            showMarkups();
            addMarkup.requestFocus();
        });
    }
}
