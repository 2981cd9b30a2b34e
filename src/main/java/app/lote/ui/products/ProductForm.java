package app.lote.ui.products;

import app.lote.model.catalog.Field;
import app.lote.model.catalog.PriceMove;
import app.lote.model.catalog.Product;
import app.lote.model.change.FieldKey;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.Prose;
import app.lote.ui.kit.controls.TypedValues;
import app.lote.ui.kit.controls.UserText;
import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;

/** A box to type into for each of a product's values. Values go by a field's key, or by an extra column's. */
public final class ProductForm {
    private final GridPane grid = new GridPane();
    private final Map<String, TextInputControl> boxes = new LinkedHashMap<>();
    private final Map<String, String> untouched;

    /** {@code price} is what to call the amount, which in a supplier's row is a cost. */
    public ProductForm(Map<String, String> values, Message price, Texts texts) {
        ColumnConstraints names = new ColumnConstraints();
        names.setPercentWidth(32);
        ColumnConstraints rest = new ColumnConstraints();
        rest.setPercentWidth(68);
        grid.getColumnConstraints().setAll(names, rest);
        grid.getStyleClass().add("product-form");
        values.forEach((key, value) -> add(
                key,
                texts.get(
                        key.equals(Field.PRICE.key())
                                ? price
                                : FieldKey.named(key).label()),
                value));
        untouched = typed();
    }

    /** Without the code, which cannot be changed. */
    static ProductForm of(Product product, Texts texts) {
        Map<String, String> values = new LinkedHashMap<>();
        Field.ALL.forEach(field -> values.put(
                field.key(),
                product.get(field) instanceof BigDecimal number
                        ? TypedValues.spell(field == Field.PRICE ? PriceMove.withCents(number) : number, texts)
                        : Objects.toString(product.get(field), "")));
        values.remove(Field.SKU.key());
        product.extra()
                .forEach((header, text) -> values.put(FieldKey.extra(header).name(), text));
        return new ProductForm(values, Field.PRICE.label(), texts);
    }

    public Node view() {
        return grid;
    }

    /** Gives the keyboard to the first box that holds this text, if one does, when the form is shown. */
    public void startAt(String text) {
        boxes.values().stream()
                .filter(box -> box.getText().equals(text))
                .findFirst()
                .ifPresent(wanted -> {
                    boxes.values().forEach(box -> box.getStyleClass().remove("first"));
                    wanted.getStyleClass().add("first");
                });
    }

    public Map<String, String> typed() {
        Map<String, String> typed = new LinkedHashMap<>();
        boxes.forEach((key, box) -> typed.put(key, box.getText()));
        return typed;
    }

    /** Only these are saved, so that a value which an import changed meanwhile is not put back. */
    Map<String, String> changed() {
        Map<String, String> changed = typed();
        changed.entrySet().removeAll(untouched.entrySet());
        return changed;
    }

    private void add(String key, String name, String value) {
        TextInputControl box =
                key.equals(Field.DESCRIPTION.key()) || value.contains("\n") ? area(value) : new TextField(value);
        box.setId("field-" + key);
        if (boxes.isEmpty()) {
            box.getStyleClass().add("first");
        }
        Label label = new Prose(UserText.oneLine(name), Styles.TEXT_MUTED);
        label.setLabelFor(box);
        grid.addRow(boxes.size(), label, box);
        boxes.put(key, box);
    }

    private static TextArea area(String value) {
        TextArea area = new TextArea(value);
        area.setWrapText(true);
        area.setPrefRowCount(2);
        Bind.tabLeaves(area);
        return area;
    }
}
