package app.lote.ui.rules;

import app.lote.model.catalog.Field;
import app.lote.text.Message;
import app.lote.text.Texts;
import app.lote.ui.kit.controls.Bind;
import app.lote.ui.kit.controls.LabelledField;
import app.lote.ui.kit.controls.UserText;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.origins.OriginController;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.StringProperty;
import javafx.fxml.FXML;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The boxes of one of a supplier's lists. */
final class ListFormController {
    private static final int BOXES_IN_A_ROW = 3;

    private final ScreenContext context;
    private final ListForm form;
    private final SupplierWording wording;
    private final Texts texts;

    @FXML
    private GridPane columns;

    @FXML
    private ComboBox<Boolean> partial;

    @FXML
    private VBox origin;

    ListFormController(ScreenContext context, ListForm form, SupplierWording wording) {
        this.context = context;
        this.form = form;
        this.wording = wording;
        this.texts = wording.texts();
    }

    @FXML
    void initialize() {
        Bind.choice(
                partial,
                List.of(false, true),
                form.partial,
                part -> texts.get(part ? "supplierui.list.partial" : "supplierui.list.complete"));
        form.columns.forEach((field, header) ->
                addColumn("column-" + field.key(), OfferWording.labelOf(field, true), header, field != Field.SKU));
        form.terms.forEach((term, header) -> addColumn("column-" + term.key(), term.label(), header, true));
        if (!form.words.typed().isEmpty()) {
            VBox words = new VBox(new Label(texts.get("list.ui.words")), form.words.view());
            words.getStyleClass().add("field");
            columns.add(words, 0, columns.getRowCount(), BOXES_IN_A_ROW, 1);
        }
        Bind.shown(columns.getParent(), Bindings.isNotEmpty(columns.getChildren()));
        origin.getChildren()
                .add(context.load(new OriginController(context, wording.supplier(), form.origin, wording::schedule)));
    }

    private void addColumn(String id, Message name, StringProperty header, boolean optional) {
        ComboBox<String> box = new ComboBox<>();
        box.setId(id);
        box.setMaxWidth(Double.MAX_VALUE);
        List<String> choices = Stream.concat(Stream.of("", header.get()), form.list().headers().stream())
                .filter(choice -> optional || !choice.isEmpty())
                .distinct()
                .toList();
        Bind.choice(
                box,
                choices,
                header,
                choice -> choice.isEmpty() ? texts.get("supplierui.none") : UserText.oneLine(choice));
        LabelledField field = new LabelledField();
        field.setText(texts.get(name));
        field.getChildren().add(box);
        field.setMinWidth(0);
        field.setPrefWidth(0);
        GridPane.setHgrow(field, Priority.ALWAYS);
        int place = columns.getChildren().size();
        columns.add(field, place % BOXES_IN_A_ROW, place / BOXES_IN_A_ROW);
    }
}
