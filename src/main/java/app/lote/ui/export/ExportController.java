package app.lote.ui.export;

import app.lote.model.catalog.CostField;
import app.lote.model.catalog.ExportFormat;
import app.lote.model.catalog.Field;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Bind;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;

final class ExportController {
    private static final List<ExportFormat> FORMATS =
            List.of(ExportFormat.XLSX, ExportFormat.CSV, ExportFormat.WOOCOMMERCE, ExportFormat.JSONL);

    private final Texts texts;
    private final ExportViewModel model;

    @FXML
    private VBox scopes;

    @FXML
    private VBox formats;

    @FXML
    private VBox shop;

    @FXML
    private Pane fields;

    @FXML
    private VBox info;

    @FXML
    private Pane costs;

    @FXML
    private CheckBox oldValues;

    ExportController(Texts texts, ExportViewModel model) {
        this.texts = texts;
        this.model = model;
    }

    @FXML
    void initialize() {
        offer(scopes, model.scopes(), model.scope(), ExportViewModel.Scope::text);
        offer(formats, FORMATS, model.format(), format -> texts.get("export.format." + format.key()));
        Bind.shown(shop, model.isForShop());
        ExportFormat.SHOP_FIELDS.forEach(this::offer);
        Bind.shown(info, model.isForShop().map(forShop -> !forShop));
        Stream.of(CostField.values()).forEach(this::offerCost);
        Bind.shown(oldValues, model.isOfChanges());
        model.oldValues().bind(oldValues.selectedProperty());
    }

    private void offerCost(CostField field) {
        CheckBox box = new CheckBox(texts.get(field.label()));
        box.selectedProperty().subscribe(ticked -> {
            if (ticked) {
                model.costs().add(field);
            } else {
                model.costs().remove(field);
            }
        });
        costs.getChildren().add(box);
    }

    private void offer(Field field) {
        CheckBox box = new CheckBox(texts.get(field.label()));
        box.setSelected(model.fields().contains(field));
        box.setOnAction(click -> {
            // The last field stays ticked: a file of nothing but codes would change nothing.
            if (box.isSelected() || model.fields().size() == 1) {
                box.setSelected(true);
                model.fields().add(field);
            } else {
                model.fields().remove(field);
            }
        });
        fields.getChildren().add(box);
    }

    private static <T> void offer(Pane box, List<T> items, Property<T> chosen, Function<T, String> wording) {
        ToggleGroup group = new ToggleGroup();
        for (T item : items) {
            RadioButton button = new RadioButton(wording.apply(item));
            button.setMnemonicParsing(false);
            button.setToggleGroup(group);
            button.setSelected(item.equals(chosen.getValue()));
            button.selectedProperty().subscribe(selected -> {
                if (selected) {
                    chosen.setValue(item);
                }
            });
            box.getChildren().add(button);
        }
    }
}
